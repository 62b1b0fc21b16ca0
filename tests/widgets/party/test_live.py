"""Players of a party on their own phones."""

from dataclasses import replace

import pytest

from pyice.dice import SeededDice
from pyice.errors import RuleError
from pyice.icon.fight_moves import NextTurn, SetHealth
from pyice.icon.health import Health
from pyice.icon.party_moves import Aid, Rest
from pyice.nsr.party_moves import AddTokens, MakeRoll, MakeTrade
from pyice.nsr.pools import Pool
from pyice.nsr.roll import Check
from pyice.play.authority import take_now
from pyice.play.party import MOST_MEMBERS
from pyice.play.party_moves import Edit, Leave, Say, WriteNote
from tests.widgets.driver import Device
from tests.widgets.party.playing import (
    GAMES,
    SECRET,
    LiveParty,
    fullest,
    log_of,
    sheet,
    started,
    with_foe,
    write,
)

both = pytest.mark.parametrize("game", GAMES)


@both
def test_players_who_roll_at_the_same_moment_each_get_a_roll(game):
    table = LiveParty(game)
    one, other = table.seated("a"), table.seated("b")
    one.press("roll", "a:2")
    other.press("roll", "b:1")
    table.wire.settle()
    assert sorted(rolled.who for rolled in table.gm.game.rolls) == ["a", "b"]
    assert table.gm.game.roll_of("a").what in one.text
    assert {button.value[0] for button in one.page.buttons if button.action == "roll"} == {"a"}
    one.tap("Log")
    table.wire.settle()
    other.tap("Log").submit("say", text="Well done")
    table.wire.settle()
    assert [line for line in log_of(table.gm) if line not in one.text] == []


@both
def test_a_player_joins_with_her_own_sheet_and_keeps_a_copy(game):
    table, device = LiveParty(game), Device()
    editing = write(device.open(f"{game}-sheet").tap("Edit"), game, "name", "Zoé")
    own = write(editing, game, "notes", "Her own words").tap("Save").value.character
    phone = table.arrived(device).tap("Bring or make my own character", "Zoé")
    table.admit()
    assert table.gm.game.players[-1].character == own
    assert "Her own words" in phone.tap("Sheet", "Download as a sheet").downloads[-1][1]
    table.gm.press("show", "invite").tap("Stop the live table")
    assert "Her own words" in table.wire.add(device.open(f"{game}-party")).tap("Sheet").text


@both
def test_a_player_writes_a_character_and_edits_her_again_and_again(game):
    table = LiveParty(game)
    phone = table.arrived().tap("Bring or make my own character", "Write a new character")
    write(phone, game, "name", "Zoé").tap("Ask to join")
    table.admit()
    for notes in ("One", "Two", "Three"):
        write(phone.tap("Sheet", "Edit"), game, "notes", notes).tap("Save")
        table.wire.settle()
        assert (table.gm.game.players[-1].character.notes, phone.state.chosen("edits")) == (notes, "")


@both
def test_an_edit_that_crosses_the_gms_is_kept_with_it(game):
    table = LiveParty(game)
    phone = table.seated("a")
    write(phone.tap("Sheet", "Edit"), game, "notes", "Mine").tap("Save")
    table.gm.press("show", "member:a").press("stress", 1)
    table.wire.settle()
    assert (sheet(table.gm, "a").notes, sheet(table.gm, "a").stress) == ("Mine", 1)


@both
def test_nothing_private_is_sent_and_a_note_costs_no_event(game):
    table = LiveParty(game)
    phone, watcher = table.seated("b"), table.arrived(link=1)
    published = table.wire.published
    table.gm.press("show", "notes").submit("write-note", text=SECRET)
    table.wire.settle()
    assert table.wire.published == published
    write(table.gm.press("show", "play").press("show", "member:a").tap("Edit"), game, "notes", SECRET).tap(
        "Save"
    )
    phone.press("roll", "b:1").tap("Log")
    table.wire.settle()
    assert table.gm.game.rolls[0].sentence() in watcher.text
    assert not [text for text in table.wire.traffic if "warden" in text or "harbour" in text]


def test_a_player_pays_her_own_stress_for_the_partys_token():
    table = LiveParty("nsr")
    table.seated("c").tap("Tokens").press("trade", "party:stress")
    table.wire.settle()
    assert (sheet(table.gm, "c").stress, table.gm.game.pools.party) == (1, Pool(2, 2))


def test_a_player_aids_attacks_deals_damage_and_ends_her_turn():
    table = LiveParty("icon")
    phone, eel = table.seated("b"), with_foe(table.gm, hp=99)
    table.gm.tap("Start a fight")
    table.wire.settle()
    for step in (
        lambda: phone.tap("Play").submit("aid", ally="a"),
        lambda: phone.tap("Fight").press("attack", eel),
        lambda: phone.press("deal-damage", "b:light"),
        lambda: phone.tap("End turn"),
    ):
        step()
        table.wire.settle()
    party = table.gm.game
    assert party.foes[0].health.hp == 99 - party.roll_of("b").roll.total
    assert (party.member("a").help, sheet(table.gm, "b").stress, party.turn) == (("aid",), 1, 2)


_ROLL = MakeRoll("a", (), False, Check("good", "hard"), 5)


@pytest.mark.parametrize(
    ("game", "move"),
    [
        ("nsr", replace(_ROLL, who="b")),
        ("nsr", replace(_ROLL, who="")),
        ("nsr", replace(_ROLL, faces=(12,))),
        ("nsr", replace(_ROLL, faces=(12,), typed=True)),
        ("nsr", MakeTrade("party", "stress", "b")),
        ("nsr", MakeTrade("gm", "question", "a")),
        ("nsr", AddTokens("party", 5)),
        ("nsr", Edit("b", (("stress", 3),))),
        ("nsr", Say("", "I am the GM")),
        ("nsr", WriteNote("Mine")),
        ("icon", Aid("b", "a")),
        ("icon", SetHealth("b", Health(1, 1))),
        ("icon", Rest("camp")),
        ("icon", NextTurn()),
        ("icon", Leave("b")),
    ],
)
def test_a_player_cannot_make_what_only_the_gm_can(game, move):
    log = started(game).state.open
    assert take_now(log, move, SeededDice(1)).done == 2
    with pytest.raises(RuleError):
        take_now(log, move, SeededDice(1), "a")


def test_a_player_cannot_claim_a_status_that_nobody_paid_for():
    move = replace(_ROLL, check=Check("elite", "hard", advantage=True, prepared=True))
    check = take_now(started("nsr").state.open, move, SeededDice(1), "a").game.rolls[0].roll.check
    assert check == Check("good", "hard")


def test_a_player_is_told_of_an_undo_and_gets_her_seat_back_with_it():
    table = LiveParty("nsr")
    phone = table.seated("b")
    table.gm.press("show", "member:b").tap("Remove from the party")
    table.wire.settle()
    assert "out of its seat" in phone.text
    table.gm.tap("Undo")
    table.wire.settle()
    assert ("out of its seat" in phone.text, "The GM has undone the last step." in phone.text) == (
        False,
        True,
    )


@both
def test_a_party_of_the_longest_sheets_still_reaches_every_phone(game):
    table = LiveParty(game, fullest(game, "冰", MOST_MEMBERS))
    phones = [table.seated(member.key) for member in table.gm.game.players]
    table.gm.tap("Play").press("roll", "key0:1")
    table.wire.settle()
    assert (table.gm.state.live.is_crowded, table.gm.state.live.fault) == (True, "")
    for phone, member in zip(phones, table.gm.game.players):
        assert (phone.game.member(member.key), len(phone.game.rolls)) == (member, 1)
