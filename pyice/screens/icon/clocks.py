"""A table's clocks, with an action roll whose effect ticks them."""

from dataclasses import replace

from pyice.dice import Dice
from pyice.icon.clock import Clock
from pyice.screens.icon import clock_faces, roll_history, roll_view, terms
from pyice.screens.sheets.frame import sheet_frame
from pyice.screens.sheets.parts import line_field, section
from pyice.share.icon.sheets import CLOCKS_FILE, Clocks
from pyice.widgets.documents.state import DocumentType
from pyice.widgets.documents.widget import document_widget
from pyice.widgets.html import Html, join
from pyice.widgets.typed_faces import roll_form
from pyice.widgets.widget import Tap


def _edit(board: Clocks, tab: str, tap: Tap, dice: Dice) -> tuple[Clocks, str]:
    if tap.name == "name":
        return replace(board, name=tap.text), ""
    if tap.name in clock_faces.ACTIONS:
        clocks, said = clock_faces.edited(board.clocks, tap)
        return replace(board, clocks=clocks), said
    if tap.name == "tick-roll":
        segments = roll_history.unused_roll(board.desk, board.desk.action, board.ticked).segments
        clocks, said = clock_faces.ticked(board.clocks, tap.number, segments)
        return replace(board, clocks=clocks, ticked=True), said
    if tap.name == "roll":
        desk, said = roll_history.rolled(board.desk, roll_view.thrown(board.desk.action, tap, dice))
        return replace(board, desk=desk, ticked=False), said
    action = terms.adjusted(board.desk.action, tap)
    desk, said = roll_history.changed(replace(board.desk, action=action), board.desk.action, action)
    return replace(board, desk=desk), said


def _view(board: Clocks, tab: str) -> Html:
    desk, roll = board.desk, roll_history.action_roll(board.desk, board.desk.action)
    offers = clock_faces.offers(board.clocks, roll.segments if roll and not board.ticked else 0)
    return join(
        clock_faces.view(board.clocks, line_field("Name of this game", "game", board.name, "name")),
        section("Roll to fill a clock", terms.controls(desk.action)),
        roll_view.odds_view(desk.action),
        roll_history.tray(desk, desk.action, with_odds=False),
        roll_form("Roll", desk.action.roll, under=offers),
        roll_history.log(desk),
    )


def _undone(earlier: Clocks, now: Clocks) -> Clocks:
    same_roll = earlier.desk.rolls == now.desk.rolls
    return replace(earlier, desk=now.desk, ticked=(earlier if same_roll else now).ticked)


KIND = DocumentType(
    "icon-clocks",
    "ICON clocks",
    "set of clocks",
    CLOCKS_FILE,
    Clocks("", (Clock("Open the sluice", 6, 2), Clock("The warden wakes", 4, 1))),
    Clocks(),
    lambda board: board.name,
    _edit,
    _view,
    _undone,
)
WIDGET = document_widget(KIND, sheet_frame)
