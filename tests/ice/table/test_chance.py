"""Undo gives no free reroll, by whatever route a step is reached again."""

from collections import Counter
from contextlib import suppress

import pytest

from pyice.errors import RuleError
from pyice.ice import Sack
from pyice.ice.table.chronicle import tell
from pyice.share.table.chronicle import chronicle_markdown
from pyice.share.table.save_file import read_save
from tests.ice.table.playing import joining, line_up, party, played, until
from tests.share.table.saves import write_save

SEEDS = range(8)
EVERYONE = line_up("Wren", "Brand", "Maud", "Guard")


def undone(campaign, steps):
    for _ in range(steps):
        campaign = campaign.undo()
    return read_save(write_save("game", campaign))[1]


def seat(campaign, name):
    return campaign.game.conflict.conflictees[campaign.game.seat_of(name)]


def dice(campaign, name):
    return Counter(zip(seat(campaign, name).kept, seat(campaign, name).faces))


def last_marks(campaign):
    return {
        mark for entry in campaign.entries(campaign.done - 1) for line in tell(entry) for mark in line.marks
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_another_cast_other_seats_and_another_name_find_the_same_dice(seed):
    first = party(EVERYONE, "draw", "roll", seed=seed)
    again = played(
        {"do": "seat", "who": "Brand", "seat": 0},
        {"do": "edit", "who": "Wren", "name": "Robin"},
        {"do": "note", "text": "A pause."},
        {"do": "use-ice", "who": "Robin", "shards": 1},
        {"do": "end-scene", "awards": [["Brand", "Oath"]]},
        line_up("Robin", "Brand", "Guard", initiator="Guard"),
        "draw",
        "roll",
        seed=seed + 100,
        campaign=undone(first, 3),
    )
    assert dice(again, "Robin") == dice(first, "Wren")
    assert dice(again, "Brand") == dice(first, "Brand")
    assert dice(again, "Guard") == dice(first, "Guard")
    assert last_marks(again) == {"same dice after undo"}


@pytest.mark.parametrize("seed", SEEDS)
def test_each_die_keeps_its_face_whatever_is_put_back(seed):
    first = party(EVERYONE, "draw", "roll", seed=seed)
    fewer = played(
        {"do": "put-back", "who": "Wren", "indexes": [0]}, "roll", seed=50, campaign=undone(first, 1)
    )
    assert dice(fewer, "Wren") < dice(first, "Wren")
    assert dice(played("roll", seed=60, campaign=undone(fewer, 2)), "Wren") == dice(first, "Wren")


@pytest.mark.parametrize("seed", SEEDS)
def test_another_size_only_adds_or_leaves_out_dice(seed):
    campaign, hands = party(), {}
    for attempt, size in enumerate([5, 3, 7, 3, 5]):
        campaign = played(
            line_up("Wren", size=size), "draw", "roll", seed=seed * 9 + attempt, campaign=campaign
        )
        assert hands.setdefault(size, dice(campaign, "Wren")) == dice(campaign, "Wren")
        campaign = undone(campaign, 3)
    assert hands[3] <= hands[5] <= hands[7]


def test_a_smaller_draw_after_undo_is_a_fair_part_of_the_first():
    start = played(joining("Ada", Sack.of({"Sword": 1, "Wit": 1}, 0, 0)), line_up("Ada", size=2))
    firsts = Counter()
    for seed in range(200):
        campaign = played("draw", seed=seed, campaign=start).undo()
        firsts[seat(played(line_up("Ada", size=1), "draw", campaign=campaign), "Ada").drawn[0]] += 1
    assert 75 < firsts["Sword"] < 125


def test_a_mook_gets_no_new_faces_from_new_words():
    first = party(EVERYONE, "draw", "roll")
    picked = {"do": "pick", "who": "Guard", "characteristics": ["Fear"] * 4}
    again = played(picked, "roll", seed=77, campaign=undone(first, 1))
    assert seat(again, "Guard").faces == seat(first, "Guard").faces


def test_a_mundane_use_repeats_its_faces():
    first = party(
        {"do": "gain-ice", "who": "Wren", "shards": 9}, {"do": "use-ice", "who": "Wren", "shards": 8}
    )
    again = played({"do": "use-ice", "who": "Wren", "shards": 9}, seed=5, campaign=undone(first, 1))
    assert again.at(again.done - 1).move.faces[0][:8] == first.at(first.done - 1).move.faces[0]


def test_a_reroll_gives_new_faces_once_and_is_marked():
    first = party(EVERYONE, "draw", "roll")
    rerolled = played("reroll", seed=2, campaign=first)
    assert rerolled.game.conflict.hands != first.game.conflict.hands
    assert last_marks(rerolled) == {"reroll"}
    assert played("roll", "reroll", seed=3, campaign=undone(rerolled, 2)).game == rerolled.game


SECOND_ROLL = "The dice were rolled again, and that roll was undone. *(reroll)*"


@pytest.mark.parametrize("seed", SEEDS)
def test_a_reroll_that_is_undone_leaves_one_mark(seed):
    first = party(EVERYONE, "draw", "roll", seed=seed)
    back = undone(played("reroll", seed=50, campaign=first), 1)
    assert back.game == first.game
    assert SECOND_ROLL not in chronicle_markdown(first)
    assert chronicle_markdown(back).count(SECOND_ROLL) == 1
    ended = played("finish", campaign=until(back, "done"))
    assert chronicle_markdown(undone(ended, 0)).count(SECOND_ROLL) == 1
    assert chronicle_markdown(played(EVERYONE, "draw", "roll", campaign=ended)).count(SECOND_ROLL) == 1


def test_no_undoing_takes_away_the_mark_of_an_undone_reroll():
    marked = played({"do": "note", "text": "On."}, campaign=party(EVERYONE, "draw", "roll", "reroll").undo())
    for campaign in (undone(marked, 1), undone(marked, 2), played("roll", campaign=undone(marked, 3))):
        assert chronicle_markdown(campaign).count(SECOND_ROLL) == 1


def test_a_reroll_that_is_taken_after_all_is_told_as_a_reroll():
    back = party(EVERYONE, "draw", "roll", "reroll").undo()
    for campaign in (back.redo(), played("reroll", campaign=back)):
        assert "reroll" in last_marks(campaign)
        assert SECOND_ROLL not in chronicle_markdown(campaign)


def test_typed_faces_are_marked_and_never_come_back_unmarked():
    first = party(line_up("Guard", size=30), "draw", "roll")
    typed = played({"do": "roll", "faces": [[1] * 29], "typed": False}, campaign=first.undo())
    assert last_marks(typed) == {"typed in"}
    assert played("roll", seed=9, campaign=undone(typed, 1)).game == first.game


def test_the_next_conflict_has_fresh_dice_and_nothing_stays_held():
    first = party(line_up("Guard", size=30), "draw", "roll")
    again = played("draw", "roll", "finish", campaign=undone(first, 2))
    assert not again.held
    second = played(line_up("Guard", size=30), "draw", "roll", seed=4, campaign=again)
    assert seat(second, "Guard").faces != seat(first, "Guard").faces


def test_a_draw_that_is_called_off_is_marked():
    assert last_marks(party(EVERYONE, "draw", "call-off")) == {"called off"}


def test_a_refused_action_keeps_the_dice_held():
    first = party(EVERYONE, "draw")
    campaign = first.undo()
    with suppress(RuleError):
        campaign = played("roll", campaign=campaign)
    assert played("draw", seed=8, campaign=campaign).game == first.game
