"""Habits: ways to make a player's choices for her, when she asks for that."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from pyice.checks import expect, shown
from pyice.dice import Dice, check_dice
from pyice.errors import RuleError
from pyice.ice.conflict import Conflict
from pyice.ice.groups import Hand
from pyice.ice.kinds import BLACK, ICE

Habit: TypeAlias = Literal["roll-everything", "put-back-singletons"]

HABITS: tuple[tuple[Habit, str], ...] = (
    ("roll-everything", "Roll everything"),
    ("put-back-singletons", "Put back singletons"),
)


def dice_to_put_back(drawn: Sequence[str], habit: Habit) -> tuple[int, ...]:
    """The indexes that a habit puts back. A hand of nothing but singletons keeps one, so as to speak."""
    if habit == "roll-everything":
        return ()
    if habit != "put-back-singletons":
        raise RuleError(f"There is no habit called {shown(habit)}.")
    own = [at for at, kind in enumerate(drawn) if kind not in (ICE, BLACK)]
    singletons = [at for at in own if drawn.count(drawn[at]) == 1]
    return tuple(singletons[1:] if singletons == own else singletons)


def largest_group(hand: Hand) -> str:
    """Where the next Ice die reaches furthest: the largest group, and of those the one it delays least."""
    face = hand.loose_ice[0]
    return min(hand.groups, key=lambda group: (-group.size, max(0, face - group.number))).characteristic


def place_all_ice(conflict: Conflict) -> Conflict:
    """Put every loose Ice die on its owner's largest group."""
    while conflict.placing is not None:
        conflict = conflict.place_ice(conflict.placing, largest_group(conflict.hands[conflict.placing]))
    return conflict


def play_out(conflict: Conflict, dice: Dice, habit: Habit = "roll-everything") -> Conflict:
    """Take a conflict up to its first statement. Choices already made stand; a habit makes the rest."""
    expect(conflict, Conflict, "a Conflict")
    check_dice(dice)
    dice_to_put_back((), habit)  # an unknown habit is refused before any die is drawn
    if conflict.step == "draw":
        conflict = conflict.draw(dice)
    if conflict.step == "put-back":
        for seat, conflictee in enumerate(conflict.conflictees):
            # A mook has no sack to save dice for.
            if conflictee.sack is not None and not conflictee.put_back:
                conflict = conflict.put_back(seat, dice_to_put_back(conflictee.drawn, habit))
        conflict = conflict.roll(dice)
    return place_all_ice(conflict)
