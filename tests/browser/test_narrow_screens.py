"""The Table on the narrowest phone, with long names and long words."""

from pyice import limits
from pyice.ice import Sack
from pyice.ice.table.cast_moves import AddMook
from tests.browser.table_page import TablePage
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
