from fractions import Fraction
from itertools import product

import pytest

from pyice import PyiceError, RuleError, ScriptedDice
from pyice.nsr import DIFFICULTIES, RANKS, Check, Roll
from tests.every_roll import possible, tally


@pytest.mark.parametrize("rank", RANKS)
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_roller_agrees_with_its_odds_over_every_roll(rank, difficulty):
    for *statuses, bonuses in product(*[(False, True)] * 4, [(), (1, 3)]):
        check = Check(rank, difficulty, *statuses, bonuses)
        assert tally(check.roll, lambda roll: roll.success).get(True, 0) == check.chance()
        assert tally(check.roll, lambda roll: roll.margin) == possible(check.margin_odds())


@pytest.mark.parametrize(
    ("check", "rank", "target", "reasons"),
    [
        (Check("good", "hard"), "good", 6, ()),
        (Check("good", "hard", advantage=True), "good", 4, ("Advantage turns hard into fair.",)),
        (Check("good", "hard", disadvantage=True), "good", 10, ("Disadvantage turns hard into brutal.",)),
        (Check("good", "hard", prepared=True), "elite", 6, ("Being prepared turns good into elite.",)),
        (
            Check("good", "hard", blindsided=True),
            "average",
            6,
            ("Being blindsided turns good into average.",),
        ),
        (Check("good", "fair", True, True), "good", 4, ("Advantage and disadvantage cancel out.",)),
        (Check("good", "fair", True), "good", 4, ("Advantage changes nothing: the dial stops at fair.",)),
        (
            Check("poor", "fair", blindsided=True),
            "poor",
            4,
            ("Being blindsided changes nothing: the dial stops at poor.",),
        ),
        (
            Check("elite", "brutal", prepared=True, blindsided=True),
            "elite",
            10,
            ("Being prepared and being blindsided cancel out.",),
        ),
    ],
)
def test_each_status_moves_its_dial_one_step(check, rank, target, reasons):
    assert (check.final_rank, check.target, check.reasons) == (rank, target, reasons)


def test_only_the_largest_bonus_counts():
    check = Check("poor", "hard", bonuses=(1, 2))
    assert check.roll(ScriptedDice([4])).result == 6
    assert check.chance() == Fraction(1, 4)
    assert check.reasons == ("Bonuses do not stack: only +2 counts.",)


def test_an_elite_roll_keeps_the_highest_two_unless_the_player_picks():
    roll = Check("elite", "brutal").roll(ScriptedDice([6, 2, 5]))
    assert (roll.kept, roll.result, roll.success) == ((6, 5), 11, True)
    assert (roll.dropping(0).kept, roll.dropping(0).success) == ((2, 5), False)


@pytest.mark.parametrize(
    ("difficulty", "margins"),
    [("fair", [-1, 0, 0, 1, 1, 2]), ("hard", [-2, -1, -1, 0, 0, 1]), ("brutal", [-3, -2, -2, -1, -1, 0])],
)
def test_a_results_class_is_the_highest_difficulty_it_meets(difficulty, margins):
    assert [Roll(Check("good", difficulty), (face,)).margin for face in (3, 4, 5, 6, 9, 10)] == margins


def test_words_are_read_in_any_case():
    assert Check("Excellent", "BRUTAL") == Check("elite", "brutal")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Check("great", "fair"), "poor, average, good or elite, not “great”"),
        (lambda: Check("good", "fair", bonuses=2), "a list of bonuses"),
        (lambda: Check("good", "fair").roll(7), "a source of dice"),
        (lambda: Check("good", 6), "fair, hard or brutal"),
        (lambda: Check("good", "fair", advantage=2), "true or false"),
        (lambda: Check("good", "fair", bonuses=(-1,)), "A bonus"),
        (lambda: Check("good", "fair", bonuses=(1,) * 11), "10 bonuses at most"),
        (lambda: Roll(Check("poor", "fair"), (5,)), "d4"),
        (lambda: Roll(Check("elite", "fair"), (5, 5)), "3 dice, not 2"),
        (lambda: Roll(Check("elite", "fair"), (5, 5, 5), 3), "left out"),
    ],
)
def test_bad_values_are_refused_with_their_cause(make, cause):
    with pytest.raises(PyiceError, match=cause):
        make()


def test_only_an_elite_roll_can_drop_a_die():
    with pytest.raises(RuleError, match="Only an elite roll"):
        Roll(Check("good", "fair"), (5,)).dropping(0)
