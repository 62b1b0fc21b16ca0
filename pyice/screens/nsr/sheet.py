"""The character sheet: rolling from any aspect, stress, and lost ranks."""

import sys
from dataclasses import replace
from typing import Any, ClassVar

from pyice.nsr.character import Character
from pyice.nsr.creation import READY_MADE, creation_faults
from pyice.nsr.party import NsrMember, NsrParty, NsrRolled
from pyice.nsr.party_moves import LeaveOut, MakeRoll
from pyice.nsr.roll import Check, Roll
from pyice.nsr.wording import roll_sentence
from pyice.screens.nsr import checks
from pyice.screens.nsr import making as sheet_making
from pyice.screens.nsr.character_view import CHANGES, aspect_name, stress_view, written_view
from pyice.screens.party.editor import editor_for, fields_view
from pyice.screens.party.member import amending
from pyice.screens.party.moves import roll, take
from pyice.screens.sheets.page import compact_widget
from pyice.screens.sheets.parts import REREAD, noted, past_rolls, roll_panel, share_roll
from pyice.screens.sheets.state import HER_KEY, CompactTable, log_format_of, rolls_after
from pyice.share.nsr.party import FORMAT
from pyice.share.nsr.sheets import SHEET_FILE, Logged, Sheet
from pyice.widgets.controls import actions, chip, hint, tick_box
from pyice.widgets.html import Child, h
from pyice.widgets.shell.router import Screen
from pyice.widgets.typed_faces import roll_form
from pyice.widgets.widget import Tap


class SheetTable(CompactTable[NsrParty]):
    kind, noun, file, form = "nsr-sheet", "sheet", SHEET_FILE, FORMAT
    log_format = log_format_of(FORMAT, "nsr-sheet", "sheet")
    example, blank_record = Sheet(READY_MADE, 4), Sheet(Character())
    tabs, tab_labels, blank_tab = ("play", "editor"), ("Play", "Edit"), "editor"
    making: ClassVar[Any] = sheet_making

    def name_of(self, record: Sheet) -> str:
        return record.character.name

    def party_of(self, record: Sheet) -> NsrParty:
        rolls = [NsrRolled(HER_KEY, latest.what, False, 0, latest.roll) for latest in record.rolls[:1]]
        return NsrParty(players=(NsrMember(record.character, HER_KEY),), rolls=tuple(rolls))

    def in_step(self, move: Any, is_undone: bool) -> Sheet:
        sheet: Sheet = self.record
        character, rolled = self.game.players[0].character, self.game.roll_of(HER_KEY)

        def made() -> Logged:
            return Logged(aspect_name(character.aspect(move.aspect)), self.game.rolls[0].roll)

        rolls = rolls_after(sheet.rolls, move, is_undone, made)
        if isinstance(move, MakeRoll):
            sheet = replace(sheet, showing=not is_undone)
        if rolled and rolls and rolled.roll.faces == rolls[0].roll.faces:
            rolls = (replace(rolls[0], roll=rolled.roll), *rolls[1:])
        else:
            sheet = replace(sheet, showing=False)
        aspect = min(sheet.aspect, len(character.aspects) - 1)
        return replace(sheet, character=character, rolls=rolls, aspect=aspect)


def _check(sheet: Sheet) -> Check:
    rank = "elite" if sheet.excels else sheet.character.aspect(sheet.aspect).current
    return replace(sheet.check, rank=rank)


def on_table(sheet: Sheet) -> Roll | None:
    """The latest roll, read on the present terms. The list of rolls keeps it as it was made."""
    return sheet.rolls[0].roll.reread(_check(sheet)) if sheet.showing and sheet.rolls else None


def _with_terms(table: SheetTable, sheet: Sheet) -> SheetTable:
    """A roll stays on the table until its dice change."""
    sheet = replace(sheet, showing=sheet.showing and _check(table.record).has_dice_of(_check(sheet)))
    made = on_table(sheet)
    return table.setting(sheet, roll_sentence(made) if made else checks.odds_sentence(_check(sheet)))


def on_aspect(table: SheetTable, tap: Tap) -> SheetTable:
    return _with_terms(table, replace(table.record, aspect=tap.number, excels=False, showing=False))


def on_excels(table: SheetTable, tap: Tap) -> SheetTable:
    return _with_terms(table, replace(table.record, excels=bool(tap.text)))


def on_dial(table: SheetTable, tap: Tap) -> SheetTable:
    return _with_terms(table, replace(table.record, check=checks.adjusted(table.record.check, tap)))


def on_roll(table: SheetTable, tap: Tap) -> SheetTable:
    sheet = table.record
    return roll(table, tap, MakeRoll(HER_KEY, (), False, sheet.check, sheet.aspect, sheet.excels))


def on_drop(table: SheetTable, tap: Tap) -> SheetTable:
    table = take(table, tap, LeaveOut(HER_KEY, tap.number))
    said = roll_sentence(table.game.rolls[0].roll.reread(_check(table.record)))
    return replace(table, news=table.news[:1], say=said)


def play_screen(table: SheetTable) -> Child:
    sheet: Sheet = table.record
    character = sheet.character
    labels = [noted(aspect_name(aspect), aspect.current + " ↓" * aspect.lost) for aspect in character.aspects]
    aspects = [chip(label, "aspect", place, place == sheet.aspect) for place, label in enumerate(labels)]
    features = [feature for feature in character.features if feature.text]
    passive = sheet.excels or any(feature.kind == "passive" for feature in features)
    check = _check(sheet)
    made = on_table(sheet)
    note = checks.outlook(check, made is not None) or (REREAD if made != sheet.rolls[0].roll else "")
    faults = len(creation_faults(character))
    return [
        roll_panel(
            h("div.aspects", aspects, role="group", aria_label="Aspect to roll"),
            checks.difficulty_dial(check, shown=False),
            checks.status_chips(check),
            checks.tray_view(check, made, note=note),
            roll_form(f"Roll {aspect_name(character.aspect(sheet.aspect))}", check.roll),
        ),
        checks.bonus_chips(check),
        tick_box("Elite, by a passive feature", "excels", "", sheet.excels) if passive else None,
        checks.odds_view(check),
        actions(share_roll(made is not None)),
        hint(f"Creation rules still to meet: {faults}. See Edit.") if faults else None,
        stress_view(character),
        written_view(character),
        past_rolls([f"{past.what}: {roll_sentence(past.roll)}" for past in sheet.rolls]),
    ]


_PLAY_TAPS = {
    "aspect": on_aspect,
    "excels": on_excels,
    "roll": on_roll,
    "drop": on_drop,
    **dict.fromkeys(checks.DIALS, on_dial),
    **amending(CHANGES),
}
SCREENS = {"play": Screen(play_screen, taps=_PLAY_TAPS), "editor": editor_for(sheet_making, fields_view)}
WIDGET = compact_widget("Icy NSR character sheet", SheetTable(), sys.modules[__name__])
