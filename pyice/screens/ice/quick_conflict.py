"""The home page's widget: a whole conflict in one tap, told as a story."""

from collections.abc import Mapping

from pyice.dice import Dice
from pyice.ice.conflict import Conflict
from pyice.ice.habits import play_out
from pyice.ice.kinds import BLACK
from pyice.screens.ice.examples import quarrel
from pyice.screens.ice.parts.dice import conflict_legends
from pyice.screens.ice.parts.statements import order_view, statement_sentence
from pyice.screens.ice.quarrel_statements import statement_for
from pyice.text import listed
from pyice.widgets.controls import actions, hint, primary
from pyice.widgets.html import Html, h, join
from pyice.widgets.widget import Tap, Widget


def start(options: Mapping[str, str]) -> Conflict:
    return quarrel()


def update(conflict: Conflict, tap: Tap, dice: Dice) -> Conflict:
    if tap.name != "roll":
        raise tap.unknown()
    return play_out(Conflict.start([seat.who for seat in conflict.conflictees]), dice)


def view(conflict: Conflict) -> Html:
    order = conflict.order
    unrolled = [seat.name for seat in conflict.conflictees if BLACK in seat.drawn]
    spoken = [h("p.spoken-words", f"“{statement_for(turn.group)}”") for turn in order.statements]
    number = order.first and order.first.decided_by.number
    return join(
        h("p", h("b", "An example:"), " Wren’s crew want a shard sunk, and Brand’s men will not give it up."),
        actions(primary("Roll the conflict", "roll")),
        hint(
            "Dice of one colour are a ", h("b", "group"), ", and each group buys one sentence of the story."
        ),
        order_view(order, conflict_legends(conflict), said=spoken, lead_in="may reach "),
        hint(
            f"Each drew {conflict.size} dice blind from a sack. More dice in a group reach further. ",
            f"{listed(unrolled)} drew black, which is never rolled. " if unrolled else None,
            f"A group whose highest die is {number} is a {number}-group, and speaks in round {number}."
            if number
            else "A group’s highest die is the round in which it speaks.",
        ),
        h("p.lead", order.reason),
        hint("The dice are real. These words are ours: at the table, you make up your own."),
    )


def announce(conflict: Conflict, tap: Tap) -> str:
    told = [f"{statement_sentence(turn)} “{statement_for(turn.group)}”" for turn in conflict.order.statements]
    return " ".join([conflict.order.reason, *told])


WIDGET = Widget("quick-conflict", "A conflict in one tap", start, update, view, announce)
