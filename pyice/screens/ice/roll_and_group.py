"""Rolling a draw and gathering it by colour."""

from collections.abc import Mapping

from pyice.dice import Dice, ScriptedDice
from pyice.ice.conflict import Conflict
from pyice.ice.groups import Hand
from pyice.ice.kinds import BLACK
from pyice.screens.ice.draw import draw_afresh, other_sacks
from pyice.screens.ice.examples import lone_draw
from pyice.screens.ice.parts.dice import legend_of
from pyice.screens.ice.parts.hands import hand_sentences, hand_view
from pyice.text import counted
from pyice.widgets import effects
from pyice.widgets.controls import actions, hint, primary
from pyice.widgets.html import Html, h, join
from pyice.widgets.widget import Effect, Tap, Widget


def start(options: Mapping[str, str]) -> Conflict:
    drawn = lone_draw("Wren", ["Gossip", "Gossip", "Charm", "Coin", "Coin"])
    return drawn.roll(ScriptedDice([1, 5, 2, 3, 3]))


def update(conflict: Conflict, tap: Tap, dice: Dice) -> Conflict:
    return draw_afresh(conflict, tap, "roll", dice).roll(dice)


def view(conflict: Conflict) -> Html:
    seat, hand = conflict.conflictees[0], conflict.hands[0]
    black = ": black stays out" if BLACK in seat.drawn else ""
    return join(
        actions(primary("Draw and roll", "roll")),
        hand_view(hand, legend_of(seat.who), note=f"drew {conflict.size} and rolled {hand.size}{black}"),
        h("p.lead", summary(hand)) if hand.groups else None,
        hint("A group’s highest die is its number: the round in which it speaks."),
        other_sacks(conflict),
    )


def summary(hand: Hand) -> str:
    lowest = min([group.number for group in hand.groups])
    return f"{counted(len(hand.groups), 'statement')}, starting in round {lowest}."


def announce(conflict: Conflict, tap: Tap) -> str:
    return hand_sentences(conflict.hands[0])


def _tumble(before: Conflict, after: Conflict, tap: Tap) -> list[Effect]:
    return [effects.tumble()]


WIDGET = Widget("roll-and-group", "Roll and group", start, update, view, announce, effects=_tumble)
