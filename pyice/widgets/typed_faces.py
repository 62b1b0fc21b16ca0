"""Rolling with real dice or a dice bot, for any roll that throws a known handful.

A `roll` is whatever throws the dice, such as `check.roll`. It is tried first, to learn which they are.
"""

from collections.abc import Callable

from pyice.dice import Dice, ScriptedDice, sides_thrown
from pyice.text import dice_notation, tidy
from pyice.widgets.controls import disclosure, field, hint
from pyice.widgets.html import Child, Html, h
from pyice.widgets.on_demand import load_module

FACES = "faces"


def faces_field(roll: Callable[[Dice], object]) -> Html | None:
    """One folded field, named `FACES`. A roll of no dice has none."""
    sides = sides_thrown(roll)
    if not sides:
        return None
    return disclosure(
        "Use real dice",
        field(f"What {dice_notation(sides)} showed", FACES, inputmode="numeric", enterkeyhint="go"),
        hint("Type each face, or paste a dice bot’s answer. Then roll."),
    )


def roll_form(label: Child, roll: Callable[[Dice], object], under: Child = None) -> Html:
    """The button that rolls, whatever goes `under` it, and the field. A roll empties the field."""
    button = h("button.button.primary", label, type="submit", data_action="roll")
    # The button sends the action, also for the Enter key. A "dialog" form goes nowhere by itself.
    return h("form.roll-form.stack.tight", button, under, faces_field(roll), method="dialog")


def dice_for(text: str, dice: Dice, roll: Callable[[Dice], object]) -> Dice:
    """`dice` itself if `text` is blank, and otherwise dice that show the faces in it.

    Raises:
        NotationError: The text is not one face for each die that `roll` throws.
    """
    if not tidy(text):
        return dice
    return ScriptedDice(load_module("pyice.widgets.pasted_faces").faces_for(text, roll))
