"""Whatever a caller passes by mistake, the error is ours."""

import random
from contextlib import suppress

import pytest

from pyice import PyiceError, RuleError, ScriptedDice, SeededDice, ice

SACK = ice.Sack.of({"Sword": 12, "Wit": 8})
ADA, GUARD = ice.Character("Ada", SACK), ice.Mook("Guard", ("Spear",))
GROUP = ice.Group("Wit", (1,))
HAND = ice.Hand("Ada", (GROUP,))
OPTIONS, DICE = ice.TableOptions(), SeededDice(1)
SEATED = ice.Conflict.start([ADA, GUARD], 3)
DRAWS = [["Sword", "Wit", "ice"], ["Spear", "Spear"]]
DRAWN = SEATED.with_draws(DRAWS)
ROLLED = DRAWN.roll(DICE)

SOUND_CALLS = [
    (ice.Sack, [("Wit", 1)], 1, 1),
    (ice.Sack.of, {"Wit": 1}, 1, 1),
    *[(method, "Wit") for method in (SACK.find, SACK.count, SACK.without)],
    *[(method, "Wit", 1) for method in (SACK.add, SACK.remove, SACK.with_count)],
    (SACK.in_order, ["Wit"]),
    (SACK.draw, 5, DICE),
    (SACK.is_stone, OPTIONS),
    (ice.Character, "Ada", SACK, ""),
    (ice.new_character, "Ada", {"Wit": 20}, ""),
    (ice.Mook, "Guard", ["Spear"]),
    (ice.Group, "Wit", [1], [2]),
    (ice.Hand, "Ada", [GROUP], [2]),
    (ice.TableOptions, True),
    (ice.Conflict.start, [ADA], 5, 0, OPTIONS),
    (SEATED.draw, DICE),
    (SEATED.with_draws, DRAWS),
    (DRAWN.pick, 1, ["Spear", "Spear"]),
    (DRAWN.put_back, 0, [0]),
    (DRAWN.roll, DICE),
    (ROLLED.place_ice, 0, "Wit", 0),
    (ROLLED.place_ice(0, "Wit").speak, None),
    (ice.play_out, SEATED, DICE, "roll-everything"),
    (ice.first_conflictee, [HAND], 0),
    (ice.speaking_order, [HAND], 0, OPTIONS),
    (ice.use_ice, SACK, 1, DICE),
    (ice.give_ice, SACK, SACK, 1),
    *[(move, SACK, 1) for move in (ice.gain_ice, ice.discard_ice)],
    *[(award, SACK, "Wit") for award in (ice.award_scene_die, ice.award_evocative_die, ice.award_bonus_die)],
    *[(call, SACK) for call in (ice.end_session, ice.format_sack)],
    *[(call, 1) for call in (ice.scope_of, ice.sense_range)],
    *[(read, "Ada: Wit 1") for read in (ice.parse_sack, ice.parse_character, ice.parse_cast)],
    (ice.parse_hands, "Ada: Wit 1", OPTIONS),
    (ice.parse_hand, "Ada", "Wit 1", OPTIONS),
    (ice.format_character, ADA),
    (ice.format_hand, HAND),
    (ice.format_hands, [HAND], 0),
    (ScriptedDice, [1]),
]
NEVER_RIGHT = [2.5, b"Wit", object(), random.Random(1)]
SOMETIMES_RIGHT = [None, True, -1, 10**5000, "3", "Wit", [None], ["Wit"], [[1]], [(1, 2)], {"Wit": "1"}, ADA]


@pytest.mark.parametrize("call", SOUND_CALLS, ids=lambda call: call[0].__qualname__)
def test_each_argument_in_turn(call):
    function, *sound = call
    function(*sound)
    for at in range(len(sound)):
        for wrong in NEVER_RIGHT:
            with pytest.raises(PyiceError):
                function(*sound[:at], wrong, *sound[at + 1 :])
        for doubtful in SOMETIMES_RIGHT:
            with suppress(PyiceError):
                function(*sound[:at], doubtful, *sound[at + 1 :])


def test_a_word_is_not_taken_for_a_list_of_letters():
    with pytest.raises(RuleError, match="a list of characteristics, not “Spear”"):
        ice.Mook("Guard", "Spear")


def test_lists_are_copied_so_that_values_stay_immutable():
    faces = [1]
    hand = ice.Hand("Ada", [ice.Group("Wit", faces)])
    faces.append(6)
    assert {hand} == {HAND}
    assert {ice.Sack([["Sword", 12], ["Wit", 8]])} == {SACK}
