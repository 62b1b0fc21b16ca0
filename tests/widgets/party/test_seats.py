"""The GM and the players are seats at one party: they are offered the same, and they agree."""

import pytest

from pyice.nsr.pools import Pool
from pyice.play.seat import choices
from tests.widgets.driver import Refused
from tests.widgets.party.playing import GAMES, LiveParty, started, with_foe

both = pytest.mark.parametrize("game", GAMES)
EEL = "the eel's key"
# Who taps, the button's action and value, and the faces that come up. The GM has no key.
SCENES = {
    "nsr": [
        ("", "difficulty", "brutal", []),
        ("", "calculated", "", []),
        ("", "bonus", "2", []),
        ("a", "status", "advantage", []),
        ("a", "roll", "a:5", [9]),
        ("", "calculated", "", []),
        ("b", "status", "prepared", []),
        ("b", "status", "prepared", []),
        ("a", "roll", "a:7", [6, 1, 2]),
        ("a", "drop", "a:0", []),
        ("b", "stress-of", "b:1", []),
        ("", "roll", ":2", [4]),
    ],
    "icon": [
        ("", "risk", "desperate", []),
        ("", "curses", "1", []),
        ("a", "choose", "push=on", []),
        ("a", "roll", "a:3", [4, 1]),
        ("a", "strain-roll", "a", []),
        ("b", "roll", "b:1", [6, 2]),
        ("", "show", "fight", []),
        ("", "next-turn", "", []),
        ("", "modifier", "1", []),
        ("a", "attack", EEL, [12]),
        ("a", "deal-damage", "a:heavy", [3, 4]),
        ("a", "next-turn", "", []),
        ("", "attack", "b", [15]),
        ("", "waive-damage", EEL, []),
        ("", "show", "play", []),
        ("", "rest", "camp", []),
    ],
}


def buttons(tab, *actions):
    return {
        (button.action, button.value, button.label) for button in tab.page.buttons if button.action in actions
    }


def live(game, *keys):
    table = LiveParty(game)
    return table, table.gm, *[table.seated(key) for key in keys]


def in_a_fight(*keys):
    table, gm, *phones = live("icon", *keys)
    eel = with_foe(gm, hp=99)
    gm.tap("Start a fight")
    table.wire.settle()
    return table, gm, eel, *phones


@both
def test_a_scene_played_at_one_device_or_by_relay_offers_the_same_and_ends_the_same(game):
    alone, (table, gm, *phones) = started(game), live(game, "a", "b")
    seats, kinds = dict(zip(("", "a", "b"), (gm, *phones))), alone.state.form.moves.layouts.values()
    eel = [with_foe(tab, hp=30) for tab in (alone, gm) if game == "icon"]
    alone.tap("Play"), gm.tap("Play")
    for who, action, value, faces in SCENES[game]:
        value = eel[0] if value == EEL else value
        alone.press(action, value, faces=faces)
        seats[who].press(action, value, faces=[] if who else faces)
        gm.device.dice.faces = list(faces) if who else []
        table.wire.settle()
        assert gm.game == alone.game
        for key, tab in seats.items():
            for kind in [layout.record for layout in kinds]:
                assert tab.state.seat.may(kind) == choices(alone.game, key, [kind])
            if alone.state.screen == tab.state.screen == "play" and action != "choose":
                hers = {button for button in buttons(alone, "roll") if not key or button[1][0] == key}
                assert buttons(tab, "roll") == hers != set()
    assert alone.state.open.done > 10


def test_a_phone_rolls_on_the_difficulty_that_the_gm_set_and_pays_the_tokens():
    table, gm, phone = live("nsr", "a")
    gm.press("difficulty", "brutal").press("calculated").press("status", "blindsided")
    table.wire.settle()
    assert "Terms: brutal, 10+, calculated" in phone.text
    with pytest.raises(Refused, match="The GM has set that"):
        phone.press("status", "blindsided")
    phone.press("bonus", 1).press("roll", "a:5")
    gm.device.dice.faces = [1]
    table.wire.settle()
    check = gm.game.rolls[0].roll.check
    assert (check.target, check.final_rank, check.bonus, gm.game.pools.gm) == (10, "average", 1, Pool(0, 6))
    assert (gm.reload().game.terms.difficulty, gm.game.terms.blindsided) == ("brutal", False)


@pytest.mark.parametrize(
    ("game", "action", "value"),
    [
        ("nsr", "difficulty", "fair"),
        ("nsr", "calculated", ""),
        ("nsr", "status", "disadvantage"),
        ("icon", "risk", "desperate"),
        ("icon", "effect", "weak"),
        ("icon", "curses", "1"),
    ],
)
def test_a_roll_that_crosses_a_change_of_terms_is_refused(game, action, value):
    table, gm, phone = live(game, "a")
    phone.press("roll", "a:2")
    gm.press(action, value)
    table.wire.settle()
    assert (gm.game.rolls, "The GM has changed the terms" in phone.text) == ((), True)


@both
def test_her_own_tap_shows_at_once_as_pending(game):
    table, _, phone = live(game, "a")
    phone.press(*{"nsr": ("stress-of", "a:1"), "icon": ("lead",)}[game]).press("roll", "a:2")
    assert phone.game.member("a").character.stress > 0
    assert "stress from 0 to" in phone.text.partition("Pending:")[2]
    assert "Pending: A roll." in phone.text
    table.wire.settle()
    assert "Pending" not in phone.text


def test_damage_waits_for_whoever_attacked_whatever_is_rolled_meanwhile():
    table, gm, eel, phone = in_a_fight("b")
    gm.press("pick-actor", eel).press("attack", "a", faces=[15]).tap("Resists").press("roll-save", eel)
    phone.press("attack", eel)
    table.wire.settle()
    phone.press("roll-save", "b")
    table.wire.settle()
    gm.reload().press("deal-damage", f"{eel}:light", faces=[5])
    assert gm.game.member("a").health.hp == 32 - 3  # 5 + 2 fray, less 1 armor, halved
    assert buttons(phone, "deal-damage") == buttons(gm, "deal-damage") != set()


def test_the_gm_keeps_her_rolls_strain_in_sight_when_a_player_rolls():
    table, gm, phone = live("icon", "b")
    gm.press("roll", "a:3", faces=[4, 1])
    phone.press("roll", "b:1")
    table.wire.settle()
    assert gm.press("strain-roll", "a").game.member("a").character.strain == 2


@pytest.mark.parametrize(("rest", "turn"), [("scene", 0), ("camp", 0), ("interlude", 0), ("session", 1)])
def test_phones_follow_into_a_fight_which_only_the_end_of_a_session_leaves_going(rest, turn):
    table, gm, _, phone = in_a_fight("a")
    assert (phone.state.screen, table.seated("b").state.screen) == ("fight", "fight")
    gm.tap("Play").press("rest", rest)
    table.wire.settle()
    assert (gm.game.turn, phone.state.screen) == (turn, "fight" if turn else "play")


@both
@pytest.mark.parametrize("way", [("Sheet",), ("Sheet", "Edit"), ("Log",)])
def test_a_phone_whose_character_leaves_is_told_wherever_it_is(game, way):
    table, gm, phone = live(game, "b")
    phone.press("roll", "b:1").tap(*way)
    gm.press("show", "member:b").tap("Remove from the party")
    table.wire.settle()
    assert "Who do you play?" in phone.text
    phone.reload()
    table.wire.settle()
    assert "Who do you play?" in phone.text
