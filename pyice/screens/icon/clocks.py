"""A table's clocks: a party with no characters, and an action roll whose effect ticks them."""

import sys
from dataclasses import replace
from typing import Any

from pyice.icon.clock import Clock
from pyice.icon.party import IconParty
from pyice.icon.party_moves import FillClock
from pyice.icon.sheet_moves import RollAsTold
from pyice.screens.icon import clock_faces, roll_history, roll_view, terms
from pyice.screens.party.moves import roll
from pyice.screens.sheets.page import compact_widget
from pyice.screens.sheets.parts import line_field, section
from pyice.screens.sheets.state import CompactTable, log_format_of, rolls_after
from pyice.share.icon.layouts import Throw
from pyice.share.icon.party import FORMAT
from pyice.share.icon.sheets import CLOCKS_FILE, Clocks
from pyice.widgets.html import Child
from pyice.widgets.shell.router import Screen
from pyice.widgets.typed_faces import roll_form
from pyice.widgets.widget import Tap


class ClocksTable(CompactTable[IconParty]):
    kind, noun, file, tabs = "icon-clocks", "set of clocks", CLOCKS_FILE, ("play",)
    form, log_format = FORMAT, log_format_of(FORMAT, "icon-clocks", "set of clocks")
    example = Clocks("", (Clock("Open the sluice", 6, 2), Clock("The warden wakes", 4, 1)))
    blank_record = Clocks()

    def name_of(self, record: Clocks) -> str:
        return record.name

    def party_of(self, record: Clocks) -> IconParty:
        rolls = roll_history.party_rolls(record.desk, "", (FillClock.verb,) * record.ticked)
        return IconParty(clocks=record.clocks, rolls=rolls)

    def in_step(self, move: Any, is_undone: bool) -> Clocks:
        board: Clocks = self.record
        desk, rolled = board.desk, self.game.roll_of("")
        if isinstance(move, RollAsTold):
            rolls = rolls_after(desk.rolls, move, is_undone, lambda: Throw(move.told, move.faces))
            desk = replace(desk, rolls=rolls, showing=not is_undone)
        ticked = rolled is not None and FillClock.verb in rolled.used
        return replace(board, clocks=self.game.clocks, desk=desk, ticked=ticked)


def clocks_screen(table: ClocksTable) -> Child:
    board = table.record
    desk, made = board.desk, roll_history.action_roll(board.desk, board.desk.action)
    offers = clock_faces.offers(board.clocks, made.segments if made and not board.ticked else 0)
    return [
        clock_faces.view(board.clocks, line_field("Name of this game", "game", board.name, "name")),
        section("Roll to fill a clock", terms.controls(desk.action)),
        roll_view.odds_view(desk.action),
        roll_history.tray(desk, desk.action, with_odds=False),
        roll_form("Roll", desk.action.roll, under=offers),
        roll_history.log(desk),
    ]


def on_name(table: ClocksTable, tap: Tap) -> ClocksTable:
    return table.setting(replace(table.record, name=tap.text))


def on_dial(table: ClocksTable, tap: Tap) -> ClocksTable:
    desk = table.record.desk
    action = terms.adjusted(desk.action, tap)
    desk, said = roll_history.changed(replace(desk, action=action), desk.action, action)
    return table.setting(replace(table.record, desk=desk), said)


def on_roll(table: ClocksTable, tap: Tap) -> ClocksTable:
    return roll(table, tap, RollAsTold("", (), False, table.record.desk.action))


def on_tick_roll(table: ClocksTable, tap: Tap) -> ClocksTable:
    place = clock_faces.place_in(table.game.clocks, tap.value)
    return roll_history.following(table, tap, table.record.desk.action, FillClock("", place))


SCREENS = {"play": Screen(clocks_screen)}
TAPS = {
    **dict.fromkeys(("rating", "risk", "effect", "boons", "curses", "challenge", "set-up"), on_dial),
    **dict.fromkeys(clock_faces.ACTIONS, clock_faces.on_shared_clock),
    "name": on_name,
    "roll": on_roll,
    "tick-roll": on_tick_roll,
}
WIDGET = compact_widget("ICON clocks", ClocksTable(), sys.modules[__name__])
