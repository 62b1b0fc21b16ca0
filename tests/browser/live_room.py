"""A referee, her players and a big screen, each in a browser of its own, joined through real relays."""

import re

from playwright.sync_api import expect

from pyice.ice import Sack
from pyice.ice.table.cast_moves import AddMook, NameGame
from tests.browser.table_page import TablePage
from tests.browser.visit import SAME_DICE
from tests.ice.table.playing import joining, played

NAMES = ("Wrenna", "Brandir", "Isabeau")
SACK = Sack.of({"Gossip": 40, "Swordplay": 40, "Patience": 20}, 12, 1)
SECRET = {"do": "write-entry", "kind": "thread", "name": "The ledger", "secret": "It is forged."}
GAME = played(
    NameGame("The Salt Road"),
    *[joining(name, SACK) for name in NAMES],
    AddMook("Guardsman", ("Spear",)),
    SECRET,
)
_SACKS = (
    "(all) => all.map((one) => one.textContent.replace(/\\s+/g, ' ').replace(/ \\([+−]\\d+\\)/g, '').trim())"
)


class Room:
    def __init__(self, visits, relays):
        """`visits` are the referee's, each player's and the big screen's."""
        visits[0].context.add_init_script(SAME_DICE)
        self.referee, *guests = [TablePage(visit) for visit in visits]
        self.players, self.screen, self.scene = dict(zip(NAMES, guests)), guests[-1], 1
        referee = self.referee.open().load(GAME).tap("Game", "Use relays of your own")
        referee.root.get_by_label("Relays of your own").fill("\n".join(relay.url for relay in relays))
        self.link = referee.press("invite").root.locator("input[data-invitation]").input_value()
        watch = referee.tap("The big screen").root.locator("input[data-watch]").input_value()
        self.screen.open("#" + watch.split("#")[1]).press("join")
        for name, player in self.players.items():
            player.open("#" + self.link.split("#")[1]).press("join").tap(name)
            referee.press("admit")
        referee.tap("Play")

    def play_scene(self, before_roll=None, after_roll=None, size=2):
        """A four-sided conflict, with a trouble while the players choose and one before they speak."""
        referee = self.referee.tap("Start a conflict")
        if self.scene > 1:
            referee.tap("Guardsman")
        for _ in range(5 - size):
            referee.root.get_by_label("one fewer").tap()
        referee.tap("Draw")
        first, *others = self.players.values()
        for player in self.players.values():
            expect(player.root.locator("h2")).to_have_text("Your draw", timeout=90_000)
        first.press("settle")
        if before_roll:
            before_roll()
        for player in others:
            player.press("settle")
        expect(referee.root).to_contain_text("every phone has chosen", timeout=90_000)
        referee.press("roll")
        if after_roll:
            after_roll()
        referee = self.referee  # who may have moved to another device
        while not referee.has("form[data-action=finish]"):
            self._take_turn()
        referee.tap("End the conflict")

    def end_scene(self):
        referee = self.referee.tap("End the scene")
        for player in self.players.values():
            player.press("choose-die")
        referee.root.locator("button.primary[data-action=end-scene]").tap(timeout=90_000)
        self.scene += 1
        for guest in (*self.players.values(), self.screen):
            expect(guest.root.locator("h2", has_text="Scene")).to_have_text(
                f"Scene {self.scene}", timeout=90_000
            )
        sacks = self.sacks(referee)
        assert self.sacks(self.screen) == sacks
        assert [self.sacks(player)[0] for player in self.players.values()] == sacks

    def sacks(self, table):
        return table.root.locator("p.sack").evaluate_all(_SACKS)

    def _take_turn(self):
        step = self.referee.root.locator(".turn, .asking, form[data-action=finish]").first
        before = step.inner_text()
        who = re.search("|".join([*NAMES, "Guardsman"]), before)[0]
        table = self.players.get(who, self.referee)
        if "speaks" in before and table is not self.referee:
            expect(table.root.locator(".turn")).to_contain_text(before.split(",")[0], timeout=90_000)
            table.root.locator("textarea").fill(f"{who} speaks of winter.")
        text = self.referee.text
        table.press("speak" if "speaks" in before else "place-ice")
        expect(self.referee.root.locator(".table")).not_to_have_text(
            text, use_inner_text=True, timeout=90_000
        )
