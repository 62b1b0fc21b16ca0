"""What a conflict leaves behind: lighter sacks, black dice, and whoever felt the Ice."""

from pyice.ice.conflict import Conflict
from pyice.ice.sense import felt_sentence
from pyice.screens.ice.parts.dice import legend_of, name
from pyice.screens.ice.parts.sacks import sack_view
from pyice.text import counted, listed
from pyice.widgets.controls import warning
from pyice.widgets.html import Html, h


def aftermath_view(conflict: Conflict, hidden: tuple[int, ...] = ()) -> Html:
    """Each sack afterwards, but for the `hidden` seats', then stone and the Sense."""
    sacks = [
        h(
            "div.stack.tight",
            h("p", name(seat.name), "'s sack now"),
            sack_view(after, seat.sack, legend_of(seat.who)),
        )
        for at, (seat, after) in enumerate(zip(conflict.conflictees, conflict.sacks_after))
        if after is not None and at not in hidden
    ]
    names = [conflict.conflictees[at].name for at in conflict.turning_to_stone if at not in hidden]
    stone = [warning(name(who), " turns to stone. The player tells how, undoing nothing.") for who in names]
    return h("div.stack", sacks, stone, h("p", sense_sentence(conflict)))


def sense_sentence(conflict: Conflict) -> str:
    if conflict.sense is None:
        return "No Ice was rolled, so the Sense feels nothing."
    users = listed([f"{hand.name} {hand.ice}" for hand in conflict.hands if hand.ice])
    return f"{counted(conflict.ice_rolled, 'shard')} used ({users}). {felt_sentence(conflict.sense)}"
