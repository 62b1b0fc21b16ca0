"""Whether a learner has read the dice rightly and, if not, where she went astray."""

from collections.abc import Sequence
from dataclasses import dataclass

from pyice.errors import RuleError
from pyice.ice.groups import Group, Hand
from pyice.ice.order import FirstConflictee, Rung, SpeakingOrder
from pyice.ice.scope import scope_of
from pyice.text import counted, listed


@dataclass(frozen=True)
class Verdict:
    """An answer judged. `reason` is about this answer in particular, and is ready to show."""

    right: bool
    reason: str


def dice_in(group: Group) -> str:
    """A group's size in words."""
    return counted(group.size, "die", "dice") + (", counting the Ice" if group.ice else "")


def judge_count(hand: Hand, guess: int) -> Verdict:
    """How many statements does this hand make?"""
    words = [group.characteristic for group in hand.groups]
    if guess == len(words):
        return Verdict(True, f"One for each colour: {listed(words)}.")
    if guess == hand.size:
        return Verdict(False, "That is the number of dice. All the dice of one colour share one statement.")
    if hand.ice and guess == len(words) + 1:
        return Verdict(False, "Ice makes no statement of its own. It joins another group.")
    lone = [group.characteristic for group in hand.groups if len(group.faces) == 1]
    if guess > len(words):
        return Verdict(False, "Too many. A colour is never split, whatever its dice show.")
    return Verdict(False, f"Too few. Every colour speaks{f', even {lone[0]} with one die' if lone else ''}.")


def judge_number(group: Group, guess: int) -> Verdict:
    """What is this group's number?"""
    word, faces = group.characteristic, group.faces + group.ice
    if guess == group.number:
        highest = "the Ice, showing" if group.number > max(group.faces) else "a"
        return Verdict(True, f"The highest die in the {word} group is {highest} {guess}.")
    if guess == max(group.faces):
        return Verdict(False, f"That would be so without the Ice, but the Ice is one of {word}’s dice now.")
    if guess in faces:
        return Verdict(False, f"The {word} group has a {guess}, but only its highest die counts.")
    if guess == sum(faces):
        return Verdict(False, "That is the total, and faces are never added. Look for the highest die.")
    if guess == group.size:
        return Verdict(False, "That is how many dice it has, which sets its scope. Look for the highest die.")
    return Verdict(False, f"No die in the {word} group shows {guess}. Look for its highest die.")


def judge_reach(group: Group, guess: int) -> Verdict:
    """How far may this group's statement reach? `guess` is the size of a scope."""
    if guess == group.scope.size:
        return Verdict(True, f"{group.characteristic} has {dice_in(group)}. The faces make no difference.")
    takes = f"That is the scope of {counted(scope_of(guess).size, 'die', 'dice')}."
    if group.ice and guess == len(group.faces):
        return Verdict(False, f"{takes} Ice counts as one of the group’s dice too.")
    if guess == group.number:
        return Verdict(
            False, f"{takes} The {guess} showing says when it speaks. For how far, count the dice."
        )
    return Verdict(False, f"{takes} This group has {'more' if group.size > guess else 'fewer'}.")


def judge_opening(order: SpeakingOrder, seat: int, group: Group) -> Verdict:
    """Could this group make the first statement?"""
    opening, word = order.statements[0], group.characteristic
    if group.number == opening.group.number:
        if seat != opening.seat:
            return Verdict(False, order.reason)
        return Verdict(True, f"{word} is a {group.number}-group, and no group has a lower number.")
    if min(group.faces + group.ice) <= opening.group.number:
        return Verdict(
            False,
            f"{word} has a {min(group.faces + group.ice)} in it, but its highest die makes it a "
            f"{group.number}-group. The lowest number speaks first.",
        )
    return Verdict(
        False, f"{word} is a {group.number}-group, and has to wait. The lowest number speaks first."
    )


def judge_first(first: FirstConflictee, hands: Sequence[Hand], seat: int) -> Verdict:
    """Is this seat the first conflictee? If not, the reason is the rung on which it dropped out."""
    if seat == first.seat:
        return Verdict(True, first.reason)
    for at, rung in enumerate(first.rungs):
        if seat not in rung.leaders and seat in dict(rung.scores):
            was_level = any(score for earlier in first.rungs[:at] for _, score in earlier.scores)
            return Verdict(False, _dropping_out(rung, hands[seat], dict(rung.scores)[seat], was_level))
    raise RuleError("Nobody is sitting in that seat.")


def _dropping_out(rung: Rung, hand: Hand, score: int, was_level: bool) -> str:
    name, number = hand.name, rung.number
    if rung.test == "seat":
        return (
            f"{name} ties on every rung, so seats decide. Count clockwise from the initiator’s left, with "
            "the initiator last: somebody else in the tie comes sooner."
        )
    best = max([other for _, other in rung.scores])
    if rung.test == "largest":
        return (
            f"{name} ties for the most {number}-groups, so size decides. {name}’s largest has "
            f"{counted(score, 'die', 'dice')}, and a rival’s has {best}."
        )
    held = f"{_spelt(score)} {number}-group{'s' if score > 1 else ''}"
    opening = f"{name} stays in the tie until the {number}s, but has" if was_level else f"{name} has"
    reason = f"{opening} {held}, and a rival has {_spelt(best)}."
    for group in hand.groups:
        if group.number != number and number in group.faces + group.ice:
            return f"{reason} The {number} in {group.characteristic} is not that group’s highest die."
    return reason if was_level or score else f"{reason} The lowest number speaks first."


def _spelt(count: int) -> str:
    """In words, as "2 2-groups" is hard to read."""
    return ("no", "one", "two", "three", "four", "five")[count] if count <= 5 else str(count)
