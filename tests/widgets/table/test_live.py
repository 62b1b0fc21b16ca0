"""The live table, tap by tap, with the relays left out."""

import json
import random

import pytest

from pyice.ice import Sack
from pyice.ice.table.cast_moves import Leave
from pyice.ice.table.conflict_moves import PutBack, Roll, Speak
from pyice.ice.table.flow_moves import Award, UseIce
from pyice.ice.table.notebook_moves import Reveal, WriteEntry
from pyice.share.live import CLAIM, MOVE, PAUSE, Ask, GuestState
from pyice.share.table.live import MESSAGES
from tests.ice.table.playing import joining, line_up, party, played_on
from tests.widgets.driver import Device
from tests.widgets.loader import Refused
from tests.widgets.table.games import holding
from tests.widgets.table.twins import prepared
from tests.widgets.table.wire import LIVE, Wire, id_of

DRAWN = (line_up("Wren", "Brand"), {"do": "draw", "draws": [["Gossip"] * 3 + ["Coin", "ice"], ["Sword"] * 5]})
ROLLED = (*DRAWN, {"do": "roll", "faces": [[1, 1, 1, 3, 1], [2] * 5]})


class Room:
    def __init__(self, campaign):
        self.wire = Wire()
        self.referee = self.wire.add(holding(campaign).open("table").tap("Game", "Invite the players"))
        self.link = self.referee.page.fields[0].text
        self.referee.tap("Play")

    def guest(self, link=None):
        tab = self.wire.add(Device(len(self.wire.tabs) + 10).open("table", link or self.link))
        return self.do(tab.press("join"))

    def seated(self, name):
        tab = self.do(self.guest().tap(name))
        self.do(self.referee.tap("Admit"))
        return tab

    def do(self, tab):
        self.wire.settle()
        return tab

    def forge(self, tab, *asks):
        """Send these as they are, past every check on her own device. Returns the refusals."""
        guest, text = id_of(tab.state.visit.kept.key), MESSAGES.text(GuestState(asks))
        self.wire.tell(self.referee, "host", "guest", {"id": guest, "text": text})
        return [why for _, why in self.referee.state.live.invitation.guest(guest).answers[-len(asks) :]]

    def move(self, move, token="t"):
        return Ask(token, MOVE, revision=self.referee.state.campaign.revision, move=move)


def test_nothing_is_sent_until_each_has_been_told_who_carries_it():
    tab = holding(party()).open("table").tap("Game", "Other games", "A phone each")
    assert "Other people’s servers" in tab.text
    assert "Other people’s servers" in tab.tap("Back to", "Game").text
    assert not [effect for effect in tab.effects if effect[0] == "live"]
    room = Room(party())
    guest = room.wire.add(Device(5).open("table", room.link))
    assert "Other people’s servers carry the messages: 127.0.0.1:9" in guest.text
    assert [effect[1] for effect in guest.effects if effect[0] == "live"] == ["read"]
    assert guest.device.database.documents == {}


def test_a_player_claims_is_admitted_and_is_back_in_her_seat_next_week():
    room = Room(party())
    wren = room.do(room.guest().tap("Wren"))
    assert f"Your code is {wren.state.visit.code}" in wren.text
    assert "wren" not in wren.page.values("claim")
    assert "brand" in wren.page.values("claim")
    assert f"Their screen shows the code {wren.state.visit.code}." in room.referee.text
    room.do(room.referee.tap("Admit"))
    assert "ferry-keeper" in wren.tap("Character").text
    room.referee.close()
    for link in ("", room.link):
        again = Wire().add(wren.device.open("table", link))
        assert "Not live yet" in again.text
        assert "Gossip 6" in again.tap("Character").text
    assert "Live · 1 phone seated" in room.do(room.referee.restore()).text


def test_a_player_brings_her_own_character():
    room = Room(party())
    ada = room.guest().tap("Make my own").type("sack", "Ada: Wit 30").type("history", "A clerk.")
    room.do(ada.tap("Ask to join"))
    assert "30 characteristic dice" in room.referee.text
    assert room.do(room.referee.tap("Admit")).game.member("Ada").character.history == "A clerk."
    assert ada.state.visit.kept.character.name == "Ada"
    pike = room.do(room.guest().tap("Pike"))
    room.do(room.referee.tap("Turn away"))
    assert ("has not let you in" in pike.text, room.referee.game.find("Pike")) == (True, None)


def test_each_makes_her_own_choices_in_a_conflict_and_is_told_when():
    room = Room(party(*DRAWN))
    wren, brand, referee = room.seated("Wren"), room.seated("Brand"), room.referee
    assert "waiting for Wren and Brand" in referee.text
    assert "Saves 1." in room.do(wren.tap("Gossip: put back").reload()).text
    room.do(wren.tap("That is my choice"))
    assert (referee.game.conflict.conflictees[0].put_back, "waiting for Brand" in referee.text) == (
        (0,),
        True,
    )
    room.do(referee.press("roll").tap("Roll anyway", faces=[1, 1, 3, 1, *[2] * 5]))
    assert ("Wren places Ice" in brand.text, brand.page.values("place-ice")) == (True, [])
    room.do(wren.tap("Coin"))
    assert "You speak next, after Wren" in brand.text
    assert ("live", "buzz", "{}") in brand.effects
    room.do(wren.tap("Said it", typed="I <b>lie."))
    assert ("You speak now" in brand.text, "I <b>lie." in brand.text, "<b>lie" in brand.html) == (
        True,
        True,
        False,
    )
    room.do(referee.tap("Said it"))
    assert "You speak now" in wren.text


def test_between_conflicts_she_uses_ice_asks_suggests_pauses_and_takes_her_die():
    room = Room(party())
    wren, brand, referee = room.seated("Wren"), room.seated("Brand"), room.referee
    room.do(wren.submit("ask-scene", text="The ferry inn"))
    assert room.do(referee.tap("Play it")).game.this_scene.asked_by == "wren"
    assert "The ferry inn" in brand.text
    referee.device.dice.faces = [6, 6]
    room.do(wren.tap("1 shard"))
    assert all("rolls 6 and gains 1 black die" in tab.text for tab in (wren, brand, referee))
    room.do(brand.tap("Coin"))
    assert room.do(referee.tap("Award it")).game.member("Wren").sack.count("Coin") == 6
    room.do(brand.tap("Pause"))
    assert all("Someone has asked for a pause." in tab.text for tab in (wren, referee))
    assert "pause." not in room.do(referee.tap("We are ready")).text + wren.text
    room.do(referee.tap("End the scene"))
    room.do(wren.tap("Nerve"))
    assert room.do(referee.reload().press("end-scene")).game.member("Wren").sack.count("Nerve") == 5
    assert "Nerve 5" in wren.text


def test_a_tap_made_while_the_referee_is_away_is_taken_once_or_refused_with_its_words():
    room = Room(party(*ROLLED, {"do": "place-ice", "who": "Wren", "characteristic": "Coin", "die": 0}))
    wren, brand, referee = room.seated("Wren"), room.seated("Brand"), room.referee
    wren.tap("Said it", typed="First.")
    room.wire.settle(asleep=[referee])
    assert wren.page.values("speak") == []
    wren.reload()
    room.wire.settle(asleep=[referee])
    assert room.do(referee).game.said == ("First.",)
    assert room.do(referee.tap("Undo").reload()).game.said == ()
    room.do(referee.tap("Redo"))
    brand.tap("Said it", typed="Too late.")
    referee.tap("Said it")
    assert "Not done. It is stale: another statement has been made." in room.do(brand).text
    assert brand.unsent == ["Too late."]
    assert "Not done" not in brand.tap("Dismiss").text
    assert referee.game.said == ("First.", "")


def test_nobody_moves_for_another_or_without_a_seat():
    room = Room(party(*DRAWN))
    wren, stranger = room.seated("Wren"), room.guest()
    moves = [
        PutBack("Brand", (0,)),
        Roll(),
        Award("Wren", "Coin", "bonus"),
        Leave("Brand"),
        UseIce("Wren", 1, ((1,),)),
    ]
    before = room.referee.state.campaign
    for at, move in enumerate(moves):
        assert room.forge(wren, room.move(move, str(at))) != [""]
    own = room.move(PutBack("Wren", (0,)))
    assert room.forge(stranger, own, Ask("p", PAUSE), Ask("c", CLAIM, "maud")) == [
        *["You have no seat at this table."] * 2,
        "That character cannot be claimed.",
    ]
    room.do(room.referee.press("show", "invite").tap("Remove Wren"))
    assert "out of its seat" in wren.text
    assert room.forge(wren, own) == ["You have no seat at this table."]
    assert room.referee.state.campaign is before


def test_a_second_phone_takes_the_seat_from_the_first():
    room = Room(party())
    old, new = room.seated("Wren"), room.seated("Wren")
    assert (old.state.visit.own.seat, new.state.visit.own.seat) == ("", "wren")


def test_a_replaced_invitation_goes_on_only_for_those_with_a_seat():
    room = Room(party())
    wren, stranger = room.seated("Wren"), room.guest()
    room.do(room.referee.press("show", "invite").tap("Replace it"))
    room.do(room.referee.tap("Play", "Wren", "Coin"))
    assert "Coin 6" in wren.text
    assert all("has been replaced" in tab.text for tab in (stranger, room.guest()))
    assert "Coin 6" in room.wire.add(wren.device.open("table", room.link)).text


def test_watchers_can_only_watch_and_an_undone_private_move_stops_no_player():
    room = Room(party(*DRAWN))
    wren, referee = room.seated("Wren"), room.referee
    watcher = room.guest(room.link.replace("live1p", "live1w"))
    room.do(referee.tap("Notebook", "+ Thread").submit("save-entry", name="Who pays?"))
    present = referee.device.open("table", f"present/{referee.state.key}")
    assert ("Brand is choosing" in present.text, "Brand is choosing" in watcher.text) == (True, True)
    # Nobody is sent another player's history.
    assert "soldier" not in str(room.wire.traffic)
    assert {one.action for one in watcher.page.buttons + present.page.buttons} == {"go-home"}
    room.do(referee.tap("Undo"))
    assert room.do(wren.tap("That is my choice")).state.visit.refusal == ""


def test_the_big_screen_follows_its_own_game_and_the_next_tab_does_not_present():
    device = holding(party(*ROLLED))
    referee = device.open("table")
    present = device.open("table", f"present/{referee.state.key}")
    referee.tap("Coin", "Said it")
    assert "Brand speaks Sword" in present.text
    assert "Undo" in device.open("table").text
    referee.tap("Game", "Other games", "Play with ready-made")
    assert "The Salt Road" in present.reload().text


def test_she_reads_a_long_chronicle_a_page_at_a_time():
    room = Room(played_on(party(), 600))
    wren = room.seated("Wren")
    assert "She trusts to" in room.do(wren.tap("Chronicle")).text
    assert "Wren joins the story" in room.do(room.do(wren.tap("Earlier")).tap("Earlier")).text
    room.do(room.referee.send("show", "member:Brand").submit("truths", text="Lame"))
    assert "joins the story" not in room.wire.traffic[-1]


@pytest.mark.parametrize(
    ("status", "words"),
    [
        (
            {"referee": "away", "age": 7200},
            "for a newer link. This is not live: it is the game as it was 2 hours ago.",
        ),
        ({"referee": "checking", "connected": 0, "trouble": "unreachable"}, "No relay can be reached."),
        ({"referee": "live", "trouble": "limited"}, "messages will be late"),
        ({"referee": "checking"}, "Not live yet"),
        ({"referee": "checking", "age": 180}, "device… This is the game as it was 3 minutes ago."),
        ({"referee": "away", "age": 0}, "it is the game as it was less than a minute ago."),
    ],
)
def test_a_view_that_is_not_live_says_so(status, words):
    room = Room(party())
    wren = room.seated("Wren")
    room.wire.tell(wren, "guest", "status", {**LIVE, **status})
    assert words in wren.text
    assert "live-status live" not in wren.html


def test_whatever_a_guest_sends_the_game_goes_on():
    room, chance = Room(party(*DRAWN)), random.Random(1)
    wren = room.seated("Wren")
    sound = json.loads(
        MESSAGES.text(
            GuestState(
                (room.move(Speak("Coin", "x")), Ask("c", CLAIM, character=room.referee.game.cast[0].who)), 0
            ),
        )
    )

    def spoilt(value):
        if not isinstance(value, list) or not value or chance.random() < 0.15:
            return chance.choice([None, True, -1, 10**30, 1.5, "", "pause", "<b>", [], [[]], {}, "x" * 5000])
        at = chance.randrange(len(value))
        return [*value[:at], spoilt(value[at]), *value[at + 1 :]]

    before = room.referee.game
    for text in ["", "{", "[" * 5000, *[json.dumps(spoilt(sound)) for _ in range(300)]]:
        room.wire.tell(room.referee, "host", "guest", {"id": id_of(wren.state.visit.kept.key), "text": text})
    assert room.referee.game == before


def test_stone_asks_her_first_and_is_hers_to_tell():
    room = Room(
        party({"do": "options", "options": ["stone_ignores_ice"]}, joining("Bo", Sack.of({"Wit": 0}, 1, 0)))
    )
    bo = room.seated("Bo")
    assert "A six would turn Bo to stone." in bo.tap("1 shard").text
    room.referee.device.dice.faces = [6, 6]
    room.do(room.do(bo.tap("Go ahead")).submit("last-words", text="Smiling."))
    assert room.referee.game.member("Bo").last_words == "Smiling."


def test_one_move_waits_for_the_last_and_deleting_the_game_for_good_deletes_its_keys():
    room = Room(party())
    wren = room.seated("Wren").tap("1 shard")
    with pytest.raises(Refused, match="Wait for the referee"):
        wren.send("use-ice", "1")
    room.referee.tap("Game", "Other games", "Delete", "Delete it")
    assert room.referee.device.database.texts("invitation")
    assert room.referee.tap("Delete for good", "Delete it").device.database.documents == {}
    assert wren.tap("Character", "Go to my own games", "Forget", "Forget it").device.database.documents == {}


def test_a_full_notebook_does_not_go_whole_with_every_move():
    entries = [WriteEntry("thread", f"No. {at}", "Ж" * 4000) for at in range(200)]
    room = Room(party(*entries, *[Reveal(at + 1) for at in range(200)]))
    wren = room.seated("Wren")
    assert len(room.wire.traffic[-1]) < 40_000
    assert "Ж" * 100 + "…" in wren.unfolded().text
    assert "Ж" * 4000 in room.do(wren.tap("Chronicle")).text


def test_a_refusal_does_not_tell_who_is_offstage():
    room = Room(prepared(True))
    wren = room.seated("Wren")
    names = ("Aldith", "Dunn", "Nobody")
    refusals = [room.forge(wren, room.move(UseIce(name, 1), name))[0] for name in names]
    assert refusals == ["That choice is the referee’s."] * 3


def test_a_name_that_begins_like_you_buzzes_nobody_else():
    tom = joining("Young Tom", Sack.of({"Wit": 20}, 1, 1))
    drawn = {"do": "draw", "draws": [["Gossip"] * 5, ["Wit"] * 5]}
    room = Room(party(tom, line_up("Wren", "Young Tom"), drawn))
    brand = room.seated("Brand")
    room.do(room.referee.press("roll", faces=[1, 2, 3, 4, 5, *[6] * 5]).tap("Said it"))
    assert ("Young Tom speaks" in brand.text, ("live", "buzz", "{}") in brand.effects) == (True, False)
