"""The home page's widget: a whole conflict in one tap."""

from collections.abc import Mapping

from pyice.dice import Dice
from pyice.ice.conflict import Conflict
from pyice.ice.habits import play_out
from pyice.ice.kinds import BLACK
from pyice.text import listed
from pyice.widgets.controls import actions, hint, primary
from pyice.widgets.html import Html, h, join
from pyice.widgets.ice.examples import quarrel
from pyice.widgets.ice.parts.dice import conflict_legends
from pyice.widgets.ice.parts.statements import order_sentences, order_view
from pyice.widgets.widget import Tap, Widget


def start(options: Mapping[str, str]) -> Conflict:
    return quarrel()


def update(conflict: Conflict, tap: Tap, dice: Dice) -> Conflict:
    if tap.name != "roll":
        raise tap.unknown()
    return play_out(Conflict.start([seat.who for seat in conflict.conflictees]), dice)


def view(conflict: Conflict) -> Html:
    unrolled = [seat.name for seat in conflict.conflictees if BLACK in seat.drawn]
    return join(
        h("p", "Wren wants the shard sunk tonight. Brand will not give it up."),
        actions(primary("Roll the conflict", "roll")),
        h("p.lead", conflict.order.reason),
        order_view(conflict.order, conflict_legends(conflict)),
        hint(
            f"Each drew {conflict.size} dice from a sack. Each colour is one thing to say. ",
            f"{listed(unrolled)} drew black, which is never rolled." if unrolled else None,
        ),
    )


def announce(conflict: Conflict, tap: Tap) -> str:
    return order_sentences(conflict.order)


WIDGET = Widget("quick-conflict", "A conflict in one tap", start, update, view, announce)
