"""What a screen reader says after each of a conflict's taps."""

from pyice.ice.conflict import Conflict
from pyice.widgets.ice.parts.hands import hand_sentences
from pyice.widgets.ice.parts.put_back import draw_sentence, keeping_sentence
from pyice.widgets.ice.parts.statements import order_sentences, statement_sentence
from pyice.widgets.widget import Tap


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
