"""The actions that a conflict's parts send, as moves of the conflict, and what to announce after each."""

from pyice.checks import whole
from pyice.dice import Dice
from pyice.errors import RuleError
from pyice.ice.conflict import Conflict
from pyice.widgets.ice.parts.hands import hand_sentences
from pyice.widgets.ice.parts.put_back import draw_sentence, keeping_sentence, toggled
from pyice.widgets.ice.parts.statements import order_sentences, statement_sentence
from pyice.widgets.widget import Tap


def make_move(conflict: Conflict, tap: Tap, dice: Dice) -> Conflict:
    """Apply "draw", "put-back", "pick", "roll", "place-ice" or "speak"."""
    if tap.name == "draw":
        return conflict.draw(dice)
    if tap.name == "roll":
        return conflict.roll(dice)
    if tap.name == "speak":
        return conflict.speak(tap.value or None)
    if tap.name == "place-ice":
        if conflict.placing is None:
            raise RuleError("No Ice is waiting to be placed.")
        return conflict.place_ice(conflict.placing, tap.value)
    if tap.name not in ("put-back", "pick"):
        raise tap.unknown()
    seat, index = tap.numbers
    conflictee = conflict.conflictees[whole(seat, "The seat", 0, len(conflict.conflictees) - 1)]
    if tap.name == "put-back":
        return conflict.put_back(seat, toggled(conflictee, index))
    return conflict.pick(
        seat, [tap.text if at == index else kind for at, kind in enumerate(conflictee.drawn)]
    )


def move_sentences(conflict: Conflict, tap: Tap) -> str:
    """For a screen reader: where a move has left the conflict."""
    if tap.name in ("put-back", "pick"):
        return keeping_sentence(conflict.conflictees[tap.numbers[0]])
    if conflict.step == "draw":
        return ""
    if conflict.step == "put-back":
        return " ".join([draw_sentence(conflictee) for conflictee in conflict.conflictees])
    if conflict.placing is not None:
        hands = conflict.hands if tap.name != "place-ice" else ()
        return " ".join([*map(hand_sentences, hands), f"{conflict.hands[conflict.placing].name} places Ice."])
    if not conflict.spoken:
        return order_sentences(conflict.order)
    due = conflict.next_statement
    return f"Next: {statement_sentence(due)}" if due else "Every statement is made. The referee narrates."
