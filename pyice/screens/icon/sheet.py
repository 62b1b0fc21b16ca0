"""The character sheet. Each of its four tabs has a module of its own."""

import sys
from dataclasses import replace
from typing import Any, ClassVar

from pyice.icon.character import Character
from pyice.icon.party import IconParty
from pyice.icon.party_moves import FillClock, Rest, RollAction, TakeStrain
from pyice.icon.ready_made import READY_MADE
from pyice.play.party_dice import RollingMove
from pyice.screens.icon import acting, fighting, roll_history, status
from pyice.screens.icon import making as sheet_making
from pyice.screens.party.editor import editor_for, fields_view
from pyice.screens.party.moves import take
from pyice.screens.sheets.page import BACKUP_ADVICE, compact_widget
from pyice.screens.sheets.state import HER_KEY, CompactTable, log_format_of, rolls_after
from pyice.share.icon.layouts import Throw
from pyice.share.icon.party import FORMAT, member_of, with_member
from pyice.share.icon.sheets import SHEET_FILE, Desk, Sheet
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap


class SheetTable(CompactTable[IconParty]):
    kind, noun, file, form = "icon-sheet", "sheet", SHEET_FILE, FORMAT
    log_format = log_format_of(FORMAT, "icon-sheet", "sheet")
    example, blank_record = Sheet(READY_MADE, Desk(3)), Sheet(Character())
    tabs, tab_labels = ("play", "status", "combat", "editor"), ("Act", "Status", "Combat", "Edit")
    blank_tab = "editor"
    making: ClassVar[Any] = sheet_making

    def name_of(self, record: Sheet) -> str:
        return record.character.name

    def party_of(self, record: Sheet) -> IconParty:
        used = (TakeStrain.verb,) * record.strained + (FillClock.verb,) * record.ticked
        rolls = roll_history.party_rolls(record.desk, HER_KEY, used)
        return IconParty(players=(replace(member_of(record), key=HER_KEY),), rolls=rolls)

    def in_step(self, move: Any, is_undone: bool) -> Sheet:
        sheet, rolled = with_member(self.record, self.game.players[0]), self.game.roll_of(HER_KEY)
        is_action = isinstance(move, RollAction)

        def made() -> Throw:
            what = sheet.character.ratings[move.rating].action if is_action else ""
            return Throw(self.game.rolls[0].terms, move.faces, what)

        desk = replace(sheet.desk, rolls=rolls_after(sheet.desk.rolls, move, is_undone, made))
        if isinstance(move, RollingMove):
            desk = fighting.with_outcome(replace(desk, showing=not is_undone))
        if is_action:
            desk = replace(desk, pushed=is_undone and move.pushed, aided=False)
        if not (rolled and desk.rolls and rolled.faces == desk.rolls[0].faces):
            return replace(sheet, desk=replace(desk, showing=False))
        used = rolled.used
        return replace(sheet, desk=desk, strained=TakeStrain.verb in used, ticked=FillClock.verb in used)


def on_rest(table: SheetTable, tap: Tap) -> SheetTable:
    table = take(table, tap, Rest(tap.value))
    return table.telling(*table.news, BACKUP_ADVICE) if tap.value == "session" else table


SCREENS = {
    "play": Screen(lambda table: acting.view(table.record), taps=acting.TAPS),
    "status": Screen(lambda table: status.view(table.record.character)),
    "combat": Screen(fighting.view, taps=fighting.TAPS),
    "editor": editor_for(sheet_making, fields_view),
}
TAPS = {"rest": on_rest, **status.CHARACTER_TAPS}
WIDGET = compact_widget("ICON character sheet", SheetTable(), sys.modules[__name__])
