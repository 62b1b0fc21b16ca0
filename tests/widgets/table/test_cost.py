"""The black die's question, by every carrier, and what a live referee and the big screen are shown."""

import json
from pathlib import Path

from pyice.ice.table.cast_moves import SetAids
from pyice.ice.table.conflict_moves import PlaceIce
from pyice.ice.table.cost import question_for
from tests.ice.table.playing import party
from tests.widgets.driver import opened
from tests.widgets.table.games import at_table
from tests.widgets.table.test_live import DRAWN, ROLLED, Room

NARRATING = (*ROLLED, PlaceIce("Wren", "Coin", 0), "narrate")
SAVES = Path(__file__).parents[2] / "share/table/saves"
ANSWER = "My mother’s <b>soup</b>."


def ended():
    room = Room(party(*NARRATING))
    wren, brand = room.seated("Wren"), room.seated("Brand")
    watcher = room.guest(room.link.replace("live1p", "live1w"))
    room.do(room.referee.tap("End the conflict"))
    return room, wren, brand, watcher


def test_she_alone_answers_from_her_phone_and_all_see_it():
    room, wren, brand, watcher = ended()
    question = question_for(room.referee.game.member("Wren"))
    assert f"A black die falls into your sack. {question}" in wren.said
    assert f"A black die falls into Wren’s sack. {question}" in watcher.said
    assert (question in brand.text, "Pass" in brand.text) == (True, False)
    room.do(wren.tap("Put it in the chronicle", typed=ANSWER))
    assert (ANSWER in watcher.text, "Pass" in wren.text) == (True, False)
    told = f"A black die asks Wren: {question} {ANSWER}"
    assert told in room.referee.text
    room.do(room.referee.tap("End the scene"))
    room.do(wren.press("choose-die", "Wren=Gossip"))
    assert told not in room.referee.text
    assert told in room.referee.tap("Chronicle").text


def test_a_pass_ends_the_moment_and_leaves_nothing_in_the_chronicle():
    room, wren, _, watcher = ended()
    room.do(wren.tap("Pass"))
    assert ("black die falls" in wren.text, "black die falls" in watcher.text) == (False, False)
    assert "black die asks" not in room.referee.tap("Chronicle").text


def test_she_answers_by_post_and_it_is_taken_once():
    referee = at_table(SetAids(("post",)), *NARRATING).tap("End the conflict")
    wren = opened("table", referee.link("outcome")).press("play-as", "wren")
    reply = wren.tap("Put it in the chronicle", typed=ANSWER).reload().link("reply")
    referee = referee.device.open("table", reply).tap("Take these moves")
    assert referee.game.member("Wren").answer == ANSWER
    assert "Nothing new" in referee.device.open("table", reply).text


def test_a_stored_answer_opens_from_a_file_and_from_a_reply():
    referee = opened("table").choose_file((SAVES / "file-3-black-die.json").read_text(encoding="utf-8"))
    told = f"A black die asks Wren: What no longer tastes of anything? {ANSWER}"
    assert told in referee.tap("Chronicle").text
    reply = json.loads((SAVES / "posts-4-black-die.json").read_text())["reply"]
    assert ANSWER in opened("table", reply).text


def test_a_live_referee_has_a_players_dice_only_when_she_asks_for_them():
    room = Room(party(*DRAWN))
    room.seated("Wren")
    referee = room.referee
    assert {button.value[0] for button in referee.page.buttons if button.action == "put-back"} == {"1"}
    referee.press("put-back", "0:0").tap("Roll", "Roll anyway")
    assert referee.game.conflict.conflictees[0].put_back == (0,)


def test_leaves_is_shown_only_where_something_could_run_out():
    assert "Leaves" not in at_table(*DRAWN).text
    poor = {"do": "edit", "who": "Brand", "sack": [["Sword", 5], ["Oath", 9], ["ice", 1], ["black", 1]]}
    assert "Leaves Sword 0" in at_table(poor, *DRAWN).text


def test_the_code_to_join_is_made_only_in_the_referees_window_once_she_opens_it():
    room = Room(party())
    watcher = room.guest(room.link.replace("live1p", "live1w"))
    assert ("Wren is not here yet" in watcher.text, "join-code" in watcher.html) == (True, False)
    room.seated("Wren")
    assert "Wren is here" in watcher.text
    present = room.referee.device.open("table", f"present/{room.referee.state.key}")
    assert [effect for effect in present.effects if effect[0] == "live"] == []
    present.unfolded()
    assert [effect[1] for effect in present.effects if effect[0] == "live"] == ["code"]
