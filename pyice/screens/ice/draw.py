"""Drawing blind and putting dice back, with what that leaves in the sack."""

from collections.abc import Mapping

from pyice.dice import Dice
from pyice.ice.conflict import Conflict
from pyice.ice.kinds import BLACK, ICE
from pyice.ice.ready_made import ready_made
from pyice.screens.ice.board.announce import move_sentences
from pyice.screens.ice.examples import lone_draw
from pyice.screens.ice.parts.dice import legend_of
from pyice.screens.ice.parts.leaves import warnings_view
from pyice.screens.ice.parts.put_back import drawn_view, tapped_die, toggled
from pyice.screens.ice.parts.sacks import ready_made_chips, sack_view
from pyice.widgets.controls import actions, disclosure, hint, primary
from pyice.widgets.html import Html, h, join
from pyice.widgets.widget import Tap, Widget


def start(options: Mapping[str, str]) -> Conflict:
    return lone_draw("Brand", ["Sword", "Sword", "Oath", ICE, BLACK]).put_back(0, [2])


def update(conflict: Conflict, tap: Tap, dice: Dice) -> Conflict:
    if tap.name == "put-back":
        return conflict.put_back(0, toggled(conflict.conflictees[0], tapped_die(conflict, tap)[1]))
    return draw_afresh(conflict, tap, "draw", dice)


def draw_afresh(conflict: Conflict, tap: Tap, again: str, dice: Dice) -> Conflict:
    """A new draw from a full sack: the same one for the action `again`, or a ready-made character's."""
    if tap.name not in (again, "ready-made"):
        raise tap.unknown()
    who = conflict.conflictees[0].who if tap.name == again else ready_made(tap.value)
    return Conflict.start([who], conflict.size).draw(dice)


def view(conflict: Conflict) -> Html:
    seat, after = conflict.conflictees[0], conflict.sacks_after[0]
    # This page has room for the whole sack, with each change spelt out.
    left = sack_view(after, seat.sack, legend_of(seat.who)) if after else None
    return join(
        hint("Tap a die to put it back, and again to keep it."),
        drawn_view(conflict, 0, warnings_view(conflict, 0)),
        h("div.card.stack.tight", h("p.label", "The sack after this roll"), left),
        actions(primary("Draw again", "draw")),
        other_sacks(conflict),
    )


def other_sacks(conflict: Conflict) -> Html:
    return disclosure("Try another sack", ready_made_chips("Character", conflict.conflictees[0].name))


WIDGET = Widget("draw", "Draw and put back", start, update, view, move_sentences)
