from collections import Counter

import pytest

from pyice import Dice, RuleError, ScriptedDice, SecureDice, SeededDice

SPAN = 2**32


class GivenBits(Dice):
    def __init__(self, *values):
        self.values = list(values)

    def bits(self):
        return self.values.pop(0)


@pytest.mark.parametrize("count", [3, 6, 20, 22, 1000, 2**31 + 1])
def test_the_partial_run_at_the_top_is_thrown_away(count):
    fair = SPAN // count * count
    assert GivenBits(fair - 1).below(count) == count - 1
    assert GivenBits(fair, SPAN - 1, 1).below(count) == 1


@pytest.mark.parametrize("count", [1, 8, SPAN])
def test_nothing_is_thrown_away_when_the_count_divides_evenly(count):
    assert GivenBits(SPAN - 1).below(count) == count - 1


def test_every_whole_run_gives_each_face_once():
    for start in (0, 6 * 12345, SPAN // 6 * 6 - 6):
        assert [GivenBits(start + step).roll() for step in range(6)] == [1, 2, 3, 4, 5, 6]


def test_secure_dice_take_all_their_bits_from_the_platform(monkeypatch):
    monkeypatch.setattr("os.urandom", lambda size: bytes(range(1, size + 1)))
    assert SecureDice().bits() == 0x01020304


@pytest.mark.parametrize(
    ("seed", "faces"),
    [
        (0, "5311632455632526"),
        (1, "2662532532434641"),
        (-1, "3213166542563613"),
        (2026, "4124321354143345"),
        (2**70, "4214451513145551"),
    ],
)
def test_seeded_rolls_never_change(seed, faces):
    dice = SeededDice(seed)
    assert "".join(str(dice.roll()) for _ in faces) == faces


def test_nearby_seeds_differ():
    assert len({SeededDice(seed).bits() for seed in range(-500, 500)}) == 1000


def test_pairs_of_seeded_rolls_are_even():
    dice = SeededDice(2)
    pairs = Counter((dice.roll(), dice.roll()) for _ in range(36 * 300))
    assert len(pairs) == 36
    # Chi-squared with 35 degrees of freedom passes 66.6 once in a thousand tries.
    assert sum((seen - 300) ** 2 / 300 for seen in pairs.values()) < 66.6


def test_scripted_dice_come_up_in_order_then_run_out():
    dice = ScriptedDice([6, 20])
    assert (dice.roll(), dice.unused, dice.roll(20)) == (6, 1, 20)
    with pytest.raises(RuleError, match="than the 2 given"):
        dice.roll()


@pytest.mark.parametrize("face", [0, 7, "3", 3.0, True, None])
def test_an_impossible_scripted_face_is_refused_and_not_used_up(face):
    dice = ScriptedDice([face])
    with pytest.raises(RuleError, match="cannot show"):
        dice.roll()
    assert dice.unused == 1


@pytest.mark.parametrize("dice", [SecureDice(), SeededDice(1), ScriptedDice([1])])
@pytest.mark.parametrize("sides", [0, -1, SPAN + 1, 2.5, "6", True])
def test_impossible_dice_are_refused(dice, sides):
    with pytest.raises(RuleError, match="no way to pick"):
        dice.roll(sides)


@pytest.mark.parametrize("seed", ["7", 1.5, None, True])
def test_a_seed_is_a_whole_number(seed):
    with pytest.raises(RuleError, match="A seed must be"):
        SeededDice(seed)
