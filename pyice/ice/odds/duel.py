"""Exact odds of speaking first, between two sacks.

The ladder looks at the 1-groups, and on a tie forgets them and looks at the 2-groups. So the rolls on which
one shape beats another from a number upwards follow from the same count for the next number and smaller
shapes. That table is built from 6 down to 1. The sacks only say how likely each shape is.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import TypeAlias

from pyice import limits
from pyice.errors import LimitError
from pyice.ice.odds.draw import ways_to_fill
from pyice.ice.odds.steps import Steps, finish
from pyice.ice.options import DEFAULT_OPTIONS, TableOptions
from pyice.ice.sack import Sack, check_size

# The sizes of a hand's groups, largest first.
Shape: TypeAlias = tuple[int, ...]

_SIDES = 6

# What the ladder sees at one number, most groups and then the largest, as an integer that sorts alike.
Score: TypeAlias = int
# Some of a shape's groups come up with the number in hand: their score, the rolls that do it, what is left.
Split: TypeAlias = tuple[Score, int, int]


def draw_shapes(sack: Sack, size: int) -> Steps[list[tuple[Shape, int, int]]]:
    """(Shape of the characteristic dice, Ice dice, ways) for everything that can be drawn."""
    size = min(size, sack.total)
    shapes: dict[Shape, int] = {(): 1}
    for _, count in sack.characteristics:
        choices = [comb(count, taken) for taken in range(min(count, size) + 1)]
        before = list(shapes.items())
        for shape, ways in before:
            for taken in range(1, min(count, size - sum(shape)) + 1):
                at = len([dice for dice in shape if dice > taken])
                grown = (*shape[:at], taken, *shape[at:])
                shapes[grown] = shapes.get(grown, 0) + ways * choices[taken]
        yield 12 * len(before)
    fillings = [ways_to_fill(sack, size - own) for own in range(size + 1)]
    return [(shape, ice, ways * more) for shape, ways in shapes.items() for ice, more in fillings[sum(shape)]]


def hand_shapes(sack: Sack, size: int, options: TableOptions) -> Steps[dict[Shape, int]]:
    """The ways to roll each shape, when everything is rolled and all Ice joins one largest group."""
    hands: dict[Shape, int] = {}
    draws = yield from draw_shapes(sack, size)
    for shape, ice, ways in draws:
        if shape:
            shape = (shape[0] + ice, *shape[1:])
        elif ice and options.lone_ice_speaks:
            shape = (ice,)
        hands[shape] = hands.get(shape, 0) + ways
    yield 4 * len(draws)
    return hands


@dataclass(frozen=True)
class DuelOdds:
    """Who is first conflictee of two. `first`, `second` and `tie` add up to 1.

    Attributes:
        first: The chance that the sack given first speaks first.
        second: The chance that the sack given second speaks first.
        tie: The chance that the dice choose neither, which leaves it to the seats.
        both_silent: The part of `tie` in which neither has a statement to make.
    """

    first: Fraction
    second: Fraction
    tie: Fraction
    both_silent: Fraction


def duel_odds(first: Sack, second: Sack, size: int = 5, options: TableOptions = DEFAULT_OPTIONS) -> DuelOdds:
    """The exact odds of speaking first, when both roll all they draw and put all Ice on one largest group.

    The group that takes the Ice is chosen without looking at the faces.
    """
    return finish(duel_steps(first, second, size, options))


def duel_steps(first: Sack, second: Sack, size: int, options: TableOptions) -> Steps[DuelOdds]:
    """`duel_odds`, a little at a time."""
    check_duel_size(size)
    ours = yield from hand_shapes(first, size, options)
    theirs = yield from hand_shapes(second, size, options)
    return (yield from shapes_duel(ours, theirs))


def check_duel_size(size: int) -> None:
    """Refuse a draw that is too large for a duel."""
    if check_size(size) > limits.DUEL_DRAW:
        raise LimitError(f"Odds between sacks are for a draw of {limits.DUEL_DRAW} dice at most, not {size}.")


def shapes_duel(ours: dict[Shape, int], theirs: dict[Shape, int]) -> Steps[DuelOdds]:
    """The odds between two players, given the ways in which each can come to hold each shape."""
    ladder = yield from _ladder_for([*ours, *theirs])
    left, right = ladder.weighed(ours), ladder.weighed(theirs)
    wins = losses = 0
    for shape, weight in left:
        wins += weight * sum([ways * ladder.wins[shape][other] for other, ways in right])
        losses += weight * sum([ways * ladder.wins[other][shape] for other, ways in right])
        yield 4 * len(right)
    draws = sum(ours.values()) * sum(theirs.values())
    total = draws * _SIDES ** (2 * ladder.most_dice)
    return DuelOdds(
        Fraction(wins, total),
        Fraction(losses, total),
        Fraction(total - wins - losses, total),
        Fraction(ours.get((), 0) * theirs.get((), 0), draws),
    )


class _Ladder:
    """`wins[a][b]` counts the rolls of both hands on which the shape at `a` speaks before the one at `b`."""

    def __init__(self, places: dict[Shape, int], wins: list[list[int]]) -> None:
        self.places = places
        self.wins = wins
        self.most_dice = max([sum(shape) for shape in places])

    def weighed(self, hands: dict[Shape, int]) -> list[tuple[int, int]]:
        """(Place, weight) for each shape, with small hands scaled up as if they had as many rolls."""
        return [
            (self.places[shape], ways * _SIDES ** (self.most_dice - sum(shape)))
            for shape, ways in hands.items()
        ]


# The latest table. Editing a sack seldom brings a new shape, and then the answer needs no new table.
_latest: list[_Ladder] = []


def _ladder_for(needed: list[Shape]) -> Steps[_Ladder]:
    for ladder in _latest:
        if all(shape in ladder.places for shape in needed):
            return ladder
    shapes = _with_their_parts(needed)
    places = {shape: place for place, shape in enumerate(shapes)}
    parts = []
    for shape in shapes:
        parts.append([(taken, ways, places[left]) for taken, ways, left in _parts(shape)])
        yield 20 * len(parts[-1])
    wins = [[0] * len(shapes) for _ in shapes]
    for number in range(_SIDES, 0, -1):
        wins = yield from _wins_from(number, shapes, parts, wins)
    ladder = _Ladder(places, wins)
    _latest[:] = [ladder]
    return ladder


def _wins_from(
    number: int, shapes: list[Shape], parts: list[list[tuple[Shape, int, int]]], later: list[list[int]]
) -> Steps[list[list[int]]]:
    """The table for hands with no group below `number`, given the table `later` for the next number."""
    exactly = _rolls(shapes, number - 1, number)
    higher = _rolls(shapes, number, _SIDES)
    on_number = dict(zip(shapes, exactly))
    splits: list[list[Split]] = [
        [(_score(taken), ways * on_number[taken], left) for taken, ways, left in ways_to_part if higher[left]]
        for ways_to_part in parts
    ]
    scoring: dict[Score, list[tuple[int, int, int]]] = {}
    for place, ways_to_split in enumerate(splits):
        for score, rolls, left in ways_to_split:
            scoring.setdefault(score, []).append((place, rolls, left))
    yield 10 * sum([len(ways_to_split) for ways_to_split in splits])

    beaten: dict[Score, list[tuple[int, int]]] = {}
    lower = [0] * len(shapes)
    for score in sorted(scoring):
        beaten[score] = [(place, rolls) for place, rolls in enumerate(lower) if rolls]
        for place, rolls, left in scoring[score]:
            lower[place] += rolls * higher[left]
        yield len(lower) + len(scoring[score])

    wins = []
    for ways_to_split in splits:
        row, effort = [0] * len(shapes), 0
        for score, rolls, left in ways_to_split:
            outright, after_tie = rolls * higher[left], later[left]
            for other, their_rolls in beaten[score]:
                row[other] += outright * their_rolls
            # With no group left there is no tie to win.
            if shapes[left]:
                for other, their_rolls, their_left in scoring[score]:
                    row[other] += rolls * their_rolls * after_tie[their_left]
            effort += len(beaten[score]) + len(scoring[score])
        wins.append(row)
        yield effort
    return wins


def _score(groups: Shape) -> Score:
    return len(groups) * (limits.DRAW + 1) + groups[0] if groups else 0


def _rolls(shapes: list[Shape], above: int, up_to: int) -> list[int]:
    """For each shape, the rolls on which every group's number is in a range."""
    counts = []
    for shape in shapes:
        rolls = 1
        for dice in shape:
            rolls *= up_to**dice - above**dice
        counts.append(rolls)
    return counts


def _parts(shape: Shape) -> list[tuple[Shape, int, Shape]]:
    """(Groups taken, ways to choose them, groups left) for each way to part a shape in two."""
    parts: list[tuple[Shape, int, Shape]] = [((), 1, ())]
    at = 0
    while at < len(shape):
        alike = shape.count(shape[at])
        end = at + alike
        choices = [(shape[at : at + n], comb(alike, n), shape[at + n : end]) for n in range(alike + 1)]
        parts = [
            (taken + take, ways * more, left + leave)
            for taken, ways, left in parts
            for take, more, leave in choices
        ]
        at = end
    return parts


def _with_their_parts(needed: Iterable[Shape]) -> list[Shape]:
    """These shapes, and all that are left of them when groups are taken away."""
    found = set(needed)
    waiting = list(found)
    while waiting:
        shape = waiting.pop()
        for at in range(len(shape)):
            smaller = shape[:at] + shape[at + 1 :]
            if smaller not in found:
                found.add(smaller)
                waiting.append(smaller)
    # In a fixed order, so that the work pauses in the same places on every interpreter.
    return sorted(found)
