"""The exact odds, against brute force through the rules engine and against Icepool."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pyice import LimitError, RuleError
from pyice.ice import Character, Conflictee, TableOptions, first_conflictee
from pyice.ice.groups import gather
from pyice.ice.odds import Distribution, draw_odds, duel, duel_odds
from pyice.ice.odds.draw import draw_steps
from pyice.ice.odds.duel import duel_steps
from pyice.ice.odds.steps import advance
from tests.ice.odds import with_icepool
from tests.ice.odds.sacks import build, sacks, table_options

LONE_ICE = TableOptions(lone_ice_speaks=True)


def every_draw(sack, size):
    """Each seat that a draw can give, with the number of ways."""
    inside = [kind for kind, count in sack.counts for _ in range(count)]
    draws = Counter(combinations(inside, min(size, len(inside))))
    return [(Conflictee(Character("A", sack)).with_draw(drawn, size), ways) for drawn, ways in draws.items()]


def rolled(name, seat, faces, options):
    hand = gather(name, zip(seat.kept, faces), options)
    if hand.must_place_ice:
        largest = max(hand.groups, key=lambda group: group.size).characteristic
        while hand.loose_ice:
            hand = hand.place_ice(largest)
    return hand


def chances(distribution):
    return {count: distribution.chance(count) for count in distribution.counts}


def shares(counter):
    return {count: Fraction(ways, counter.total()) for count, ways in counter.items()}


@given(sacks(4, 3, 2), st.integers(1, 6), table_options)
@example(build(ice=0, black=0), 5, LONE_ICE)
@example(build(1, ice=3, black=2), 3, LONE_ICE)
def test_a_draw_agrees_with_brute_force(sack, size, options):
    statements, largest, ice, spent = (Counter() for _ in range(4))
    for seat, ways in every_draw(sack, size):
        hand = rolled("A", seat, [1] * size, options)
        statements[len(hand.groups)] += ways
        largest[max((group.size for group in hand.groups), default=0)] += ways
        ice[hand.ice] += ways
        spent[sack.characteristic_dice - seat.sack_after(options).characteristic_dice] += ways
    odds = draw_odds(sack, size, options)
    assert chances(odds.statements) == shares(statements)
    assert chances(odds.largest_group) == shares(largest)
    assert chances(odds.ice_drawn) == shares(ice)
    assert chances(odds.dice_spent) == shares(spent)
    assert odds.silence == shares(statements).get(0, 0)


def every_hand(name, sack, size, options):
    """Hands with their chances. Those whose groups have the same numbers and sizes are counted as one."""
    samples, weights = {}, Counter()
    for seat, ways in every_draw(sack, size):
        for faces in product(range(1, 7), repeat=len(seat.kept)):
            hand = rolled(name, seat, faces, options)
            key = tuple(sorted((group.number, group.size) for group in hand.groups))
            samples[key] = hand
            weights[key] += ways * 6 ** (size - len(faces))
    return [(samples[key], chance) for key, chance in shares(weights).items()]


@pytest.mark.parametrize(
    ("first", "second", "size", "options"),
    [
        (build(2, 1, 1), build(3, 1, ice=0), 3, TableOptions()),
        (build(1, ice=2, black=2), build(1, 1, ice=1, black=2), 2, TableOptions()),
        (build(1, ice=2, black=2), build(1, 1, ice=1, black=2), 2, LONE_ICE),
        (build(2, 2, ice=0, black=0), build(3, 1, ice=0, black=0), 4, TableOptions()),
        (build(ice=0, black=0), build(ice=1, black=1), 3, TableOptions()),
    ],
)
def test_a_duel_agrees_with_brute_force(first, second, size, options):
    outcomes = Counter()
    hands = every_hand("A", first, size, options), every_hand("B", second, size, options)
    for (ours, our_chance), (theirs, their_chance) in product(*hands):
        found = first_conflictee([ours, theirs])
        outcome = "nobody" if found is None else "seat" if found.decided_by.test == "seat" else found.name
        outcomes[outcome] += our_chance * their_chance
    odds = duel_odds(first, second, size, options)
    assert (odds.first, odds.second) == (outcomes["A"], outcomes["B"])
    assert (odds.tie - odds.both_silent, odds.both_silent) == (outcomes["seat"], outcomes["nobody"])


@settings(max_examples=40)
@given(sacks(9, 12, 6).filter(lambda sack: sack.total), st.integers(1, 12))
@example(build(400, 300, 250, 1, ice=20, black=29), 30)
def test_a_draw_agrees_with_icepool(sack, size):
    odds = draw_odds(sack, size)
    ours = [chances(part) for part in (odds.statements, odds.largest_group, odds.ice_drawn)]
    for ask in (with_icepool.draw_odds, with_icepool.draw_odds_one_by_one):
        theirs = [
            {count: die.probability(count) for count in die if die.quantity(count)} for die in ask(sack, size)
        ]
        assert ours == theirs


@settings(max_examples=25)
@given(*[sacks(7, 6, 3).filter(lambda sack: sack.total)] * 2, st.integers(1, 6))
@example(build(6, 5, 3), build(9, 2, 1, 1, ice=2), 10)
def test_a_duel_agrees_with_icepool(first, second, size):
    odds = duel_odds(first, second, size)
    assert (odds.first, odds.second, odds.tie) == with_icepool.duel_odds(first, second, size)


def test_an_earlier_duel_leaves_the_answer_alone():
    duel._latest.clear()
    cold = duel_odds(build(20), build(10, 10), 3)
    duel_odds(build(6, 5, 4, 3, 2), build(20), 6)
    assert duel_odds(build(20), build(10, 10), 3) == cold


def test_two_duels_can_be_worked_on_in_turns():
    questions = [(build(20), build(10, 10), 4), (build(*[2] * 10), build(5, 5), 5)]
    expected = [duel_odds(*question) for question in questions]
    duel._latest.clear()
    working = [duel_steps(*question, TableOptions()) for question in questions]
    answers = [None, None]
    while None in answers:
        answers = [answer or advance(steps, 50) for answer, steps in zip(answers, working)]
    assert answers == expected


@pytest.mark.parametrize(
    "steps",
    [
        lambda sack: draw_steps(sack, 30, TableOptions()),
        lambda sack: duel_steps(sack, sack, 10, TableOptions()),
    ],
)
def test_the_largest_questions_come_in_small_steps(steps):
    duel._latest.clear()
    efforts = list(steps(build(*[16] * 60, ice=20, black=20)))
    assert max(efforts) < 30_000 < sum(efforts) / 10


@pytest.mark.parametrize(
    ("ask", "error", "cause"),
    [
        (lambda sack: draw_odds(sack, 31), LimitError, "30 dice at most"),
        (lambda sack: draw_odds(sack, 0), RuleError, "1 or more"),
        (lambda sack: duel_odds(sack, sack, 11), LimitError, "10 dice at most"),
        (lambda sack: duel_odds(sack, sack, 2.5), RuleError, "whole number"),
    ],
)
def test_a_draw_out_of_range_is_refused(ask, error, cause):
    with pytest.raises(error, match=cause):
        ask(build(20))


def test_reading_a_distribution():
    spread = Distribution((0, 1, 0, 8, 1))
    assert spread.counts == (1, 3, 4)
    assert spread.mean == Fraction(29, 10)
    assert [spread.chance(count) for count in (-1, 3, 9)] == [0, Fraction(4, 5), 0]
    assert [spread.at_least(count) for count in (-1, 2, 9)] == [1, Fraction(9, 10), 0]
    assert [spread.percentile(percent) for percent in (0, 10, 11, 90, 91)] == [1, 1, 3, 3, 4]
