"""What a screen reader says after each of a conflict's taps."""

from pyice.ice.conflict import Conflict
from pyice.screens.ice.parts.hands import hand_sentences
from pyice.screens.ice.parts.leaves import leaves_sentence, warning_sentences
from pyice.screens.ice.parts.put_back import draw_sentence, keeping_sentence
from pyice.screens.ice.parts.statements import order_sentences, statement_sentence
from pyice.widgets.widget import Tap


def move_sentences(conflict: Conflict, tap: Tap, hidden: tuple[int, ...] = ()) -> str:
    """For a screen reader: where a move has left the conflict. It tells nothing of `hidden` seats' sacks."""
    if tap.name in ("put-back", "pick"):
        seat, index = tap.numbers
        dice = conflict.conflictees[seat]
        turned = f"Die {index + 1} is {dice.drawn[index]}." if tap.name == "pick" else ""
        left = "" if seat in hidden else leaves_sentence(dice, conflict.options)
        warned = warning_sentences(dice, conflict.options, seat in hidden)
        return " ".join([said for said in (turned, keeping_sentence(dice), left, warned) if said])
    if tap.name == "declare-ice":
        word = tap.value.partition(":")[2]
        return f"The Ice will join {word}." if word else "The Ice will be placed after the roll."
    if conflict.step == "draw":
        return ""
    if conflict.step == "put-back":
        told = []
        for seat, dice in enumerate(conflict.conflictees):
            told += [draw_sentence(dice), warning_sentences(dice, conflict.options, seat in hidden)]
        return " ".join([said for said in told if said])
    if conflict.placing is not None:
        hands = conflict.hands if tap.name != "place-ice" else ()
        return " ".join([*map(hand_sentences, hands), f"{conflict.hands[conflict.placing].name} places Ice."])
    if not conflict.spoken:
        return order_sentences(conflict.order)
    due = conflict.next_statement
    return f"Next: {statement_sentence(due)}" if due else "Every statement is made. The referee narrates."
