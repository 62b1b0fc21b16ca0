"""Every widget is played with double taps, and with a reload, a link followed and Back after each step."""

import re

import pytest
from playwright.sync_api import expect

from pyice.site import catalogue
from tests.browser.navigation import follow, reach
from tests.browser.pages import by_section, page_with
from tests.browser.table_page import TablePage, starting
from tests.browser.visit import SAME_DICE
from tests.widgets.driver import opened
from tests.widgets.learn.route import presses, route

# The page itself makes the second tap, so that a busy machine cannot stretch the gap.
SECOND_TAP = """() => {
  window.reached = [];
  const watching = new AbortController();
  const note = ({ target }) => reached.push(target.closest("button, a, summary, label")?.textContent);
  addEventListener("click", note, { capture: true, signal: watching.signal });
  window.tapped = new Promise((done) => {
    const again = ({ clientX, clientY }) => setTimeout(() => {
      const tap = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY });
      document.elementFromPoint(clientX, clientY).dispatchEvent(tap);
      watching.abort();
      done(reached.filter((text) => text != null));
    }, 250);
    addEventListener("click", again, { once: true });
  });
}"""
MAIN = (
    ":is(button.button, .choice, button[data-action=place-ice], button[data-action=answer]):visible"
    ":not(.quiet, [data-repeats], [aria-disabled=true], [data-action=share], [data-action=export])"
)
# How a sack has just changed, and the lesson's greeting to a reader who comes back.
PASSING = re.compile(r" \([−+]\d+\)|This is where you left off\.|Start again$")
MOST_STEPS = 7
WIDGETS = by_section(set(catalogue.widgets()) - {"table", "roller", "lesson"})


class Reader:
    def __init__(self, visit, name):
        self.visit, self.name = visit, name
        if not visit.requests:
            visit.page.add_init_script(SAME_DICE)
        self.page = reach(visit, page_with(name))
        self.root = visit.widget(name)

    @property
    def shown(self):
        view = self.visit.widget(self.name).locator(".widget-view")
        expect(view.locator("[aria-busy=true], progress")).to_have_count(0)
        return PASSING.sub("", view.text_content())

    def double_tap(self, button):
        """Returns the words of the controls that the two taps reached."""
        self.page.evaluate(SECOND_TAP)
        button.tap()
        return self.page.evaluate("window.tapped")

    def press(self, button):
        words = button.text_content()
        assert self.double_tap(button) == [words], self.name
        return words

    def step(self, button):
        words = f"{self.name}’s {self.press(button)}"
        shown = self.shown
        self.page.reload()
        assert self.shown == shown, f"after {words} and a reload"
        follow(self.page, self.visit.url + "about/offline/")
        self.page.go_back()
        assert self.shown == shown, f"after {words}, a link and Back"

    def tap(self, *labels):
        for label in labels:
            self.step(self.root.locator("button:visible").filter(has_text=starting(label)).first)
        return self

    def take(self, action):
        """Take a step for as long as it is on offer."""
        while (buttons := self.root.locator(f"button[data-action={action}]")).count():
            self.step(buttons.last)
        return self


@pytest.mark.parametrize("section", WIDGETS)
def test_each_main_button(visit, section):
    for name in WIDGETS[section]:
        try_each_main_button(visit, name)


def try_each_main_button(visit, name):
    reader, tried = Reader(visit, name), []
    naming = "all => all.map((one) => one.dataset.action ?? one.textContent)"
    while len(tried) < MOST_STEPS:
        actions = reader.root.locator(MAIN).evaluate_all(naming)
        # "New" would put a blank sheet in the place of the one with buttons to try.
        fresh = sorted([one for one in actions if one not in tried], key=lambda one: one == "new")
        if not fresh:
            break
        tried.append(fresh[0])
        reader.step(reader.root.locator(MAIN).nth(actions.index(fresh[0])))
    if not tried:
        reader.root.locator("button:visible:not([aria-disabled=true], [aria-pressed=true])").first.tap()
        shown = reader.shown
        visit.page.reload()
        assert reader.shown == shown, name


def test_the_roller(visit):
    reader = Reader(visit, "roller").tap("Draw")
    assert "Tap a die to save it" in reader.shown
    reader.tap("Roll").take("place-ice").step(reader.root.locator("button[data-action=speak]").first)
    assert "The referee narrates" in reader.tap("Skip to the end").shown
    rolled = (
        reader.tap("Go on with these sacks", "Roll and choose").root.locator("[data-tumble]").text_content()
    )
    reader.tap("Start over").root.get_by_role("button", name="Undo").tap()
    assert rolled in reader.shown


def test_the_table(visit):
    reader = Reader(visit, "table").tap("Play with ready-made", "Start a conflict", "Draw")
    assert "Put back any dice?" in reader.shown
    reader.tap("Roll").take("place-ice").step(reader.root.locator("button[data-action=speak]").first)
    assert "The referee narrates" in reader.tap("Skip to the end").shown
    assert "The end of scene 1" in reader.tap("End the conflict", "End the scene").shown
    reader.tap("End it, with no die", "End the game session", "End the game session")
    assert "Session 2 · Scene 1" in reader.shown


def test_the_lesson(visit):
    """Each of its steps is interrupted once it has been answered."""
    reader = Reader(visit, "lesson")
    for at, (key, _, answer) in enumerate(route("Temper", "Herbs")):
        answering = presses(key, answer)
        for action, value in [*answering, ("next", key)]:
            button = reader.root.locator(f'[data-action="{action}"][data-value="{value}"]')
            if action == "put-back":
                button.press("Enter")
            elif (action, value) == answering[-1]:
                reader.step(button)
            else:
                reader.press(button)
        assert f"Step {at + 2} of 17." in reader.shown


def test_a_pushed_roll_and_a_clock_are_each_paid_for_once(visit):
    reader = Reader(visit, "icon-sheet")
    reader.root.get_by_role("button", name="Push yourself").tap()
    reader.step(reader.root.locator("[data-action=roll]"))
    assert "Stress 1 of 3" in reader.shown
    while not reader.root.get_by_role("button", name="Fill 2").count():
        reader.root.locator("[data-action=roll]").tap()
    assert "Strain 0 of 5" in reader.tap("Fill 2").shown


def test_quick_taps_on_a_control_that_stays_put_all_count(visit):
    reader = Reader(visit, "nsr-sheet")
    for _ in range(2):
        assert reader.double_tap(reader.root.get_by_role("button", name="Stress: one more")) == ["+", "+"]
    expect(reader.root.locator(".stress-boxes .on")).to_have_count(4)


def test_back_goes_to_the_tables_previous_screen_and_keeps_a_half_written_character(visit):
    table = TablePage(visit).open().tap("Play with ready-made", "Cast", "Make a character")
    table.root.get_by_label("Name", exact=True).fill("Half")
    table.root.get_by_label("History").fill("Half written.")
    table.tap("Play", "Wren")
    for screen in ("play", "editor"):
        visit.page.go_back()
        expect(table.root.locator(".table")).to_have_attribute("data-screen", screen)
    expect(table.root.get_by_label("History")).to_have_value("Half written.")
    visit.page.go_forward()
    expect(table.root.locator(".table")).to_have_attribute("data-screen", "play")
    table.reload().tap("Cast", "Make a character")
    expect(table.root.get_by_label("Name", exact=True)).to_have_value("Half")


def test_a_friends_link_is_played_on_and_replaces_nothing(visit, new_visit):
    friend = new_visit()
    friend.open("roll/")
    friend.widget("roller").get_by_role("button", name="Draw the dice").tap()
    friend.widget("roller").get_by_role("button", name="Share").tap()
    link = friend.page.locator("dialog.share-panel input").first.input_value()

    reader = Reader(visit, "roller").tap("Roll and choose")
    own = reader.root.locator(".document-body").text_content()
    visit.page.goto(link)
    expect(reader.root).to_contain_text("Tap a die to save it")
    reader.tap("Roll").root.get_by_text("Earlier conflicts").tap()
    reader.root.locator("[data-action=open][aria-pressed=false]").tap()
    assert reader.root.locator(".document-body").text_content() == own


def test_the_sack_builder_is_as_it_was_left_for_the_odds(visit):
    reader = Reader(visit, "sack-builder")
    reader.root.get_by_label("Name", exact=True).fill("Zoë")
    reader.root.get_by_role("link", name="More odds").click()
    visit.widget("odds")
    visit.page.go_back()
    expect(visit.widget("sack-builder").get_by_label("Name", exact=True)).to_have_value("Zoë")


def test_a_link_to_a_page_that_is_slow_to_come_is_not_opened_on_the_page_that_is_left(visit):
    page, link = Reader(visit, "sack-builder").page, f"{visit.url}odds/#{opened('odds').link()}"
    # Material changes the address first, and only then the page.
    page.evaluate("(to) => (history.pushState(null, '', to), dispatchEvent(new Event('hashchange')))", link)
    page.wait_for_timeout(1500)  # time for the wrong thing to happen
    assert page.url == link
