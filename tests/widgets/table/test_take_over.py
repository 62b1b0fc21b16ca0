"""The live table moves with the referee's backup, and a player who reads elsewhere keeps her seat."""

import json
from pathlib import Path

import pytest

from pyice.share.live import GuestState, PrivateState
from pyice.share.table.live import MESSAGES
from pyice.share.table.save_file import read_save
from tests.ice.table.playing import party
from tests.widgets.driver import Device
from tests.widgets.party import playing
from tests.widgets.table.games import backup, holding
from tests.widgets.table.test_live import DRAWN, Room

TESTS = Path(__file__).parents[2]


def opened_elsewhere(wire, text, widget="table"):
    return wire.add(Device(70 + len(wire.tabs)).open(widget).choose_file(text))


def test_a_backup_takes_the_table_over_in_mid_conflict_and_can_bring_it_back():
    room = Room(party(*DRAWN))
    wren, phone = room.seated("Wren"), room.referee
    laptop = opened_elsewhere(room.wire, backup(phone))
    assert "This backup has the game’s live table" in room.do(laptop.reload()).text
    assert "Live ·" in phone.text
    room.do(laptop.press("take-over"))
    room.do(wren.tap("That is my choice"))
    assert (laptop.game.has_chosen, phone.game.has_chosen) == (("Wren",), ())
    assert "Live ·" in room.do(laptop.reload()).text
    for tab in (phone, room.do(phone.reload())):
        assert ("Another device has taken over" in tab.text, "Live ·" in tab.text) == (True, False)
    room.do(phone.tap("Game", "Other games").choose_file(backup(laptop)).tap("Update mine"))
    room.do(phone.press("take-over"))
    assert ("Live ·" in phone.text, "Another device has taken over" in laptop.text) == (True, True)
    assert (phone.game.has_chosen, wren.state.visit.own.seat) == (("Wren",), "wren")
    assert len(wren.tap("Character", "Go to my own games").page.values("guest-return")) == 1


@pytest.mark.parametrize("game", playing.GAMES)
def test_a_partys_backup_takes_its_table_over(game):
    table = playing.LiveParty(game)
    player = table.seated("a")
    laptop = opened_elsewhere(table.wire, playing.backup(table.gm), f"{game}-party").press("take-over")
    player.press("roll", "a:2")
    table.wire.settle()
    assert (len(laptop.game.rolls), "Another device has taken over" in table.gm.text) == (1, True)


def test_her_own_backup_does_not_stop_the_table_that_she_is_running():
    room = Room(party())
    text = backup(room.referee)
    wren = room.seated("Wren")
    assert "Live · 1 phone" in room.do(room.referee.tap("Other games").choose_file(text)).text
    assert wren.state.visit.own.seat


def test_an_old_backup_does_not_revive_an_invitation_that_was_replaced():
    room = Room(party())
    wren, text = room.seated("Wren"), backup(room.referee)
    room.do(room.referee.press("show", "invite").tap("Replace it"))
    laptop = room.do(opened_elsewhere(room.wire, text).press("take-over"))
    assert "was replaced after this backup" in laptop.text
    assert "has been replaced" in room.guest().text
    again = room.wire.add(wren.device.open("table", laptop.state.live.links[0]))
    room.do(laptop.tap("Play", "Wren", "Coin"))
    assert ("Coin 6" in again.text, again.state.visit.own.seat) == (True, "wren")


@pytest.mark.parametrize("live", [7, {}, {"format": "pyice-invitation", "version": 2, "key": []}])
def test_a_damaged_live_table_does_not_cost_the_game(live):
    text = json.dumps({**json.loads(backup(holding(party()).open("table"))), "live": live})
    tab = Device().open("table").choose_file(text)
    assert (tab.game, "live table is left out" in tab.text) == (party().game, True)


def test_the_pinned_backup_with_a_live_table_opens():
    text = (TESTS / "share/table/saves/file-3-live.json").read_text("utf-8")
    tab = Device().open("table").choose_file(text)
    assert (tab.game, tab.state.live.invitation.guests[0].seat) == (read_save(text)[1].game, "wren")
    assert tab.page.values("take-over") == [""]


def test_two_tables_of_one_name_look_different():
    first, second = Room(party()), Room(party())
    second.wire.keys = 50  # or it would make the first table's keys again
    second.referee = second.wire.add(holding(party(), 2).open("table").tap("Game", "Invite the players"))
    wren = first.seated("Wren")
    again = second.wire.add(wren.device.open("table", second.referee.state.live.links[0])).press("join")
    second.do(second.do(again).tap("Wren"))
    second.do(second.referee.tap("Admit"))
    tiles = again.tap("Character", "Go to my own games").page.buttons
    assert len({tile.label for tile in tiles if tile.action == "guest-return"}) == 2


def test_a_player_who_is_reading_is_seen_to_be_away_and_is_told_of_her_turn():
    room = Room(party())
    wren, referee = room.seated("Wren"), room.referee
    due = room.wire.go_reading(wren)
    assert (due(), "Wren away" in referee.text) == ("", True)
    room.do(referee.tap("Start a conflict", "Draw"))
    assert due() == "Your draw"
    back = room.wire.add(wren.device.open("table"))
    assert ("That is my choice" in back.text, "away" in referee.text) == (True, False)
    room.do(back.tap("Character", "Go to my own games"))
    assert room.wire.kept[id(back)] == {}


def test_in_a_fight_she_is_called_back_for_the_players_turns():
    table = playing.LiveParty("icon")
    due, turns = table.wire.go_reading(table.seated("a")), []
    playing.with_foe(table.gm)
    for _ in range(2):
        table.gm.press("next-turn")
        table.wire.settle()
        turns.append(due())
    assert turns == ["A player character goes", ""]


@pytest.mark.parametrize(
    ("state", "text"),
    [
        (GuestState(reading=-1), '[2,"ice",[[],-1]]'),
        (GuestState(is_away=True), '[2,"ice",[[],null,true]]'),
        (PrivateState("wren", due="Your Ice"), '[2,"ice",["wren",[],null,"",null,"Your Ice"]]'),
    ],
)
def test_every_state_is_written_as_version_2(state, text):
    layout = MESSAGES.guest if isinstance(state, GuestState) else MESSAGES.own
    assert (MESSAGES.text(state), MESSAGES.read(layout, text)) == (text, state)


def test_a_referee_in_the_wrong_browser_is_told_how_to_reach_her_game():
    room = Room(party(*DRAWN))
    assert "Are you its referee?" in room.wire.add(Device(5).open("table", room.link)).text
    player = Device(6).open("table", holding(party(*DRAWN)).open("table").offer("post")["link"])
    reply = player.tap("Wren", "That is my choice").offer("reply")["link"]
    assert "Are you the referee?" not in player.text
    safari = Device(7).open("table", reply)
    assert "Paste it there, under Game" in safari.text
    assert safari.offer("reply")["link"] == reply
