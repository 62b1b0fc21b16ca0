"""The live table's main journey, with Firefox or WebKit at one end and Chromium at the other."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table_page import TablePage

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")
TABLE = "[data-widget=table]"


class SeleniumEnd:
    """The little of `TablePage` that the journey needs."""

    def __init__(self, reader):
        self.reader = reader

    def open(self, fragment=""):
        self.reader.open(f"table/{fragment}")
        self.reader.widget("table")

    def reload(self):
        self.reader.driver.refresh()
        self.reader.widget("table")

    def tap(self, *labels):
        self.reader.press(*labels)

    def press(self, action):
        self.reader.tap(f"{TABLE} button[data-action={action}]")

    def see(self, words):
        self.reader.see(TABLE, words)

    def link(self):
        return self.reader.see("input[data-invitation]").get_property("value")

    @property
    def text(self):
        return self.reader.text(f"{TABLE} .table")


class ChromiumEnd(TablePage):
    def see(self, words):
        expect(self.root).to_contain_text(words)

    def link(self):
        return self.root.locator("input[data-invitation]").input_value()


@pytest.mark.parametrize("role", ["referee", "player"])
def test_a_player_joins_plays_a_conflict_and_keeps_her_seat(reader, visit, role):
    ends = [SeleniumEnd(reader), ChromiumEnd(visit)]
    referee, player = ends if role == "referee" else ends[::-1]
    referee.open()
    referee.tap("Play with ready-made", "Game", "Invite the players")
    player.open("#" + referee.link().split("#")[1])
    player.tap("Join", "Brand")
    referee.press("admit")
    referee.tap("Play", "Brand", "A challenge", "Draw")
    player.press("settle")
    referee.see("every phone has chosen")
    referee.reload()
    player.reload()
    referee.press("roll")
    for turn in range(1, 9):
        if "which group" in referee.text:
            player.press("place-ice")
        elif "The referee narrates" in referee.text:
            break
        else:
            player.see(referee.text.split("Statement ")[1][:6])
            player.press("speak")
        reader.wait(lambda: "Sent." not in player.text, f"the answer to move {turn}")
    referee.tap("End the conflict", "End the scene")
    player.press("choose-die")
    reader.wait(lambda: "with no die" not in referee.text, "her die")
    referee.press("end-scene")
    player.see("Scene 2")
    sack = re.search(r"Sword \d+ Oath \d+ Grief \d+", player.text)[0]
    assert sack != "Sword 10 Oath 6 Grief 4"
    assert sack in referee.text.replace("(+1) ", "")
