"""The character sheet. Each of its four tabs has a module of its own."""

from dataclasses import replace

from pyice.dice import Dice
from pyice.icon.character import Character
from pyice.icon.ready_made import READY_MADE
from pyice.screens.icon import acting, clock_faces, fighting, making, status
from pyice.screens.sheets.frame import sheet_frame
from pyice.share.icon.sheets import SHEET_FILE, Desk, Sheet
from pyice.widgets.documents.state import DocumentType
from pyice.widgets.documents.widget import document_widget
from pyice.widgets.html import Html, join
from pyice.widgets.widget import Tap


def _edit(sheet: Sheet, tab: str, tap: Tap, dice: Dice) -> tuple[Sheet, str]:
    if tap.name in clock_faces.ACTIONS:
        clocks, said = clock_faces.edited(sheet.character.clocks, tap)
        return replace(sheet, character=replace(sheet.character, clocks=clocks)), said
    if tab == "act":
        return acting.edited(sheet, tap, dice)
    if tab == "combat":
        return fighting.edited(sheet, tap, dice)
    edited = status.edited if tab == "status" else making.edited
    character, said = edited(sheet.character, tap)
    return replace(sheet, character=character), said


def _view(sheet: Sheet, tab: str) -> Html:
    character = sheet.character
    if tab == "edit":
        return join(making.view(character))
    if tab == "status":
        return join(status.view(character))
    return join(acting.view(sheet) if tab == "act" else fighting.view(sheet))


def _undone(earlier: Sheet, now: Sheet) -> Sheet:
    used = earlier if earlier.desk.rolls == now.desk.rolls else now
    return Sheet(earlier.character, now.desk, used.strained, used.ticked)


KIND = DocumentType(
    "icon-sheet",
    "ICON character sheet",
    "sheet",
    SHEET_FILE,
    Sheet(READY_MADE, Desk(3)),
    Sheet(Character()),
    lambda sheet: sheet.character.name,
    _edit,
    _view,
    _undone,
    (("act", "Act"), ("status", "Status"), ("combat", "Combat"), ("edit", "Edit")),
    "edit",
    "end-session",
)
WIDGET = document_widget(KIND, sheet_frame)
