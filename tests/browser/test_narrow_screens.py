"""Games on the narrowest phone: with long words, with large text, and with a keyboard over half of it."""

import re

import pytest
from playwright.sync_api import expect

from pyice import limits
from pyice.ice import Sack
from pyice.ice.table.cast_moves import AddMook
from tests.browser.live_room import GAME
from tests.browser.table_page import TablePage
from tests.browser.test_accessibility import GAMES, with_audit
from tests.browser.visit import SAME_DICE
from tests.ice.table.playing import joining, played, until

SACK = Sack.of({"Swordsmanship": 10, "Disillusionment": 10}, 0, 0)
NAMES = ["Bartholomew Longfellow", "Wilhelmina of the Marshes", "Ebenezer Scattergood", "Isa"]
BROKEN = """(all) => all.filter((one) => {
  const range = new Range();
  range.selectNodeContents(one);
  return range.getClientRects().length > 1;
}).map((one) => one.textContent)"""
GAPS = """(all) => all.map((row) => {
  const [reach, dice] = [".reach", ".dice"].map((part) => row.querySelector(part).getBoundingClientRect());
  return Math.max(dice.left - reach.right, dice.top - reach.bottom);
})"""


def test_the_longest_word_that_a_mook_can_have_stays_on_the_screen(new_visit):
    visit = new_visit(viewport={"width": 320, "height": 568})
    longest = "W" * limits.NAME_LENGTH
    game = played(joining(longest, SACK), AddMook("Guard", (longest, "Duty")))
    table = TablePage(visit).open().load(until(game, "put-back"))
    assert table.root.locator(".pick").count() == 4
    assert visit.page.evaluate("document.documentElement.scrollWidth") == 320


def test_words_stay_whole_dice_stay_clear_and_the_dock_stays_low(new_visit):
    visit = new_visit(viewport={"width": 320, "height": 568})
    table = TablePage(visit).open().load(until(played(*[joining(name, SACK) for name in NAMES]), "put-back"))
    words = table.root.locator(".named-die .word")
    assert words.count() == 20
    assert words.evaluate_all(BROKEN) == []
    assert visit.page.evaluate("document.documentElement.scrollWidth") == 320
    table.tap("Roll").root.locator(".turn").wait_for()
    assert min(table.root.locator(".statement").evaluate_all(GAPS)) >= 3
    table.tap("Skip to the end", "End the conflict", "End the scene")
    assert "End it, with no die for 4 players" in table.text
    assert table.root.locator(".table-dock").bounding_box()["height"] < 80


SMALLEST = {"width": 320, "height": 568}
# The screen's height, and the size of text that is set in the browser. The last is as they begin.
SIZES = {"twice the text": (568, 32), "a keyboard": (284, 16), "320 px": (568, 16)}
IS_ON_TOP = """(part) => {
  const { left, top, bottom } = part.getBoundingClientRect();
  return [top + 4, bottom - 4].every((y) => part.contains(document.elementFromPoint(left + 20, y)));
}"""


class Audit:
    """Gathers the faults of each screen that it is shown."""

    def __init__(self, table):
        self.root, self.page = table.root, with_audit(table.page)
        self.browser = self.page.context.new_cdp_session(self.page)
        self.faults, self.screens = {}, set()

    def look(self):
        screen = self.root.locator(".table").get_attribute("data-screen")
        self.screens.add(screen)
        for size, (height, text) in SIZES.items():
            self.browser.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            self.page.set_viewport_size(SMALLEST | {"height": height})
            self.page.wait_for_function(
                f"getComputedStyle(document.documentElement).fontSize == '{text * 5 // 4}px'"
            )
            for fault in self.root.evaluate("root => auditFit(root)"):
                self.faults.setdefault(fault, f"{screen}, with {size}")
        for fault in self.root.evaluate("root => auditView(root)"):
            self.faults.setdefault(fault, screen)

    def report(self):
        return "\n".join(f"{where}: {fault}" for fault, where in self.faults.items())

    def walk(self, taps):
        views = self.root.evaluate_handle("(root, taps) => viewsOf(root, taps)", taps)
        while not views.evaluate("views => views.next()")["done"]:
            self.look()


def check_frame(table):
    table.page.evaluate("scrollTo(0, 0)")
    tabs = table.root.locator(".table-tabs").bounding_box()
    assert tabs["y"] + tabs["height"] <= 110
    header = table.page.locator(".md-header")
    for control in (
        header.get_by_label("Menu"),
        header.get_by_label("Search"),
        table.root.locator(".table-head button").last,
    ):
        # Buttons ignore taps for a moment after another device has changed the screen.
        table.page.wait_for_function(IS_ON_TOP, arg=control.element_handle())


@pytest.mark.parametrize("name", GAMES)
def test_every_screen_fits_and_axe_finds_nothing(new_visit, name):
    visit = new_visit(viewport=SMALLEST)
    visit.page.add_init_script(SAME_DICE)
    table = TablePage(visit, name=name).open()
    audit = Audit(table)
    audit.look()
    check_frame(table.load(GAME) if name == "table" else table.tap("Try a ready-made party"))
    audit.walk(120 if name == "table" else 60)
    assert not audit.faults, audit.report()
    assert {"play", "game", "games", "member", "editor"} <= audit.screens


def test_a_guests_screens_fit_and_axe_finds_nothing(new_visit):
    referee = TablePage(new_visit())
    referee.page.add_init_script(SAME_DICE)
    referee.open().load(GAME).tap("Game", "Invite the players")
    link = referee.root.locator("input[data-invitation]").input_value()
    guest = TablePage(new_visit(viewport=SMALLEST)).open("#" + link.split("#")[1])
    audit = Audit(guest)

    def look_at(selector):
        guest.root.locator(selector).first.wait_for()
        audit.look()

    look_at("[data-action=join]")
    guest.press("join")
    look_at("[data-action=claim]")
    guest.press("claim")
    referee.press("admit").tap("Play")
    look_at(".table-tabs")
    check_frame(guest)
    for tab in reversed(guest.root.locator(".table-tabs button").all()):
        tab.tap()
        look_at(".table-tabs")
    referee.tap("Start a conflict", "Draw")
    look_at("[data-action=settle]")
    guest.press("settle")
    expect(referee.root).to_contain_text("every phone has chosen")
    referee.press("roll")
    expect(guest.root.locator("h2", has_text=re.compile("speak|Ice"))).to_be_visible()
    audit.look()
    assert not audit.faults, audit.report()


def test_the_fit_is_checked_for_what_it_should_be(new_visit):
    page = with_audit(new_visit(viewport=SMALLEST).open("ice/setting/"))
    faulty = '<p style="width:9px;overflow-wrap:anywhere">Scene</p><p style="width:400px">Wide</p>'
    faulty += '<label class="field"><input></label><div style="position:fixed;inset:0;z-index:9"></div>'
    found = page.locator("article").evaluate(
        "(root, html) => auditFit(Object.assign(root, {innerHTML: html}))", faulty
    )
    for fault in ("“Scene” is broken", "Off the screen", "The line being typed is covered"):
        assert any(line.startswith(fault) for line in found), fault


@pytest.mark.parametrize("height", [568, 284])
def test_an_error_covers_neither_its_field_nor_the_tray(new_visit, height):
    party = TablePage(new_visit(viewport=SMALLEST | {"height": height}), name="icon-party").open()
    party.tap("Try a ready-made party", "Study", "More for the next roll")
    field = party.root.get_by_label("Real dice")
    field.fill("9 9")
    party.root.locator("button[data-action=roll]").first.dispatch_event("click")
    notice, tray = party.root.locator(".widget-notice"), party.root.locator(".party-tray")
    expect(notice).to_be_in_viewport()
    party.page.wait_for_function("document.documentElement.style.getPropertyValue('--notice')")
    assert field.evaluate(IS_ON_TOP)
    field.blur()
    assert tray.evaluate(IS_ON_TOP)


def test_each_clock_that_a_roll_can_fill_has_its_button_in_sight(new_visit):
    party = TablePage(new_visit(viewport=SMALLEST), name="icon-party").open().tap("Try a ready-made party")
    party.root.evaluate("root => root.querySelectorAll('details').forEach(fold => fold.open = true)")
    clock = party.root.locator("form[data-action=add-clock] input").first
    clock.fill("The warden wakes")
    clock.press("Enter")
    party.root.get_by_label("Real dice").fill("6 2")
    fills = party.tap("Study").root.get_by_role("button", name="Fill 2")
    expect(fills).to_have_count(2)
    for fill in fills.all():
        expect(fill).to_be_in_viewport(ratio=1)
