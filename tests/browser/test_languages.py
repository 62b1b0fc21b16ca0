"""Live scenes in Russian, Japanese and emoji, through a relay on loopback, and still there after a reload."""

import pytest
from playwright.sync_api import expect

from pyice.ice import Sack
from pyice.ice.table.cast_moves import NameGame
from tests.browser.table_page import TablePage
from tests.browser.test_parties import at_one_table
from tests.browser.visit import SAME_DICE
from tests.ice.table.playing import joining, played

# Each ends in a byte that "…" has too.
LINES = ("Хороший удар", "氷が割れて", "Nice roll 😀")
NAMES = ("Варвара", "さくら🌸")
PATIENCE = 90_000


def shows(table, *texts):
    for text in texts:
        expect(table.root).to_contain_text(text, timeout=PATIENCE)


def test_a_conflict_at_the_table(new_visit):
    sack = Sack.of({"Ярость": 40, "勇気": 40}, 0, 0)
    referee, *phones = [TablePage(new_visit()) for _ in range(3)]
    referee.visit.context.add_init_script(SAME_DICE)
    referee.open().load(played(NameGame("Лёд 氷 🧊"), *[joining(name, sack) for name in NAMES]))
    link = referee.tap("Game", "Invite the players").root.locator("input[data-invitation]").input_value()
    for name, phone in zip(NAMES, phones):
        phone.open("#" + link.split("#")[1]).press("join")
        phone.root.get_by_role("button", name=name).tap(timeout=PATIENCE)
        referee.press("admit")
    referee.tap("Play", "Start a conflict", "Draw")
    for phone in phones:
        phone.press("settle")
    shows(referee, "every phone has chosen")
    referee.press("roll")
    said = []
    while not referee.has("form[data-action=finish]"):
        turn = referee.root.locator(".turn").first.inner_text()
        (phone,) = [phone for name, phone in zip(NAMES, phones) if name in turn]
        expect(phone.root.locator(".turn")).to_contain_text(turn.split(",")[0], timeout=PATIENCE)
        said.append(f"{len(said)}: {' '.join(LINES[len(said) % 3 :])}")
        phone.root.locator("textarea").fill(said[-1])
        phone.press("speak")
        for table in (referee, *phones):
            shows(table, said[-1])
    assert len(said) >= 2
    referee.root.locator("form[data-action=finish] textarea").fill(LINES[0])
    referee.tap("End the conflict")
    for table in (referee, *phones):
        shows(table.reload().tap("Chronicle"), *NAMES, *said)


@pytest.mark.parametrize(("game", "name"), [("nsr", "Iseult Vane"), ("icon", "Bram Ketch")])
def test_lines_in_a_partys_log_while_a_roll_is_on_the_table(new_visit, game, name):
    gm, phone = at_one_table(new_visit, game, name)
    gm.root.locator("button[data-action=roll]").first.tap()
    expect(gm.tray).to_be_visible()
    phone.tap("Log")
    for line in LINES:
        phone.root.get_by_label("Write in the log").fill(line)
        phone.tap("Add")
        shows(gm, line)
        shows(phone, line)
    for table in (gm, phone):
        shows(table.reload().tap("Log"), *LINES)
