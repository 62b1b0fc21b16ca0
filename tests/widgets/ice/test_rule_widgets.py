import random

import pytest

from pyice.errors import PyiceError, RuleError
from pyice.ice.sack import Sack
from pyice.site import catalogue
from pyice.widgets.ice import (
    draw,
    first_conflictee,
    mundane_use,
    place_ice,
    quick_conflict,
    roll_and_group,
    sack_builder,
    speaking_order,
)
from tests.widgets.playing import Player

ICE_WIDGETS = [widget for module, widget in catalogue.widgets().values() if ".ice." in module]


@pytest.mark.parametrize("widget", ICE_WIDGETS, ids=lambda widget: widget.name)
def test_any_run_of_taps_gives_a_view_or_our_own_error(widget):
    player, taps, states = Player(widget), random.Random(1), set()
    for _ in range(250):
        action = taps.choice([button for button in player.page.buttons if button.name != "share"])
        try:
            player.send(action.name, action.value)
        except PyiceError:
            continue
        states.add(repr(player.state))
    assert len(states) > 20


@pytest.mark.parametrize("widget", ICE_WIDGETS, ids=lambda widget: widget.name)
def test_an_unknown_action_is_refused(widget):
    with pytest.raises(PyiceError, match="cannot be done here"):
        Player(widget).send("juggle")


def test_home_rolls_a_whole_conflict_from_full_sacks_each_time():
    player = Player(quick_conflict.WIDGET)
    assert "Wren speaks first: nobody else has a 1-group." in player.page.text
    for _ in range(20):
        conflict = player.press("roll").state
        assert conflict.step == "speak"
        assert [seat.sack.total for seat in conflict.conflictees] == [22, 22]
        assert player.said.count("round") == len(conflict.order.statements)


def test_the_builder_counts_down_to_twenty():
    player = Player(sack_builder.WIDGET).press("blank").send("sack-add", 0, word=" Wit ")
    assert "Add 19 dice to make 20." in player.page.text
    for _ in range(19):
        player.press("sack-step", "0:0:1")
    assert player.state.sack == Sack.of({"Wit": 20})
    assert "ready to play" in player.page.text


@pytest.mark.parametrize(
    ("word", "cause"),
    [("sword", "already"), ("Quick wit", "single word"), ("", "empty"), ("Ice", "special die")],
)
def test_the_builder_says_why_a_word_will_not_do(word, cause):
    with pytest.raises(RuleError, match=cause):
        Player(sack_builder.WIDGET).send("sack-add", 0, word=word)


def test_the_builder_reads_a_sack_with_or_without_a_name():
    player = Player(sack_builder.WIDGET).send("paste", text="8 Wit; Luck x12")
    assert (player.state.name, player.state.sack) == ("Brand", Sack.of({"Wit": 8, "Luck": 12}))
    assert player.send("paste", text="Zoë: Wit 20").state.name == "Zoë"


def test_putting_back_changes_the_sack_afterwards():
    player = Player(draw.WIDGET)
    assert "Sword 8 (−2)" in player.page.text
    assert "Sword 9 (−1)" in player.press("put-back", "0:0").page.text
    with pytest.raises(RuleError, match="keep at least one"):
        player.press("put-back", "0:1")


def test_roll_and_group_names_each_group_and_its_number():
    player = Player(roll_and_group.WIDGET)
    assert "3 statements, starting in round 2." in player.page.text
    assert player.press("ready-made", "Maud").said.startswith("Maud rolled")


def test_placing_ice_previews_number_and_scope():
    player = Player(place_ice.WIDGET)
    assert "Still round 5. Would reach everyone in the conflict." in player.page.text
    assert "Delayed from round 1 to 4. Would reach anyone on your side" in player.page.text
    assert player.press("place-ice", "Oath").state.hand.group("Oath").number == 4
    assert player.press("take-back").state.hand.loose_ice == (4,)


def test_the_ready_made_ties_end_on_the_rungs_that_they_name():
    player = Player(first_conflictee.WIDGET)
    rungs = [player.press("tie", at).state.order.first.decided_by for at in range(len(first_conflictee.TIES))]
    expected = [("most", 1), ("largest", 1), ("most", 3), ("largest", 2), ("seat", None)]
    assert [(rung.test, rung.number) for rung in rungs] == expected


def test_turning_a_die_changes_who_starts():
    player = Player(first_conflictee.WIDGET)
    assert player.press("turn-die", "1:0:0").said == "Brand speaks first: nobody else has a 1-group."


def test_half_typed_hands_keep_the_last_good_ones_and_the_typing():
    player = Player(speaking_order.WIDGET, hands="Ada: Wit 1 | Bo: Luck 2")
    player.send("type-hands", "", "Ada: Wit 7")
    assert [hand.name for hand in player.state.hands] == ["Ada", "Bo"]
    assert "Ada: Wit 7" in player.page.text
    assert "Line 1" in player.said


def test_mundane_use_adds_a_black_die_for_each_six_and_spends_nothing():
    player = Player(mundane_use.WIDGET).press("shards", 1).press("shards", 1)
    assert "across the whole world" in player.said
    for _ in range(10):
        before = player.state.use.sack
        use = player.press("roll").state.use
        assert (len(use.faces), use.sack) == (4, before.add("black", use.faces.count(6)))
