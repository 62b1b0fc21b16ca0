"""What a hand shows while dice are put back, and how a mook's are picked."""

import pytest

from pyice.ice import Conflict, TableOptions, parse_character
from pyice.screens.ice.board.announce import move_sentences
from pyice.screens.ice.parts.leaves import leaves_view, warning_sentences
from pyice.screens.ice.parts.put_back import draw_view
from pyice.widgets.widget import Tap
from tests.widgets.ice.test_roller import seated
from tests.widgets.page import Page

STONE = "Rolling these dice will turn Ada to stone."


def holding(sack, drawn, **options):
    kinds = drawn.split()
    begun = Conflict.start([parse_character(f"Ada: {sack}")], len(kinds), 0, TableOptions(**options))
    return begun.with_draws([kinds])


def shown(conflict, hidden=False):
    return Page(draw_view(conflict, 0, hidden)).spaced


def test_what_is_left_follows_each_tap():
    conflict = holding("Wit 9, Luck 6, Oath 5", "Wit Wit Luck ice black")
    assert shown(conflict).endswith("Leaves Wit 7 Luck 5 Oath 5 Ice 1 Black 2")
    assert shown(conflict.put_back(0, [0, 2])).endswith("Leaves Wit 8 Luck 6 Oath 5 Ice 1 Black 2")
    assert "sack-warning" not in str(draw_view(conflict, 0))


def test_a_long_legend_counts_its_undrawn_colours_together():
    conflict = holding("Wit 3, Luck 3, Oath 3, Song 3, Dog 3, Lies 5", "Wit Dog")
    assert Page(leaves_view(conflict, 0)).spaced == "Leaves Wit 2 Dog 2 Other colours 14 Ice 1 Black 1"


@pytest.mark.parametrize(
    ("sack", "drawn", "options", "warning"),
    [
        ("Wit 8, black 30, ice 0", "Wit Wit", {}, ""),
        ("Wit 9, Luck 0", "Wit", {}, ""),
        ("Wit 9, Luck 1, Oath 2", "Luck Oath Oath", {}, "Spends the last of Luck and Oath."),
        ("Wit 7", "Wit Wit", {}, "Only 5 coloured dice left."),
        ("Wit 7, ice 0, black 0", "Wit Wit", {}, "Only 5 coloured dice left."),
        ("Wit 1, Luck 1, ice 0", "Luck", {}, "Spends the last of Luck. Only 1 coloured die from stone."),
        ("Wit 4", "Wit", {"stone_ignores_ice": True}, "Only 3 coloured dice from stone."),
        ("Wit 4, black 0", "Wit ice", {"ice_is_spent": True}, "Only 3 coloured dice from stone."),
        ("Wit 1", "Wit ice", {}, "No coloured dice left: only Ice holds off stone."),
        ("Wit 1, black 0", "Wit", {}, "No coloured dice left."),
        ("Wit 1", "Wit ice", {"ice_is_spent": True}, STONE),
        ("Wit 1", "Wit", {"stone_ignores_ice": True}, STONE),
        ("Wit 1, ice 0", "Wit", {}, STONE),
    ],
)
def test_a_warning_is_seen_and_heard(sack, drawn, options, warning):
    conflict = holding(sack, drawn, **options)
    assert warning_sentences(conflict.conflictees[0], conflict.options) == warning
    assert shown(conflict).endswith(warning or f"Black {conflict.sacks_after[0].black}")
    for tap in (Tap("draw"), Tap("put-back", "0:0")):
        assert move_sentences(conflict, tap).endswith(warning)


def test_saving_a_last_die_takes_its_flag_away():
    conflict = holding("Wit 9, Luck 1", "Wit Luck")
    assert str(draw_view(conflict, 0)).count('data-fate="last die"') == 1
    saved = conflict.put_back(0, [1])
    assert "last die" not in str(draw_view(saved, 0))
    assert move_sentences(saved, Tap("put-back", "0:1")) == (
        "Rolls 1 die, for 1 statement. Saves 1. Leaves Wit 8 and Luck 1."
    )


def test_a_hidden_sack_shows_only_its_draw_and_stone():
    rich, poor = holding("Wit 9, Luck 9, Secret 9", "Wit Luck"), holding("Wit 1, Luck 2, ice 0", "Wit Luck")
    assert str(draw_view(rich, 0, True)) == str(draw_view(poor, 0, True))
    for tap in (Tap("draw"), Tap("put-back", "0:0")):
        assert move_sentences(rich, tap, (0,)) == move_sentences(poor, tap, (0,))
    assert shown(holding("Wit 1, ice 0", "Wit"), hidden=True).endswith(f"for 1 statement. {STONE}")


def picks(tab):
    return tab.value.conflict.conflictees[1].drawn


def test_a_tap_turns_a_mooks_die_to_its_next_word_and_leaves_the_rest():
    words = ["Fists", "Greed", "Spite"]
    tab = seated(f"Ada: Wit 20\nThug (mook): {', '.join(words)}").press("draw")
    first = picks(tab)
    for taps in (1, 2, 3):
        word = words[(words.index(first[1]) + taps) % 3]
        assert picks(tab.press("pick", "1:1")) == (first[0], word, *first[2:])
        assert tab.said.startswith(f"Die 2 is {word}.")


def test_a_mook_of_many_words_opens_a_list_and_one_of_a_single_word_has_no_choice():
    tab = seated("Ada: Wit 20\nMob (mook): Ale, Bile, Cries, Din, Envy, Fire\nWall (mook): Height").press(
        "draw"
    )
    assert picks(tab.fill("pick", "Fire", "1:0").fill("pick", "Ale", "1:3"))[::3] == ("Fire", "Ale")
    assert [one.value for one in tab.page.controls if one.action == "pick"] == ["1:0", "1:1", "1:2", "1:3"]
