"""The board in the roller, with the buttons that lead on from it."""

from pyice.ice.options import OPTION_LABELS
from pyice.screens.ice.board.board import Board, board_view
from pyice.screens.ice.board.typed_faces import roll_button
from pyice.screens.ice.roller.state import Roller
from pyice.widgets.controls import actions, button, hint, primary, quiet
from pyice.widgets.html import Child

_BUTTONS = {
    "put-back": roll_button(),
    "place-ice": button("Put all Ice on the largest groups", "place-all"),
    "done": primary("Go on with these sacks", "go-on"),
}


def conflict_view(state: Roller) -> Child:
    conflict = state.seat.game.under_way()
    buttons = actions(_BUTTONS.get(conflict.step), quiet("Start over", "start-over"))
    options = [label for option, label in OPTION_LABELS if getattr(conflict.options, option)]
    return [
        board_view(Board(state.seat, str(state.number), is_bare=True, dock=buttons)),
        bool(options) and hint("Table options: ", "; ".join(options), "."),
    ]
