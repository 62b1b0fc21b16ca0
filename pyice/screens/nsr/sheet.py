"""The character sheet: rolling from any aspect, stress, and lost ranks."""

from dataclasses import replace

from pyice.dice import Dice
from pyice.limits import ROLLS_KEPT
from pyice.nsr.character import Character
from pyice.nsr.creation import READY_MADE, creation_faults
from pyice.nsr.roll import Check, Roll
from pyice.nsr.wording import roll_sentence
from pyice.screens.nsr import checks, making
from pyice.screens.nsr.character_view import apply_sheet_tap, aspect_name, stress_view, written_view
from pyice.screens.sheets.frame import sheet_frame
from pyice.screens.sheets.parts import REREAD, noted, past_rolls, roll_panel, share_roll
from pyice.share.nsr.sheets import SHEET_FILE, Logged, Sheet
from pyice.widgets.controls import (
    actions,
    chip,
    hint,
    tick_box,
)
from pyice.widgets.documents.state import DocumentType
from pyice.widgets.documents.widget import document_widget
from pyice.widgets.html import Html, h, join
from pyice.widgets.typed_faces import roll_form
from pyice.widgets.widget import Tap


def _check(sheet: Sheet) -> Check:
    rank = "elite" if sheet.excels else sheet.character.aspect(sheet.aspect).current
    return replace(sheet.check, rank=rank)


def on_table(sheet: Sheet) -> Roll | None:
    """The latest roll, read on the present terms. The list of rolls keeps it as it was made."""
    return sheet.rolls[0].roll.reread(_check(sheet)) if sheet.showing and sheet.rolls else None


def _with_character(sheet: Sheet, character: Character) -> Sheet:
    return replace(sheet, character=character, aspect=min(sheet.aspect, len(character.aspects) - 1))


def _edit(sheet: Sheet, tab: str, tap: Tap, dice: Dice) -> tuple[Sheet, str]:
    name = tap.name
    if name == "roll":
        logged = Logged(
            aspect_name(sheet.character.aspect(sheet.aspect)), checks.rolled(_check(sheet), tap, dice)
        )
        rolls = (logged, *sheet.rolls)[:ROLLS_KEPT]
        return replace(sheet, rolls=rolls, showing=True), roll_sentence(logged.roll)
    if name == "drop" and sheet.rolls:
        logged = replace(sheet.rolls[0], roll=sheet.rolls[0].roll.dropping(tap.number))
        sheet = replace(sheet, rolls=(logged, *sheet.rolls[1:]))
        return sheet, roll_sentence(on_table(sheet) or logged.roll)
    before = _check(sheet)
    if name == "aspect":
        sheet = replace(sheet, aspect=tap.number, excels=False, showing=False)
    elif name == "excels":
        sheet = replace(sheet, excels=bool(tap.text))
    elif name in checks.DIALS:
        sheet = replace(sheet, check=checks.adjusted(sheet.check, tap))
    else:
        character, said = apply_sheet_tap(sheet.character, tap)
        return _with_character(sheet, character), said
    sheet = replace(sheet, showing=sheet.showing and before.has_dice_of(_check(sheet)))
    roll = on_table(sheet)
    return sheet, roll_sentence(roll) if roll else checks.odds_sentence(_check(sheet))


def _view(sheet: Sheet, tab: str) -> Html:
    character = sheet.character
    if tab == "edit":
        return join(making.view(character))
    labels = [noted(aspect_name(aspect), aspect.current + " ↓" * aspect.lost) for aspect in character.aspects]
    aspects = [chip(label, "aspect", place, place == sheet.aspect) for place, label in enumerate(labels)]
    features = [feature for feature in character.features if feature.text]
    passive = sheet.excels or any(feature.kind == "passive" for feature in features)
    check = _check(sheet)
    roll = on_table(sheet)
    note = checks.outlook(check, roll is not None) or (REREAD if roll != sheet.rolls[0].roll else "")
    faults = len(creation_faults(character))
    return join(
        roll_panel(
            h("div.aspects", aspects, role="group", aria_label="Aspect to roll"),
            checks.difficulty_dial(check, shown=False),
            checks.status_chips(check),
            checks.tray_view(check, roll, note=note),
            roll_form(f"Roll {aspect_name(character.aspect(sheet.aspect))}", check.roll),
        ),
        checks.bonus_chips(check),
        tick_box("Elite, by a passive feature", "excels", "", sheet.excels) if passive else None,
        checks.odds_view(check),
        actions(share_roll(roll is not None)),
        hint(f"Creation rules still to meet: {faults}. See Edit.") if faults else None,
        stress_view(character),
        written_view(character),
        past_rolls([f"{one.what}: {roll_sentence(one.roll)}" for one in sheet.rolls]),
    )


KIND = DocumentType(
    "nsr-sheet",
    "Icy NSR character sheet",
    "sheet",
    SHEET_FILE,
    Sheet(READY_MADE, 4),
    Sheet(Character()),
    lambda sheet: sheet.character.name,
    _edit,
    _view,
    lambda earlier, now: _with_character(now, earlier.character),
    (("play", "Play"), ("edit", "Edit")),
    "edit",
)
WIDGET = document_widget(KIND, sheet_frame)
