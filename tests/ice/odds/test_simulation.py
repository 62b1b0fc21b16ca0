import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyice import RuleError, ScriptedDice, SeededDice
from pyice.ice import Character, Conflict, TableOptions, play_out
from pyice.ice.habits import HABITS
from pyice.ice.odds import Routine, draw_odds, forecast, simulation
from pyice.ice.odds.steps import finish
from tests.ice.odds.sacks import build, sacks

any_options = st.builds(TableOptions, st.booleans(), st.booleans(), st.booleans())
habits = st.sampled_from([habit for habit, _ in HABITS])


def play(*arguments):
    return finish(simulation.play(*arguments))


@given(sacks(5, 4, 3), st.integers(1, 7), habits, any_options, st.integers(0, 999))
def test_a_scene_goes_as_a_whole_conflict_would(sack, size, habit, options, seed):
    [played] = play(sack, Routine(habit, size, scenes=1, options=options), SeededDice(seed))
    if sack.is_stone(options):
        assert played == (0, 0, 0, sack.black, 1)
        return
    conflict = play_out(
        Conflict.start([Character("A", sack)], size, options=options), SeededDice(seed), habit
    )
    groups, after, stone = conflict.hands[0].groups, conflict.sacks_after[0], len(conflict.turning_to_stone)
    award = 1 if sack.words and not stone else 0
    largest = max((group.size for group in groups), default=0)
    assert played == (len(groups), largest, after.characteristic_dice + award, after.black, stone)


def test_a_sack_with_no_luck_in_it_runs_down_by_arithmetic():
    played = play(build(20, ice=0, black=0), Routine(scenes=6, extra_awards=1), SeededDice(1))
    assert [left for _, _, left, _, _ in played] == [17, 14, 11, 8, 5, 2]


def test_each_game_session_takes_a_black_die_away():
    played = play(build(90, ice=0, black=2), Routine(scenes=7, scenes_per_session=2), SeededDice(1))
    assert [black for _, _, _, black, _ in played] == [2, 1, 1, 0, 0, 0, 0]


def test_an_award_goes_to_the_characteristic_that_has_lost_most():
    # The first draw takes both dice of the second characteristic. The next finds one of each.
    routine = Routine(size=2, scenes=2, extra_awards=1)
    played = play(build(1, 2, ice=0, black=0), routine, ScriptedDice([3, 2, 1, 1]))
    assert [statements for statements, *_ in played] == [1, 2]


@pytest.mark.parametrize(
    ("options", "stone"), [(TableOptions(), 0), (TableOptions(stone_ignores_ice=True), 1)]
)
def test_stone_comes_before_the_award_and_lasts(options, stone):
    outlooks = forecast(build(2), Routine(scenes=3, options=options), SeededDice(1), runs=5)
    assert [outlook.stone for outlook in outlooks] == [stone] * 3
    assert outlooks[-1].dice_left.mean == 1 - stone


def test_a_full_sack_takes_only_the_awards_that_fit():
    [played] = play(build(1000, ice=0, black=0), Routine(size=1, scenes=1, extra_awards=3), SeededDice(1))
    assert played[2] == 1000


def test_the_first_scene_is_close_to_the_exact_odds():
    sack = build(5, 3, ice=5, black=7)
    [outlook] = forecast(sack, Routine(scenes=1), SeededDice(7), runs=2000)
    exact = draw_odds(sack)
    for simulated, known in (
        (outlook.statements, exact.statements),
        (outlook.largest_group, exact.largest_group),
    ):
        assert max(abs(simulated.chance(count) - known.chance(count)) for count in range(6)) < 0.035


@settings(max_examples=10)
@given(st.integers(1, 5), st.integers(1, 5))
def test_runs_in_batches_add_up_to_the_same_tally(some, more):
    sack, routine, dice = build(8, 7, 5), Routine(scenes=4), SeededDice(3)
    first = finish(simulation.Tally().with_runs(sack, routine, some, dice))
    at_once = finish(simulation.Tally().with_runs(sack, routine, some + more, SeededDice(3)))
    assert finish(first.with_runs(sack, routine, more, dice)) == at_once


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: Routine("hoard"), "no habit called"),
        (lambda: Routine(scenes=0), "number of scenes"),
        (lambda: Routine(scenes_per_session=0), "in a game session"),
        (lambda: Routine(extra_awards=-1), "extra awards"),
        (lambda: forecast(build(20), Routine(), SeededDice(1), runs=0), "number of runs"),
    ],
)
def test_a_campaign_that_makes_no_sense_is_refused(ask, cause):
    with pytest.raises(RuleError, match=cause):
        ask()
