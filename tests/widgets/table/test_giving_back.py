"""A player's phone gives the game back to a referee who has lost it."""

import pytest

from pyice.ice.table.flow_moves import EndScene, EndSession
from pyice.ice.table.notebook_moves import Reveal, WriteEntry
from pyice.ice.table.story_moves import SetScene
from tests.ice.table.playing import party, played, played_on
from tests.widgets.driver import Device
from tests.widgets.party.playing import GAMES, SECRET, LiveParty
from tests.widgets.table.test_live import Room
from tests.widgets.table.wire import Wire


def given_back(phone, widget, tab):
    """By a phone that has been reloaded with no referee there, to a device that has nothing."""
    phone = Wire().add(phone.device.open(widget)).tap(tab)
    assert "It lacks the" in phone.text
    text = phone.tap("Give the game back").downloads[-1][1]
    return Device(99).open(widget).choose_file(text), text


@pytest.mark.parametrize("length", [0, 37, 150, 400])
def test_the_game_goes_on_with_every_sack_in_the_scene_that_it_had_reached(length):
    room = Room(played_on(party(), length))
    lost, referee = room.referee.game, given_back(room.seated("Wren"), "table", "Character")[0]
    game = referee.game
    assert [(m.name, m.sack) for m in game.players] == [(m.name, m.sack) for m in lost.players]
    assert (game.session, game.scene, game.options) == (lost.session, lost.scene, lost.options)
    assert game.member("Wren").who == lost.member("Wren").who
    told = [outcome.text for scene in (*lost.recent, lost.this_scene) for outcome in scene.outcomes]
    log = "".join(getattr(entry.move, "text", "") for entry in referee.state.campaign.entries())
    assert [text for text in told if text not in log] == []
    assert "It lacks the referee’s characters" in referee.tap("Chronicle").text


def test_it_has_the_story_that_the_players_know_and_no_more():
    story = [
        *[EndSession(())] * 2,
        SetScene(3, 1, "The ferry", "Eastbank", "Brand"),
        EndScene((), "It sank."),
        WriteEntry("thread", "The ledger", "Who has it?", "It is forged."),
        WriteEntry("thread", "Unrevealed"),
        Reveal(1),
        SetScene(3, 2, "The inn", opening="Rain."),
    ]
    room = Room(played(*story, campaign=party()))
    referee, text = given_back(room.seated("Wren"), "table", "Character")
    lost, game = room.referee.game, referee.game
    assert (game.recent, game.this_scene) == (lost.recent, lost.this_scene)
    assert [(entry.text, entry.revealed) for entry in game.notebook] == [("Who has it?", True)]
    assert [word for word in ("forged", "Unrevealed", "soldier") if word in text] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_party_goes_on_with_her_whole_sheet_and_the_others_numbers(game):
    table = LiveParty(game)
    gm, text = given_back(table.seated("a"), f"{game}-party", "Sheet")
    lost = table.gm.game
    assert gm.game.players == (lost.players[0], *[other.without_prose() for other in lost.players[1:]])
    assert ("It lacks the log" in gm.game.notes[0], SECRET in text) == (True, False)
