"""The board, the cost of Ice and the big screen, at the sizes that they are played on."""

import pytest
from playwright.sync_api import expect

from pyice import limits
from pyice.ice import Sack
from pyice.ice.table.cast_moves import NameGame
from pyice.ice.table.conflict_moves import Draw, Finish, Roll, Speak
from pyice.ice.table.cost import question_for
from pyice.ice.table.fields import LINE_LENGTH, PROSE_LENGTH
from pyice.ice.table.flow_moves import EndScene, EndSession, LastWords
from pyice.ice.table.story_moves import SetScene
from tests.browser.table_page import TablePage
from tests.ice.table.playing import joining, line_up, played, until

LAPTOP, PHONE = {"width": 1280, "height": 720}, {"width": 390, "height": 844}
WORDS = ("Gossip", "Charm", "Nerve", "Coin")
LINES = (
    "I ask who grew the second onion.",
    "I stand between her and the scales.",
    "The ledger says it was a turnip.",
    "I offer the judge a handkerchief.",
    "Nobody leaves this tent, I say.",
    "I count the rings, aloud, twice.",
)
# What is cut off by the window, or lies under the dock.
OUT_OF_SIGHT = """(all) => {
  const dock = document.querySelector(".table-dock")?.getBoundingClientRect().top ?? innerHeight;
  return all.filter((shown) => {
    const { top, right, bottom, height } = shown.getBoundingClientRect();
    return !height || top < 0 || right > innerWidth || bottom > Math.min(dock, innerHeight);
  }).map((shown) => shown.textContent);
}"""
SPILLING = """(panes) => panes.filter((pane) =>
  pane.firstElementChild.offsetHeight > pane.clientHeight || pane.scrollWidth > pane.clientWidth + 1
  || pane.getBoundingClientRect().bottom > innerHeight).map((pane) => pane.textContent.slice(0, 60))"""
HAS_CHANGED = "(before) => document.querySelector('.live-big').innerHTML !== before"


def speaking(names, spoken, lines=LINES):
    """A conflict in which each has four statements, with so many of them made."""
    sack = Sack.of(dict.fromkeys(WORDS, 5), 1, 1)
    campaign = played(
        NameGame("The Onion Show"),
        *[joining(name, sack) for name in names],
        line_up(*names, size=4, stakes="Who takes the rosette?"),
        Draw((WORDS,) * len(names)),
        Roll(((1, 2, 3, 4),) * len(names)),
    )
    for at in range(spoken):
        word = campaign.game.conflict.choices[0].characteristic
        campaign = played(Speak(word, lines[at % len(lines)]), campaign=campaign)
    return campaign


def at_table(new_visit, campaign, viewport, **settings):
    return TablePage(new_visit(viewport=viewport, **settings)).open().load(campaign)


def presented(table):
    address = table.tap("Game").root.get_by_role("link", name="Present in a second").get_attribute("href")
    table.tap("Play")
    screen = TablePage(table.visit, table.visit.context.new_page()).open("#" + address.split("#")[1])
    expect(screen.root.locator(".live-big")).to_be_visible()
    screen.page.evaluate("document.fonts.ready")
    return screen


def check_in_sight(table, selector, count):
    expect(table.root.locator(selector)).to_have_count(count)
    table.page.evaluate("document.fonts.ready.then(() => scrollTo(0, 0))")
    assert table.root.locator(selector).evaluate_all(OUT_OF_SIGHT) == []


def test_twelve_statements_fit_a_laptop_and_the_big_screen_in_large_type(new_visit):
    table = at_table(new_visit, speaking(("Wren", "Brand", "Isa"), 12), LAPTOP)
    check_in_sight(table, ".table-recap .table-words", 12)
    screen = presented(table)
    check_in_sight(screen, ".table-recap .table-words", 12)
    check_in_sight(screen, ".table-recap .dice", 12)
    size = "(words) => parseFloat(getComputedStyle(words).fontSize)"
    assert screen.root.locator(".table-recap .table-words").first.evaluate(size) >= 22


def test_the_eighth_speaker_sees_what_she_answers_and_eight_statements_fit_a_phone(new_visit):
    table = at_table(new_visit, speaking(("Wren", "Brand"), 7), PHONE)
    check_in_sight(table, ".newest .table-words, .turn", 2)
    expect(table.root.locator(".newest")).to_contain_text(LINES[0])
    table.tap("Write it down").root.locator("textarea").fill(LINES[1])
    check_in_sight(table.tap("Said it"), ".table-recap .table-words", 8)


def at_the_limits():
    """A game session with as much as a game allows, in which one uses Ice and one turns to stone."""
    names = [f"{at:02} " + "W" * (limits.NAME_LENGTH - 3) for at in range(limits.CAST)]
    long, line = ("Wonder " * PROSE_LENGTH)[:PROSE_LENGTH], ("Wonder " * LINE_LENGTH)[:LINE_LENGTH]
    sacks = [
        Sack.of(dict.fromkeys(WORDS, 7 if at == 1 else 8), 3 * (at == 0), 1) for at in range(limits.CAST)
    ]
    lobby = played(*map(joining, names, sacks), SetScene(1, 1, names[0], names[1], None, long))
    seats = line_up(*names[: limits.CONFLICTEES], size=limits.DRAW, stakes=line)
    spoken = until(played(seats, Draw(), campaign=lobby), "speak")
    for _ in range(2):
        spoken = played(Speak(spoken.game.conflict.choices[0].characteristic, long), campaign=spoken)
    return played(
        "narrate",
        Finish(long),
        LastWords(names[1], long),
        EndScene((), long),
        EndSession(()),
        campaign=spoken,
    ), lobby.done


def test_the_big_screen_never_scrolls_and_cuts_nothing_off_even_at_the_limits(new_visit):
    campaign, lobby = at_the_limits()
    table = at_table(new_visit, campaign, LAPTOP)
    screen = presented(table)
    big, seen = screen.root.locator(".live-big"), []
    # Back through the evening, as far as the line-up, which the players see as the lobby.
    for step in range(campaign.done - lobby):
        if step:
            table.press("undo")
            screen.page.wait_for_function(HAS_CHANGED, arg=seen[-1])
        seen.append(big.inner_html())
        assert screen.root.locator(".big-pane").evaluate_all(SPILLING) == []
        assert big.evaluate("(big) => big.scrollHeight <= innerHeight && big.scrollWidth <= innerWidth")
    assert ("So ends" in seen[0], seen[0].count("table-words")) == (True, 1)
    kinds = (
        "So ends",
        "sacks",
        "to stone",
        "black dice fall",
        "narrates",
        "newest",
        "places Ice",
        "Still choosing",
        "is here",
    )
    assert [kind for kind in kinds if kind not in "".join(seen)] == []
    screen.page.set_viewport_size(PHONE)
    screen.page.wait_for_function(f"() => !({SPILLING})([...document.querySelectorAll('.big-pane')]).length")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_the_black_die_falls_for_every_eye_and_ear(new_visit, motion):
    drawn = (line_up("Wren", size=2), Draw((("Wit", "ice"),)), Roll(((3, 4),)))
    campaign = until(played(joining("Wren", Sack.of({"Wit": 9}, 1, 1)), *drawn), "done")
    table = at_table(new_visit, campaign, PHONE, reduced_motion=motion)
    screen = presented(table)
    table.tap("End the conflict")
    wren = played("finish", campaign=campaign).game.member("Wren")
    told = f"A black die falls into Wren’s sack. {question_for(wren)}"
    for shown in (table, screen):
        expect(shown.page.locator("[aria-live], [role=status]", has_text=told)).to_have_count(1)
        die = shown.root.locator(".cost .die.black")
        expect(die).to_be_in_viewport()
        expect(die).to_have_css("animation-name", "none" if motion == "reduce" else "fall")
        expect(shown.root.locator(".cost .frost")).to_be_visible()
    table.tap("Write it down").root.locator(".cost textarea").fill("My mother’s soup.")
    table.tap("Put it in the chronicle")
    expect(screen.root.locator(".cost")).to_contain_text("My mother’s soup.")


def test_an_untyped_conflict_takes_a_tap_for_each_statement_and_the_black_die_takes_none(new_visit):
    sack = Sack.of({"Wit": 4}, 1, 0)
    table = at_table(new_visit, played(joining("Wren", sack), joining("Brand", sack)), PHONE)
    table.tap("Start a conflict", "Draw", "Roll", "Said it", "Said it", "End the conflict")
    expect(table.root.locator(".cost")).to_have_count(2)
    expect(table.tap("Start a conflict").root.locator(".cost")).to_have_count(0)
