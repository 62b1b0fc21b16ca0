"""One contract for the loader, on the built site, and for the stand-in that the widgets' tests use."""

from contextlib import suppress

import pytest

from pyice.errors import NotFetched
from pyice.ice.table.notebook_moves import WriteEntry
from pyice.widgets.shell import router
from tests.browser.table_page import TablePage
from tests.ice.table.playing import party
from tests.share.table.saves import write_save
from tests.widgets.loader import Refused
from tests.widgets.table.games import holding

CAMPAIGN = party(WriteEntry("thread", "The toll", "Unpaid."))
_PRESS = """(root, label) => {
  const words = (button) => (button.ariaLabel ?? button.textContent).trim().replace(/\\s+/g, " ");
  [...root.querySelectorAll("button")].find((button) => words(button).startsWith(label)).click();
}"""
# Until the tap is painted and saved, and whatever it wanted has been fetched.
_IDLE = """async (root) => {
  do await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume, 80)));
  while (root.querySelector(".widget-view[aria-busy]"));
}"""
_BREAK_THE_VIEW = """() => {
  console.error = () => {};
  Object.defineProperty(HTMLTemplateElement.prototype, "content", { get() { throw new Error("Planted") } });
}"""


class RealTab:
    """As much of the driver's `Tab` as the contract needs."""

    def __init__(self, visit, fragment="", page=None):
        self.table = TablePage(visit, page or visit.context.new_page()).open(fragment and f"#{fragment}")
        self.visit, self.page, self.root = visit, self.table.page, self.table.root
        self.idle()

    def idle(self):
        self.page.bring_to_front()
        self.root.evaluate(_IDLE)
        return self

    def another(self, fragment=""):
        return RealTab(self.visit, fragment)

    def tap(self, *labels):
        for label in labels:
            self.root.evaluate(_PRESS, label)
            self.idle()
        return self

    def type(self, name, text):
        field = self.root.locator(f"[name={name}]")
        field.set_checked(bool(text)) if field.get_attribute("type") == "checkbox" else field.fill(text)
        return self

    def typed(self, name):
        read = "(field) => field.type === 'checkbox' ? (field.checked ? 'on' : '') : field.value"
        return self.root.locator(f"[name={name}]").evaluate(read)

    def reload(self):
        self.table.reload()
        return self.idle()

    def back(self):
        self.page.evaluate("history.back()")
        return self.idle().idle()

    def close(self):
        self.page.goto("about:blank")

    def break_the_view(self):
        self.page.evaluate(_BREAK_THE_VIEW)

    def hear_of(self, words):
        self.page.wait_for_function("(words) => document.body.textContent.includes(words)", arg=words)
        return self.idle()

    fragment = property(lambda self: self.page.evaluate("location.hash.slice(1)"))
    screen = property(lambda self: self.root.locator(".table").get_attribute("data-screen"))
    text = property(lambda self: self.table.text)
    unsent = property(lambda self: self.root.locator(".unsent-words").all_text_contents())


class StandInTab:
    """A refusal or a failure is shown on the page, where the driver raises it."""

    def __init__(self, device, fragment=""):
        self.tab = device.open("table", fragment)

    def __getattr__(self, name):
        return getattr(self.tab, name)

    def another(self, fragment=""):
        return StandInTab(self.tab.device, fragment)

    def tap(self, *labels):
        with suppress(Refused, ZeroDivisionError):
            self.tab.tap(*labels)
        self.tab.device.settle()
        return self

    def type(self, name, text):
        self.tab.type(name, text)
        return self

    def reload(self):
        self.tab.reload()
        return self

    def back(self):
        self.tab.back()
        return self

    def break_the_view(self):
        self.tab.page  # noqa: B018 - what is on show was drawn before
        self.tab.host.view = lambda widget_id: 1 / 0

    def hear_of(self, words):
        assert words in " ".join([self.tab.text, *self.tab.unsent])
        return self

    screen = property(lambda self: self.tab.state.screen)


@pytest.fixture(params=["real", "stand-in"])
def tab(request, browser, monkeypatch):
    """At a game. Each part that is fetched on demand is missing when it is first wanted."""
    if request.param == "real":
        visit = request.getfixturevalue("visit")
        first = RealTab(visit, page=visit.page)
        first.table.choose_file(write_save("game", CAMPAIGN))
        return first.hear_of("is open.").tap("Play")
    fetched, load_module = set(), router.load_module

    def fetching(name):
        if name not in fetched:
            fetched.add(name)
            raise NotFetched(name)
        return load_module(name)

    device = holding(CAMPAIGN)
    monkeypatch.setattr(router, "load_module", fetching)
    return StandInTab(device)


def test_a_move_is_saved_even_if_its_view_then_fails(tab):
    tab.tap("Cast").break_the_view()
    tab.tap("+ Pike")
    assert "Pike 20 dice" in tab.another("cast").hear_of("20 dice").text


def test_a_tap_that_waits_for_a_part_is_taken_once(tab):
    tab.tap("Notebook", "Roll up an idea", "Back", "Play", "Start a conflict")
    assert "Start a conflict" not in tab.text
    assert "Start a conflict" in tab.tap("Undo").text
    assert "Undone: the notebook’s entry" in tab.tap("Undo").text


def test_the_address_follows_the_screen_and_a_tab_remembers_its_own(tab):
    assert (tab.tap("Notebook").fragment, tab.tap("+ Place").fragment) == ("notebook", "entry/place")
    assert (tab.back().screen, tab.back().screen, tab.fragment) == ("notebook", "play", "")
    tab.tap("Cast").reload()
    other = tab.another()
    assert (tab.screen, other.screen, other.fragment) == ("cast", "cast", "cast")
    other.tap("Game").close()
    assert tab.reload().screen == "cast"


def test_a_draft_lasts_until_its_tap_succeeds_and_undo_gives_it_back(tab):
    tab.tap("Cast", "+ Your own").type("name", "Wren").type("words", "Knife").type("offstage", "on")
    # The name is taken, so this is refused.
    tab.tap("Add the mook", "Notebook").reload().tap("Cast", "+ Your own")
    assert [tab.typed(name) for name in ("name", "words", "offstage")] == ["Wren", "Knife", "on"]
    tab.type("name", "Spy").tap("Add the mook", "+ Your own")
    assert [tab.typed(name) for name in ("name", "words", "offstage")] == ["", "", ""]
    tab.type("name", "Thief").tap("Undo")
    assert (tab.typed("name"), tab.typed("words"), tab.unsent) == ("Thief", "Knife", ["Spy"])
    tab.tap("Redo")
    assert (tab.typed("name"), tab.typed("words"), tab.unsent) == ("Thief", "", [])


def test_a_second_tab_has_the_drafts_and_wipes_none_and_a_clash_is_shown(tab):
    idle = tab.another()
    tab.tap("Notebook", "+ Place").type("name", "The weir")
    idle.tap("Cast").close()
    other = tab.another("entry/place")
    assert other.typed("name") == "The weir"
    other.type("secret", "Hers")
    tab.tap("Save")
    assert (
        other.tap("Notebook").hear_of("The weir").tap("+ Place").typed("name"),
        other.typed("secret"),
    ) == ("", "Hers")
    third = tab.another("entry/1")
    tab.close()
    other.close()
    rival = third.another("entry/1")
    third.type("text", "Ours")
    rival.type("text", "Theirs").tap("Save")
    assert (third.hear_of("Theirs").typed("text"), third.unsent) == ("Ours", ["Theirs"])
    rival.tap("Undo", "Undo", "Undo")
    assert "Ours" in third.hear_of("Start a conflict").unsent
