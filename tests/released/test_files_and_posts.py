"""What the first release saved and posted opens whole. The samples are never to be changed."""

import json
from pathlib import Path

import pytest

from pyice.codec.links import unpack
from pyice.ice import Sack
from pyice.ice.table.conflict_moves import PutBack, Speak
from pyice.share import open_saved_game
from pyice.share.ice.links import read_character
from pyice.share.icon import sheets as icon_sheets
from pyice.share.nsr import sheets as nsr_sheets
from pyice.share.table.post import POST, read_post
from pyice.share.table.save_file import read_save
from tests.ice.table.playing import played, played_on
from tests.share.table.posts import take_reply
from tests.share.table.saves import write_save
from tests.store.memory import Memory

SAMPLES = Path(__file__).parent / "v1"
GAME = (SAMPLES / "game.json").read_text(encoding="utf-8")
POSTS = json.loads((SAMPLES / "posts.json").read_text())
FILES = {
    "nsr-sheet": nsr_sheets.SHEET_FILE,
    "nsr-pools": nsr_sheets.TRACKER_FILE,
    "icon-sheet": icon_sheets.SHEET_FILE,
    "icon-clocks": icon_sheets.CLOCKS_FILE,
}


@pytest.fixture(params=["from the file", "from storage"])
def campaign(request):
    return read_save(GAME)[1] if request.param == "from the file" else Memory().imported(GAME)


def post(name):
    return read_post(unpack(POSTS[name]).expect(POST))


def test_the_game_tells_the_chronicle_that_it_told():
    assert open_saved_game(GAME).chronicle == (SAMPLES / "chronicle.md").read_text(encoding="utf-8")


def test_the_game_is_saved_again_with_nothing_lost(campaign):
    # A field that is at its default is no longer written.
    expected = json.loads(GAME.replace('"history": "", ', ""))
    assert json.loads(write_save("sltrdxk", campaign)) == {**expected, "version": 3}


def test_its_undone_roll_is_redone_or_comes_up_again(campaign):
    faces = [(4, 6, 2, 6, 6), (6, 1, 2, 1), (1, 2, 5, 3, 3), (2, 2, 3, 6, 1)]
    assert campaign.game.conflict.step == "put-back"
    for after in (campaign.redo(), played("roll", seed=99, campaign=campaign)):
        assert [seat.faces for seat in after.game.conflict.conflictees] == faces
        assert not after.held


def test_it_plays_on_into_the_next_game_session(campaign):
    later = played_on(campaign, 250)
    assert later.game.session > campaign.game.session
    assert read_save(write_save("sltrdxk", later))[1].game == later.game


@pytest.mark.parametrize(
    ("name", "is_rolled", "waiting_for", "moves"),
    [
        ("drawn", False, "Wren and Зоя", []),
        ("half_answered", False, "Зоя", [("wren", PutBack("Wren", (0,)))]),
        ("rolled", True, "Brand", []),
        ("spoken", True, "the referee", [("brand", Speak("Oath", "Стой! Hold there."))]),
    ],
)
def test_each_post_brings_its_moves_once(campaign, name, is_rolled, waiting_for, moves):
    table, other = (campaign.redo(), campaign) if is_rolled else (campaign, campaign.redo())
    assert (post(name).game_id, post(name).waiting_for, post(name).hidden) == ("sltrdxk", waiting_for, (2,))
    after, refusals = take_reply(table, post(name))
    assert refusals == []
    assert [(one.by, one.move) for one in map(after.at, range(table.done, after.done))] == moves
    assert take_reply(after, post(name)) == (after, [])
    assert "stale" in take_reply(other, post(name))[1][0]


def test_a_player_can_answer_an_old_post_with_this_release(campaign):
    reply = post("half_answered").asking(("зоя", PutBack("Зоя", (1, 2)))).link
    after, refusals = take_reply(campaign, read_post(unpack(reply).expect(POST)))
    assert refusals == []
    assert [seat.put_back for seat in after.game.conflict.conflictees] == [(0,), (4,), (), (1, 2)]


def test_the_link_to_a_character_has_her_sack_and_history():
    who = read_character(unpack(POSTS["character"]).data)
    assert (who.name, who.sack) == ("Wren", Sack.of({"Gossip": 5, "Charm": 2, "Coin": 4, "Nerve": 2}, 1, 2))
    assert who.history == read_save(GAME)[1].game.member("Wren").character.history


@pytest.mark.parametrize("name", FILES)
def test_a_sheet_is_saved_again_with_nothing_lost(name):
    text = (SAMPLES / f"{name}.json").read_text(encoding="utf-8")
    sheet, identity = FILES[name].read(text)
    version = FILES[name].envelope.version
    assert json.loads(FILES[name].write(sheet)) == {**json.loads(text), "version": version}
    assert FILES[name].read(FILES[name].write(sheet, identity)) == (sheet, identity)
