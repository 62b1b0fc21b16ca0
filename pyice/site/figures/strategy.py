"""The questions that the strategy and odds pages ask, and the tables and numbers that answer them."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from itertools import product
from string import ascii_uppercase

from pyice.chances import decimal, percent
from pyice.dice import SeededDice
from pyice.ice.cast import Character
from pyice.ice.conflict import OPPOSED_SIZE
from pyice.ice.conflictee import Conflictee
from pyice.ice.groups import Group
from pyice.ice.habits import HABITS, Habit, dice_to_put_back
from pyice.ice.kinds import ICE
from pyice.ice.odds import Outlook, Routine, draw_odds, forecast, projection
from pyice.ice.odds.duel import Shape, draw_shapes, hand_shapes, shapes_duel
from pyice.ice.odds.steps import finish
from pyice.ice.options import DEFAULT_OPTIONS, TableOptions
from pyice.ice.sack import STARTING_DICE, Sack
from pyice.ice.scope import SCOPES
from pyice.screens.ice.parts.charts import grid, legend, lines
from pyice.widgets.controls import disclosure
from pyice.widgets.html import Html, h

# The numbers of characteristics that the page compares, and the one that it measures the others against.
BUILDS = (1, 2, 4, 10, 20)
MIDDLING = 4
RUNS = 400
_FACES = range(1, 7)

# Some hands, each as (its shape with the Ice placed, characteristic dice spent, ways to draw it).
Hands = list[tuple[Shape, int, int]]

THRIFT: Habit = "put-back-singletons"
WHOLE_CONFLICT = next(scope.size for scope in SCOPES if scope.name == "conflict")

# What may be rolled of three Sword, one Oath and one Grief.
CHOICES = (
    ("One of each", (1, 1, 1)),
    ("All five dice", (3, 1, 1)),
    ("Oath and Grief", (1, 1)),
    ("Any one die", (1,)),
    ("The three Sword", (3,)),
)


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


def builds() -> Html:
    rows = []
    for characteristics in BUILDS:
        sack = build(characteristics)
        rolled = hands(sack)
        name = f"{characteristics}\u00a0×\u00a0{sack.characteristics[0][1]}"
        rows.append(
            [name, decimal(statements(rolled)), decimal(largest(rolled)), _odds(speaks_first(rolled))]
        )
    return grid("Five builds, on average", ["Build", "Statements", "Largest group", "Speaks first"], rows)


def habits() -> Html:
    both = [hands(build(), habit) for habit, _ in HABITS]
    rows = [
        ["Dice spent", *[decimal(spent(rolled)) for rolled in both]],
        ["Statements", *[decimal(statements(rolled)) for rolled in both]],
        ["Largest group", *[decimal(largest(rolled)) for rolled in both]],
        ["Speaks first", *[_odds(speaks_first(rolled)) for rolled in both]],
    ]
    return grid("One conflict, on average", ["Habit", *[label for _, label in HABITS]], rows)


def choices() -> Html:
    rows = [[name, str(sum(shape)), _odds(speaks_first(with_groups(*shape)))] for name, shape in CHOICES]
    return grid("", ["You roll", "Dice spent", "You speak first"], rows)


def shards() -> Html:
    rows = []
    for held in (0, 1, 2, 3, 5):
        odds = draw_odds(build(ice=held))
        reach, cost = decimal(odds.largest_group.mean), decimal(odds.ice_drawn.mean, 2)
        rows.append([str(held), _odds(odds.ice_drawn.at_least(1)), reach, cost])
    return grid(
        "One conflict, on average", ["Shards", "Draws Ice", "Largest group", "Black dice gained"], rows
    )


def silence() -> Html:
    blacks = (5, 7, 10)
    rows = [
        [str(dice), *[_odds(draw_odds(build(dice=dice, black=black)).silence) for black in blacks]]
        for dice in (20, 10, 5, 2, 1)
    ]
    headings = ["Coloured dice", *[f"{black} black" for black in blacks]]
    return grid("The chance of having nothing to say, with one shard", headings, rows)


def dice_left() -> Html:
    labels = [label for _, label in HABITS]
    series = [[scene.dice_left.mean for scene in simulated(MIDDLING, Routine(habit))] for habit, _ in HABITS]
    title = "Coloured dice left after each scene"
    rows = [[str(at + 1), *map(decimal, means)] for at, means in enumerate(zip(*series))]
    return h(
        "div.stack.tight",
        h("p.odds-title", title),
        legend(labels, of_lines=True),
        lines(title, series),
        h("p.hint", f"A simulation: the average of {RUNS} campaigns."),
        disclosure("As a table", grid(title, ["Scene", *labels], rows)),
    )


def _odds(chance: Fraction) -> str:
    return percent(chance, 0)


def _saved(characteristics: int) -> str:
    sack = build(characteristics)
    return decimal(spent(hands(sack)) - spent(hands(sack, THRIFT)))


def _left_after_six(habit: Habit) -> str:
    return decimal(simulated(MIDDLING, Routine(habit))[5].dice_left.mean, 0)


def _stone(options: TableOptions) -> str:
    """A simulation cannot show that something is certain, so it does not say 100%."""
    share = simulated(MIDDLING, Routine(options=options))[-1].stone
    return "nearly all" if share > Fraction(99, 100) else f"about {_odds(share)}"


FIGURES: dict[str, Callable[..., Html]] = {
    "strategy-builds": builds,
    "strategy-habits": habits,
    "strategy-choices": choices,
    "strategy-shards": shards,
    "strategy-silence": silence,
    "strategy-forecast": dice_left,
}

NUMBERS: dict[str, Callable[[], str]] = {
    "forecast-runs": lambda: str(projection.RUNS),
    "first-with-1": lambda: _odds(speaks_first(hands(build(1)))),
    "first-with-2": lambda: _odds(speaks_first(hands(build(2)))),
    "reach-with-2": lambda: _odds(draw_odds(build(2)).largest_group.at_least(WHOLE_CONFLICT)),
    "voice-from-10-to-20": lambda: decimal(statements(hands(build(20))) - statements(hands(build(10)))),
    "number-of-1": lambda: decimal(usual_number(1)),
    "number-of-2": lambda: decimal(usual_number(2)),
    "number-of-5": lambda: decimal(usual_number(5)),
    "left-after-6": lambda: _left_after_six("roll-everything"),
    "left-after-6-thrifty": lambda: _left_after_six(THRIFT),
    "saved-with-2": lambda: _saved(2),
    "saved-with-4": lambda: _saved(4),
    "saved-with-10": lambda: _saved(10),
    "delay-of-1": lambda: _odds(delayed_by_ice(1)),
    "delay-of-3": lambda: _odds(delayed_by_ice(3)),
    "ice-when-full": lambda: _odds(draw_odds(build()).ice_drawn.at_least(1)),
    "ice-when-low": lambda: _odds(draw_odds(build(dice=5)).ice_drawn.at_least(1)),
    "conflicts-to-break-even": lambda: decimal(1 / draw_odds(build()).ice_drawn.mean),
    "stone-if-ice-ignored": lambda: _stone(TableOptions(stone_ignores_ice=True)),
    "stone-if-ice-spent": lambda: _stone(TableOptions(ice_is_spent=True)),
    "first-with-whole-hand": lambda: _odds(speaks_first(with_groups(3, 1, 1))),
    "first-without-the-set": lambda: _odds(speaks_first(with_groups(1, 1))),
}
