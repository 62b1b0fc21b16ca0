"""What the strategy page says in words. Each test quotes the page, and fails if the quotation has gone."""

from fractions import Fraction
from itertools import pairwise
from pathlib import Path

import pytest

from pyice import SeededDice
from pyice.ice import Sack, TableOptions
from pyice.ice.odds import Routine, draw_odds, duel_odds, forecast
from pyice.ice.odds.duel import _with_their_parts
from pyice.site.figures import strategy
from pyice.site.figures.strategy import (
    BUILDS,
    CHOICES,
    FIGURES,
    MIDDLING,
    NUMBERS,
    THRIFT,
    build,
    hands,
    largest,
    simulated,
    speaks_first,
    spent,
    statements,
    with_groups,
)

PAGE = " ".join((Path(__file__).parents[2] / "docs/ice/strategy.md").read_text(encoding="utf-8").split())


def says(*quotations):
    for quotation in quotations:
        assert quotation in PAGE


def rises(values):
    return all(before < after for before, after in pairwise(values))


@pytest.mark.parametrize("characteristics", BUILDS)
def test_the_page_and_the_calculator_agree(characteristics):
    sack = build(characteristics)
    rolled, odds = hands(sack), draw_odds(sack)
    assert (statements(rolled), largest(rolled)) == (odds.statements.mean, odds.largest_group.mean)
    assert (spent(rolled), speaks_first(rolled)) == (odds.dice_spent.mean, duel_odds(sack, build()).first)


def test_every_figure_and_number_is_used():
    says(*[f"::figure {name}" for name in FIGURES])
    assert [name for name in NUMBERS if f"::number[{name}]" not in PAGE] == ["forecast-runs"]


@pytest.mark.parametrize(
    ("name", "by_hand"),
    [
        ("number-of-1", "3.5"),
        ("number-of-2", "4.5"),  # 161/36
        ("delay-of-1", "42%"),  # 15/36
        ("delay-of-3", "17%"),  # 225/1296
        ("ice-when-full", "23%"),  # 5/22
        ("ice-when-low", "71%"),  # 5/7
        ("conflicts-to-break-even", "4.4"),
        ("reach-with-2", "92%"),  # 1 - 225/2926
    ],
)
def test_numbers_that_can_be_checked_by_hand(name, by_hand):
    assert NUMBERS[name]() == by_hand


def test_few_characteristics_or_many():
    says("Every step towards more characteristics gains voice and the first word, and pays in reach")
    rolled = [hands(build(characteristics)) for characteristics in BUILDS]
    assert rises(map(statements, rolled))
    assert rises(map(speaks_first, rolled))
    assert rises(map(largest, reversed(rolled)))
    says("It nearly doubles your statements")
    assert 1.9 < statements(rolled[1]) / statements(rolled[0]) < 2
    says("loses your last chance of a group of three")
    assert (
        draw_odds(build(10)).largest_group.at_least(3) > 0 == draw_odds(build(20)).largest_group.at_least(3)
    )


def test_big_groups_speak_late():
    says("Each die added to a group raises its average number")
    assert rises(map(strategy.usual_number, range(1, 6)))


def test_every_build_drains_alike():
    says("Whatever your build, a full roll spends", "every build drains at just the same rate")
    assert len({draw_odds(build(characteristics)).dice_spent for characteristics in BUILDS}) == 1


def test_rolling_everything_runs_the_sack_dry():
    says("from then on lives from one scene's die to the next")
    assert all(scene.dice_left.mean < 2 for scene in simulated(MIDDLING, Routine())[6:])


def test_thrift():
    says(
        "costs no reach at all. It makes no group larger",
        "What she gives up is voice, and with it the first word",
    )
    for characteristics in BUILDS:
        assert largest(hands(build(characteristics), THRIFT)) == largest(hands(build(characteristics)))
    for measure in (statements, speaks_first):
        assert measure(hands(build(), THRIFT)) < measure(hands(build()))
    says("The more characteristics you have, the more there is to save")
    assert rises(spent(hands(build(count))) - spent(hands(build(count), THRIFT)) for count in BUILDS)


def test_speaking_first():
    says("Putting back a whole colour never helps you to speak first", "Thin them to one die and you gain")
    shapes = _with_their_parts([(1,) * 5, (2, 1, 1, 1), (2, 2, 1), (3, 1, 1), (3, 2), (4, 1), (5,)])
    chance = {shape: speaks_first(with_groups(*shape)) for shape in shapes}
    for shape in shapes:
        for at, dice in enumerate(shape):
            rest = shape[:at] + shape[at + 1 :]
            assert chance[rest] < chance[shape]
            assert dice == 1 or chance[(*rest, 1)] > chance[shape]
    assert rises(chance[shape] for _, shape in reversed(CHOICES))


def test_shards():
    says("Each shard adds a little reach")
    assert rises(draw_odds(build(ice=held)).largest_group.mean for held in range(6))
    says("it usually does not, and the larger the group the less often")
    assert rises([*map(strategy.delayed_by_ice, (4, 3, 2, 1)), Fraction(1, 2)])
    says("faster as you tire")
    assert rises(draw_odds(build(dice=dice)).ice_drawn.mean for dice in range(20, 2, -1))


def test_black_dice():
    says("A full sack hardly notices, and a thin one falls silent")
    assert draw_odds(build(black=10)).silence < 0.01
    assert draw_odds(build(dice=1, black=10)).silence > 0.5
    says("one black die will do for that as well as ten", "you cannot turn at all while you hold a shard")
    assert all(Sack((), 0, black).is_stone() and not Sack((), 1, black).is_stone() for black in (1, 10))


@pytest.mark.parametrize("option", ["ice_is_spent", "stone_ignores_ice"])
def test_the_options_bring_stone(option):
    says("change that sharply")
    assert simulated(MIDDLING, Routine())[-1].stone == 0
    assert (
        forecast(build(), Routine(options=TableOptions(**{option: True})), SeededDice(1), 50)[-1].stone > 0.8
    )


def test_the_extremes():
    says("Her largest group is one die, or two in the", "A new sack gives a group of four or five every time")
    generalist = draw_odds(build(20))
    assert generalist.largest_group.counts == (1, 2)
    assert generalist.largest_group.chance(2) == generalist.ice_drawn.at_least(1)
    assert draw_odds(build(1)).largest_group.counts == (4, 5)
