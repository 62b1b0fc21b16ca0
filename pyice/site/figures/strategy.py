"""The questions that the strategy page asks, answered as fractions."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import product
from string import ascii_uppercase

from pyice.dice import SeededDice
from pyice.ice.cast import Character
from pyice.ice.conflict import OPPOSED_SIZE
from pyice.ice.conflictee import Conflictee
from pyice.ice.groups import Group
from pyice.ice.habits import Habit, dice_to_put_back
from pyice.ice.kinds import ICE
from pyice.ice.odds.duel import shapes_duel
from pyice.ice.odds.shapes import Shape, draw_shapes, hand_shapes
from pyice.ice.odds.simulation import Outlook, Routine, forecast
from pyice.ice.odds.steps import finish
from pyice.ice.options import DEFAULT_OPTIONS
from pyice.ice.sack import STARTING_DICE, Sack

# The numbers of characteristics that the page compares, and the one that it measures the others against.
BUILDS = (1, 2, 4, 10, 20)
MIDDLING = 4
RUNS = 400
_FACES = range(1, 7)

# Some hands, each as (its shape with the Ice placed, characteristic dice spent, ways to draw it).
Hands = list[tuple[Shape, int, int]]


def build(characteristics: int = MIDDLING, dice: int = STARTING_DICE, ice: int = 1, black: int = 1) -> Sack:
    """A sack with its dice shared as evenly as they will go."""
    counts = [(dice + at) // characteristics for at in range(characteristics)]
    return Sack.of(zip(ascii_uppercase, counts), ice, black)


def hands(sack: Sack, habit: Habit = "roll-everything") -> Hands:
    """What a habit makes of every five-die draw."""
    found = []
    for shape, ice, ways in finish(draw_shapes(sack, OPPOSED_SIZE)):
        drawn = (*[word for word, dice in zip(sack.words, shape) for _ in range(dice)], *[ICE] * ice)
        kept = Conflictee(Character("You", sack), drawn).with_put_back(dice_to_put_back(drawn, habit)).kept
        sizes = sorted(Counter(kind for kind in kept if kind != ICE).values(), reverse=True)
        found.append(((sizes[0] + ice, *sizes[1:]) if sizes else (), sum(sizes), ways))
    return found


def statements(rolled: Hands) -> Fraction:
    """The average number of statements."""
    return _average([(len(shape), ways) for shape, _, ways in rolled])


def largest(rolled: Hands) -> Fraction:
    """The average size of the largest group."""
    return _average([(max(shape, default=0), ways) for shape, _, ways in rolled])


def spent(rolled: Hands) -> Fraction:
    """The average number of dice that leave the sack."""
    return _average([(dice, ways) for _, dice, ways in rolled])


def speaks_first(rolled: Hands) -> Fraction:
    """The chance that the dice put these hands before the middling build, which rolls all that it draws."""
    ours: Counter[Shape] = Counter()
    for shape, _, ways in rolled:
        ours[shape] += ways
    theirs = finish(hand_shapes(build(), OPPOSED_SIZE, DEFAULT_OPTIONS))
    return finish(shapes_duel(ours, theirs)).first


def with_groups(*shape: int) -> Hands:
    """One hand, for certain, with groups of these sizes."""
    return [(shape, sum(shape), 1)]


@cache
def usual_number(dice: int) -> Fraction:
    """The average number of a group of this size."""
    return _average([(group.number, 1) for group in _every_group(dice)])


@cache
def delayed_by_ice(dice: int) -> Fraction:
    """The chance that one Ice die raises the number of a group of this size."""
    pairs = product(_every_group(dice), _FACES)
    return _average([(group.with_ice(face).number > group.number, 1) for group, face in pairs])


@cache
def simulated(characteristics: int, routine: Routine) -> tuple[Outlook, ...]:
    """A build's forecast. The seed is fixed, so that each build of the site prints the same figures."""
    return forecast(build(characteristics), routine, SeededDice(0), RUNS)


def _every_group(dice: int) -> Iterator[Group]:
    return (Group("Any", faces) for faces in product(_FACES, repeat=dice))


def _average(weighed: list[tuple[int, int]]) -> Fraction:
    return Fraction(sum(value * ways for value, ways in weighed), sum(ways for _, ways in weighed))
