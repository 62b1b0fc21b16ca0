import copy
from contextlib import suppress
from itertools import combinations

import pytest
from hypothesis import given, settings

from pyice.codec.links import pack, unpack
from pyice.dice import ScriptedDice, SeededDice
from pyice.errors import LinkError, RuleError
from pyice.ice.cast import Character, Mook
from pyice.ice.conflict import Conflict
from pyice.ice.habits import play_out
from pyice.ice.ready_made import READY_MADE
from pyice.ice.sack import Sack
from pyice.share.ice.conflict_links import conflict_data, conflict_link, open_conflict, read_conflict
from pyice.share.ice.links import character_link, hands_data, open_character, read_hands
from tests.share.ice_examples import characters, forgeries, histories

ADA = Character("Ada", Sack.of({"Sword": 9, "Wit": 8, "Secret": 3}, ice=3))
DRAWN = Conflict.start([ADA, Mook("Guard", ("Spear",))]).with_draws(
    [["Sword", "Sword", "Wit", "ice", "black"], ["Spear"] * 4]
)
SPEAKING = DRAWN.put_back(0, [1]).roll(ScriptedDice([1, 4, 2, 3, 3, 1, 1])).place_ice(0, "Sword").speak()
DATA = unpack(conflict_link(SPEAKING)).data.value


def hiding(conflict, hidden):
    return pack("conflict", conflict_data(conflict, hidden))


def opened(link):
    return read_conflict(unpack(link).data)


@given(characters)
def test_a_character_comes_back(character):
    assert open_character(character_link(character)) == character


@given(histories())
def test_a_conflict_and_its_hands_come_back_at_every_step(steps):
    for conflict in steps:
        assert open_conflict(conflict_link(conflict)) == conflict
        typed = (conflict.hands, conflict.initiator, conflict.options)
        assert read_hands(unpack(pack("hands", hands_data(*typed))).data) == typed


def test_ice_left_loose_keeps_its_order():
    drawn = Conflict.start([ADA], 5).with_draws([["Sword", "Wit", "ice", "ice", "ice"]])
    conflict = drawn.roll(ScriptedDice([1, 1, 3, 5, 3])).place_ice(0, "Wit", 2)
    assert open_conflict(conflict_link(conflict)).hands[0].loose_ice == (3, 5)


def test_published_links_still_open():
    assert (
        open_conflict(
            "go1aACTUnts59AY0TfhqVh7JnXbiRX1Fzkjtmo0qJbNcLotF9VuZfhotc8FNRZEnU1BGu2ZgSs6eZMkdiNt7rVRUsKry5Cp0YfkrVdBeVfg"
        )
        == SPEAKING
    )
    assert open_character("go1l8CUUgg4u3RJd4YkEy2lrLZJ43D68KAdvhwf8DZTpEtz18DHQaIfR") == ADA


def test_a_four_sided_conflict_is_under_500_characters():
    for seed, cast in enumerate(combinations(READY_MADE, 4)):
        conflict = play_out(Conflict.start(cast), SeededDice(seed))
        while conflict.step == "speak":
            conflict = conflict.speak()
        assert (
            len("https://a-rather-long-account-name.github.io/pyice/roll/#" + conflict_link(conflict)) < 500
        )


@settings(max_examples=40)
@given(histories())
def test_a_hidden_sack_changes_nothing_else(steps):
    for conflict in steps[1:]:
        link = hiding(conflict, hidden=[0])
        shared = opened(link)
        assert shared.hidden == (() if conflict.conflictees[0].sack is None else (0,))
        assert shared.conflict.conflictees[1:] == conflict.conflictees[1:]
        assert (shared.conflict.hands, shared.conflict.step) == (conflict.hands, conflict.step)
        assert hiding(shared.conflict, shared.hidden) == link


def test_a_hidden_sack_is_not_in_the_link():
    other = Character("Ada", Sack.of({"Sword": 2, "Fear": 30, "Wit": 1}, ice=1, black=7))
    draws = [seat.drawn for seat in DRAWN.conflictees]
    twin = Conflict.start([other, DRAWN.conflictees[1].who]).with_draws(draws)
    assert hiding(twin, [0]) == hiding(DRAWN, [0])
    assert conflict_link(twin) != conflict_link(DRAWN)


def test_a_stand_in_sack_has_only_the_words_drawn():
    data = unpack(hiding(DRAWN, [0])).data.value
    data[4][0][2].append("Extra")
    assert opened(pack("conflict", data)) == opened(hiding(DRAWN, [0]))


def test_a_stand_in_sack_never_passes_for_a_real_one():
    with pytest.raises(LinkError, match="leaves out a sack"):
        open_conflict(hiding(DRAWN, [0]))


def test_a_sack_cannot_be_hidden_before_the_draw():
    with pytest.raises(RuleError, match="Draw first"):
        hiding(Conflict.start([ADA]), [0])


def forged(path, value):
    data = inner = copy.deepcopy(DATA)
    for at in path[:-1]:
        inner = inner[at]
    inner[path[-1]] = value
    return pack("conflict", data)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ((0,), 16, "option from a newer release"),
        ((1,), 31, "30 dice at most"),
        ((4, 0, 3), [0, 0, 0, 0, 2], "has 3 Ice dice, not 4"),
        ((4, 0, 4), [3], "Ice cannot be put back"),
        ((4, 0, 5), [1, 4, 7], "from 1 to 6, not 7"),
        ((4, 0, 5), [1, 4], "needs 3 entries"),
        ((4, 0, 6), [], "no speaking order yet"),
        ((4, 1, 0), "ada", "Two characters are called"),
        ((5,), [1], "Ada cannot speak with Wit"),
        ((5,), [0, 0, 0], "Ada cannot speak with Sword"),
        ((3,), 1, "0 entries at most"),
    ],
)
def test_a_forged_conflict_is_refused(path, value, cause):
    with pytest.raises(LinkError, match=cause):
        open_conflict(forged(path, value))


def test_any_forgery_is_a_sound_conflict_or_is_refused():
    sound = []
    for data in forgeries(DATA):
        with suppress(LinkError):
            sound.append(opened(pack("conflict", data)))
    assert sound
    for shared in sound:
        assert opened(hiding(shared.conflict, shared.hidden)) == shared
