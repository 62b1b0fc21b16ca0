"""A table's clocks, with an action roll whose effect ticks them."""

from dataclasses import replace

from pyice import limits
from pyice.dice import Dice
from pyice.icon.clock import Clock
from pyice.share.icon_layouts import Throw
from pyice.share.icon_sheets import CLOCKS_FILE, Clocks
from pyice.widgets.controls import field
from pyice.widgets.html import Html, join
from pyice.widgets.icon import clock_faces, desks, terms, throws
from pyice.widgets.sheets.parts import part
from pyice.widgets.sheets.sheet_widget import sheet_widget
from pyice.widgets.sheets.shelf import Stationery
from pyice.widgets.widget import Action


def _edit(board: Clocks, tab: str, action: Action, dice: Dice) -> tuple[Clocks, str]:
    if action.name == "name":
        return replace(board, name=action.text), ""
    if action.name in clock_faces.ACTIONS:
        clocks, said = clock_faces.edited(board.clocks, action)
        return replace(board, clocks=clocks), said
    if action.name == "tick-roll":
        segments = desks.unused_roll(board.desk, board.ticked).segments
        clocks, said = clock_faces.ticked(board.clocks, action.number, segments)
        return replace(board, clocks=clocks, ticked=True), said
    if action.name == "roll":
        desk, said = desks.rolled(board.desk, board.desk.action, dice)
        return replace(board, desk=desk, ticked=False), said
    desk = replace(board.desk, action=terms.adjusted_action(board.desk.action, action), showing=False)
    return replace(board, desk=desk), throws.sentence(Throw(desk.action))


def _view(board: Clocks, tab: str) -> Html:
    desk, roll = board.desk, desks.action_roll(board.desk)
    name = field("Name of this game", "game", board.name, data_action="name", maxlength=limits.NAME_LENGTH)
    return join(
        clock_faces.view(board.clocks, name),
        part("Roll to fill a clock", terms.controls(desk.action)),
        throws.view(desk.action, desk.latest),
        clock_faces.offers(board.clocks, roll.segments if roll and not board.ticked else 0),
        desks.log(desk),
    )


def _undone(earlier: Clocks, now: Clocks) -> Clocks:
    same_roll = earlier.desk.rolls == now.desk.rolls
    return replace(earlier, desk=now.desk, ticked=(earlier if same_roll else now).ticked)


KIND = Stationery(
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
WIDGET = sheet_widget(KIND)
