import pytest

from pyice import RuleError, ScriptedDice
from pyice.ice import (
    Sack,
    award_bonus_die,
    award_evocative_die,
    award_scene_die,
    discard_ice,
    end_session,
    gain_ice,
    give_ice,
    scope_of,
    sense_range,
    use_ice,
)

SACK = Sack.of({"Sword": 20, "Wit": 0}, ice=3, black=2)


@pytest.mark.parametrize("award", [award_scene_die, award_evocative_die, award_bonus_die])
def test_an_award_is_one_die_even_of_a_spent_word_and_past_twenty(award):
    assert award(SACK, "wit") == Sack.of({"Sword": 20, "Wit": 1}, 3, 2)
    for special in ("ice", " Black "):
        with pytest.raises(RuleError, match="never Ice or black"):
            award(SACK, special)


@pytest.mark.parametrize("award", [award_scene_die, award_evocative_die])
def test_only_the_bonus_die_starts_a_characteristic(award):
    assert award_bonus_die(SACK, "Oath").characteristics[-1] == ("Oath", 1)
    with pytest.raises(RuleError, match="Only a bonus die"):
        award(SACK, "Oath")


@pytest.mark.parametrize(("before", "after"), [(2, 1), (1, 0), (0, 0)])
def test_a_session_ends_by_removing_one_black_die_and_refilling_nothing(before, after):
    assert end_session(SACK.with_count("black", before)) == SACK.with_count("black", after)


@pytest.mark.parametrize(("faces", "black"), [((5,), 0), ((6,), 1), ((6, 1, 6), 2)])
def test_a_mundane_use_spends_nothing_and_each_six_adds_a_black_die(faces, black):
    use = use_ice(SACK, len(faces), ScriptedDice(faces))
    assert (use.faces, use.black_gained, use.sense.shards) == (faces, black, len(faces))
    assert use.sack == SACK.add("black", black)


@pytest.mark.parametrize("shards", [0, 4])
def test_only_shards_that_are_held_can_be_used_or_parted_with(shards):
    dice = ScriptedDice([6] * 4)
    with pytest.raises(RuleError):
        use_ice(SACK, shards, dice)
    with pytest.raises(RuleError):
        discard_ice(SACK, shards)
    with pytest.raises(RuleError):
        give_ice(SACK, SACK, shards)
    assert dice.unused == 4


def test_shards_come_and_go_one_die_each():
    assert (gain_ice(SACK, 2).ice, discard_ice(SACK).ice) == (5, 2)
    assert [sack.ice for sack in give_ice(SACK, Sack(), 2)] == [1, 3]


def test_giving_up_the_last_shard_can_bring_stone():
    assert (Sack().is_stone(), discard_ice(Sack()).is_stone()) == (False, True)


def test_the_sense_reaches_further_with_each_shard():
    assert sense_range(0) is None
    assert [sense_range(shards).feet for shards in range(1, 6)] == [50, 5280, 264_000, None, None]


def test_unlimited_scope_needs_six_dice():
    names = ["personal", "side", "conflict", "local", "factions", "unlimited", "unlimited"]
    assert [scope_of(size).name for size in range(1, 8)] == names
    with pytest.raises(RuleError):
        scope_of(0)
