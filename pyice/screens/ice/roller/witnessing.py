"""The roller's fold in which a dice bot witnesses a throw."""

from pyice.errors import RuleError
from pyice.ice.table.chance import next_set_up
from pyice.ice.witness import BOTH, SetUp
from pyice.screens.ice.board.witnessing import asking_view, comparing_view
from pyice.screens.ice.roller.state import Roller, game_of
from pyice.widgets import controls as ui
from pyice.widgets.html import Child


def set_up_of(state: Roller, throw: str) -> SetUp:
    return next_set_up(state.game or game_of(state.seating), {}, throw == BOTH)


def witness_view(state: Roller) -> Child:
    conflict = state.conflict
    compared = comparing_view(conflict, state.game.witness) if conflict and state.game else None
    if conflict and conflict.step != "put-back":
        return compared
    try:
        set_up = set_up_of(state, BOTH if state.at_once else "")
    except RuleError:
        return None  # these seats cannot draw, as Draw will say
    ways = [
        ui.chip("Step by step", "at-once", "", not state.at_once),
        ui.chip("Roll everything", "at-once", "on", state.at_once),
    ]
    before = ui.hint("Put dice back first: that changes the code.") if conflict else ui.chips("How?", ways)
    asking = asking_view(set_up, ui.submit("Use these numbers"))
    return [ui.disclosure("Let a dice bot witness it", before, asking), compared]
