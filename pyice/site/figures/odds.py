"""The tables, chart and numbers of the strategy and odds pages."""

from collections.abc import Callable
from fractions import Fraction

from pyice.chances import decimal, percent
from pyice.ice.habits import HABITS, Habit
from pyice.ice.odds import Routine, draw_odds, projection
from pyice.ice.options import TableOptions
from pyice.ice.scope import SCOPES
from pyice.screens.ice.parts.charts import grid, legend, lines
from pyice.site.figures.strategy import (
    BUILDS,
    MIDDLING,
    RUNS,
    build,
    delayed_by_ice,
    hands,
    largest,
    simulated,
    speaks_first,
    spent,
    statements,
    usual_number,
    with_groups,
)
from pyice.widgets.controls import disclosure
from pyice.widgets.html import Html, h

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
