"""The roller's screens for a conflict under way."""

from pyice.ice.conflict import Conflict
from pyice.ice.options import OPTION_LABELS
from pyice.screens.ice.board.typed_faces import TYPE_FACES, faces_form, roll_button
from pyice.screens.ice.parts.aftermath import aftermath_view
from pyice.screens.ice.parts.dice import conflict_legends
from pyice.screens.ice.parts.hands import hand_view
from pyice.screens.ice.parts.ladder import ladder_view
from pyice.screens.ice.parts.place_ice import placing_view
from pyice.screens.ice.parts.put_back import draw_view
from pyice.screens.ice.parts.queue import turn_view
from pyice.screens.ice.parts.statements import order_view
from pyice.widgets.controls import actions, button, disclosure, hint, primary, quiet
from pyice.widgets.html import Html, h, join


def conflict_view(conflict: Conflict, key: str) -> Html:
    """`key` tells this conflict's typed faces from another's."""
    if conflict.step == "put-back":
        body = _putting_back(conflict, key)
    elif conflict.placing is not None:
        body = _placing(conflict, conflict.placing)
    else:
        body = _speaking(conflict) if conflict.step == "speak" else _done(conflict)
    options = [label for option, label in OPTION_LABELS if getattr(conflict.options, option)]
    return join(body, hint("Table options: ", "; ".join(options), ".") if options else None)


def _putting_back(conflict: Conflict, key: str) -> Html:
    return join(
        h("p", "Tap any die to put it back and save it for later. Everyone decides before anyone rolls."),
        [draw_view(conflict, seat) for seat in range(len(conflict.conflictees))],
        actions(roll_button(), _leave()),
        disclosure(TYPE_FACES, faces_form(conflict, key)),
    )


def _placing(conflict: Conflict, seat: int) -> Html:
    legends, hands = conflict_legends(conflict), conflict.hands
    return join(
        placing_view(hands[seat], legends[seat], seat),
        [hand_view(hand, legends[at], at) for at, hand in enumerate(hands) if at != seat],
        actions(button("Put all Ice on the largest groups", "place-all"), _leave()),
    )


def _speaking(conflict: Conflict) -> Html:
    skip = button("Skip to the end", "finish")
    return join(turn_view(conflict), _order(conflict, len(conflict.spoken)), actions(skip, _leave()))


def _done(conflict: Conflict) -> Html:
    return join(
        h("p.speaker", "The referee narrates"),
        hint("Every statement stands. Nobody has won or lost on the dice."),
        _order(conflict, None),
        aftermath_view(conflict),
        actions(primary("Go on with these sacks", "go-on"), _leave()),
    )


def _order(conflict: Conflict, spoken: int | None) -> Html:
    order = conflict.order
    names = [seat.name for seat in conflict.conflictees]
    return join(
        h("p", order.reason),
        h("div", order_view(order, conflict_legends(conflict), spoken), data_tumble=True),
        disclosure("Why that order?", ladder_view(order.first, names)) if order.first else None,
    )


def _leave() -> Html:
    return quiet("Start over", "start-over")
