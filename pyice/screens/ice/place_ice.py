"""Placing Ice on a group, and seeing what it buys and what it delays."""

from collections.abc import Mapping
from dataclasses import dataclass

from pyice.checks import whole
from pyice.dice import Dice, ScriptedDice
from pyice.ice.groups import Hand, gather
from pyice.ice.kinds import ICE
from pyice.ice.order import speaking_order
from pyice.screens.ice.parts.dice import hand_legend
from pyice.screens.ice.parts.hands import hand_sentences
from pyice.screens.ice.parts.place_ice import placing_view
from pyice.screens.ice.parts.statements import order_view
from pyice.widgets.controls import actions, button, chip, chips, primary
from pyice.widgets.html import Html, h, join
from pyice.widgets.widget import Tap, Widget

# Draws that leave a choice to make, by the number of shards in them.
_DRAWS = (("Sword", "Sword", "Oath", "Grief", ICE), ("Sword", "Sword", "Grief", ICE, ICE))


@dataclass(frozen=True)
class Placing:
    """A hand as it was rolled, and as it is now."""

    rolled: Hand
    hand: Hand


def start(options: Mapping[str, str]) -> Placing:
    return _rolled(1, ScriptedDice([2, 5, 1, 4, 4]))


def _rolled(shards: int, dice: Dice) -> Placing:
    kinds = _DRAWS[whole(shards, "The number of shards", 1, len(_DRAWS)) - 1]
    hand = gather("Brand", [(kind, dice.roll()) for kind in kinds])
    return Placing(hand, hand)


def update(state: Placing, tap: Tap, dice: Dice) -> Placing:
    if tap.name == "place-ice":
        return Placing(state.rolled, state.hand.place_ice(tap.value))
    if tap.name == "take-back":
        return Placing(state.rolled, state.rolled)
    if tap.name == "roll":
        return _rolled(tap.number, dice)
    raise tap.unknown()


def view(state: Placing) -> Html:
    hand, legend = state.hand, hand_legend(state.hand)
    if hand.must_place_ice:
        body = placing_view(hand, legend)
    else:
        order = order_view(speaking_order([hand]), [legend])
        body = join(h("p.lead", f"{hand.name} now has these to say."), order)
    undo = None
    if hand != state.rolled:
        undo = actions((button if hand.must_place_ice else primary)("Place it differently", "take-back"))
    again = chips("Roll a new hand with", chip("One Ice die", "roll", 1), chip("Two", "roll", 2))
    return join(body, undo, again)


def announce(state: Placing, tap: Tap) -> str:
    return hand_sentences(state.hand)


WIDGET = Widget("place-ice", "Place Ice", start, update, view, announce)
