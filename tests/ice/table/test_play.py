"""What each action does to a game, and what is refused."""

import pytest

from pyice.errors import LimitError, RuleError
from pyice.ice import Sack
from pyice.ice.table.campaign import new_campaign
from pyice.ice.table.cast_moves import Edit
from pyice.ice.table.conflicts import facing_stone
from pyice.ice.table.flow_moves import TRAIL_LENGTH
from pyice.play.log import PAGE_LENGTH
from tests.ice.table.playing import joining, line_up, party, played, played_on

ICY_DRAW = {"do": "draw", "draws": [["Gossip", "Gossip", "Charm", "Coin", "ice"], ["Sword"] * 4 + ["black"]]}
ICY_ROLL = {"do": "roll", "faces": [[1, 2, 3, 4, 5], [6, 6, 6, 6]]}
DUEL = line_up("Wren", "Brand")


def test_dice_leave_the_sacks_when_the_conflict_ends_and_an_award_within_it_stays():
    place = {"do": "place-ice", "who": "Wren", "characteristic": "Charm", "die": 0}
    bonus = {"do": "award", "who": "Wren", "characteristic": "Spite", "reason": "bonus"}
    game = party(DUEL, ICY_DRAW, ICY_ROLL, place, bonus, "finish").game
    assert game.member("Wren").sack == Sack.of(
        {"Gossip": 4, "Charm": 4, "Coin": 4, "Nerve": 4, "Spite": 1}, 1, 2
    )
    assert game.member("brand").sack == Sack.of({"Sword": 6, "Oath": 6, "Grief": 4})


def test_standing_orders_put_back_and_place_ice_which_can_then_be_moved():
    orders = {"do": "orders", "cast": ["Wren"], "habit": "put-back-singletons"}
    campaign = party(orders, DUEL, ICY_DRAW)
    assert campaign.game.conflict.conflictees[0].kept == ("Gossip", "Gossip", "ice")
    campaign = played({"do": "put-back", "who": "Wren", "indexes": []}, ICY_ROLL, campaign=campaign)
    assert campaign.game.conflict.hands[0].group("Gossip").ice == (5,)
    place = {"do": "place-ice", "who": "Wren", "characteristic": "Coin", "die": 0}
    assert played("lift-ice", place, campaign=campaign).game.conflict.hands[0].group("Coin").ice == (5,)


def test_the_initiator_and_the_seats_reach_the_conflict():
    moved = {"do": "seat", "who": "Guard", "seat": 0}
    conflict = party(line_up("Brand", "Guard", initiator="Brand", size=4), moved, "draw").game.conflict
    assert [(seat.name, len(seat.drawn)) for seat in conflict.conflictees] == [("Guard", 3), ("Brand", 4)]
    assert conflict.initiator == 1


def test_stone_is_foreseen_comes_at_the_end_and_only_an_edit_reverses_it():
    campaign = played(joining("Ada", Sack.of({"Wit": 2}, 0, 1)), line_up("Ada"), "draw")
    assert [member.name for member in facing_stone(campaign.game)] == ["Ada"]
    assert not facing_stone(played({"do": "put-back", "who": "Ada", "indexes": [0]}, campaign=campaign).game)
    campaign = played("roll", "finish", campaign=campaign)
    assert [member.name for member in campaign.game.awaiting_last_words] == ["Ada"]
    with pytest.raises(RuleError, match="Ada has turned to stone"):
        played({"do": "end-scene", "awards": [["Ada", "Wit"]]}, campaign=campaign)
    campaign = played({"do": "last-words", "who": "Ada"}, campaign=campaign)
    assert not campaign.game.awaiting_last_words
    renamed = played({"do": "edit", "who": "Ada", "name": "Statue"}, campaign=campaign)
    assert renamed.game.member("Statue").stone
    edit = Edit("Ada", sack=Sack.of({"Wit": 1}))
    assert not played(edit, campaign=campaign).game.member("Ada").stone


@pytest.mark.parametrize(
    "action",
    [
        {"do": "discard-ice", "who": "Ada", "shards": 1},
        {"do": "give-ice", "who": "Ada", "to": "Wren", "shards": 1},
        {"do": "options", "options": ["stone_ignores_ice"]},
        {"do": "edit", "who": "Ada", "sack": [["ice", 0], ["black", 4]]},
    ],
)
def test_stone_is_checked_after_any_change(action):
    assert party(joining("Ada", Sack.of({"Wit": 0})), action).game.member("Ada").stone


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([joining("wren", Sack.of({"Wit": 1}))], "called Wren already"),
        ([joining("Ada", Sack.of({}, 0, 1))], "stone already"),
        (["draw"], "Choose who"),
        ([line_up(), "draw"], "at least one character"),
        ([line_up("Wren", initiator="Brand")], "without being in it"),
        ([DUEL, "draw", "finish"], "before its dice are rolled"),
        ([DUEL, "draw", "reroll"], "not been rolled"),
        ([DUEL, "draw", {"do": "discard-ice", "who": "Wren", "shards": 1}], "Wren is in the conflict"),
        ([DUEL, "draw", {"do": "leave", "who": "Wren"}], "Wren is in the conflict"),
        ([DUEL, "draw", {"do": "end-scene", "awards": []}], "Finish the conflict"),
        ([DUEL, ICY_DRAW, {"do": "roll", "faces": [[1], [1]]}], "Wren rolls 5 dice, not 1"),
        ([DUEL, ICY_DRAW, {"do": "roll", "faces": [[7] * 5, [1] * 4]}], "cannot show 7"),
        ([{"do": "end-scene", "awards": [["Wren", "Coin"], ["Wren", "Coin"]]}], "counted twice"),
        ([{"do": "end-scene", "awards": [["Wren", "Spite"]]}], "Only a bonus die"),
        ([{"do": "give-ice", "who": "Wren", "to": "Guard", "shards": 1}], "Guard is a mook"),
        ([{"do": "use-ice", "who": "Wren", "shards": 10**12}], "the sack has 1"),
        ([{"do": "gain-ice", "who": "Wren", "shards": True}], "see “shards”.*should be a whole number"),
        ([{"do": "gain-ice", "who": "Wren"}], "“shards” is missing"),
        ([{"do": "finish", "txet": ""}], "no field called “txet”"),
        (["win"], "no action called “win”"),
        ([{"do": "note", "text": "x" * 4001}], "4000 characters"),
    ],
)
def test_refusals_name_their_cause(actions, message):
    with pytest.raises((RuleError, LimitError), match=message):
        party(*actions)


def test_a_game_does_not_grow_with_play():
    game = played_on(party(), 2500).game
    scenes = [reading[0] for reading in game.member("Wren").trail]
    assert game.scenes > 3 * TRAIL_LENGTH
    assert TRAIL_LENGTH // 2 <= len(scenes) <= TRAIL_LENGTH + 2
    assert (scenes[0], scenes[-1]) == (0, game.scenes)


def test_undo_goes_back_to_the_start_and_redo_to_the_end():
    campaign = played_on(party(), 3 * PAGE_LENGTH + 2)
    entries = list(campaign.entries())
    for entry in reversed(entries):
        campaign = campaign.undo()
        assert campaign.game == entry.before
    with pytest.raises(RuleError, match="nothing to undo"):
        campaign.undo()
    for entry in entries:
        campaign = campaign.redo()
        assert campaign.game == entry.after
    assert not campaign.held
    with pytest.raises(RuleError, match="nothing to redo"):
        campaign.redo()


def test_each_game_session_is_found_in_the_log():
    campaign = played_on(party(), 600)
    ends = [at + 1 for at in range(campaign.done) if campaign.at(at).move.verb == "end-session"]
    assert len(ends) > 2
    assert [session_start(campaign, number + 1) for number in range(len(ends) + 1)] == [0, *ends]
    assert session_start(new_campaign(), 1) == 0


def session_start(campaign, session):
    return campaign.first_where(lambda game: game.session >= session)
