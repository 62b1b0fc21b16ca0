"""An ICON party at the GM's own device."""

import pytest

from pyice.icon.health import Health
from tests.widgets.driver import Refused, opened
from tests.widgets.party.playing import log_of, sheet, started, with_foe

STUDY, TRAVERSE = "a:3", "b:1"


@pytest.fixture
def tab():
    return started("icon")


def test_a_roll_leads_to_strain_and_a_shared_clock_once_each(tab):
    tab.press("roll", STUDY, faces=[4, 1]).tap("Fill 2: Open the sluice").tap("Take 2 strain")
    assert (tab.game.clocks[0].filled, sheet(tab, "a").strain) == (4, 2)
    assert not [one for one in tab.page.buttons if one.action in ("tick-roll", "strain-roll")]
    assert sheet(tab.tap("Undo"), "a").strain == 0
    assert "Take 2 strain" in tab.text


def test_aid_costs_the_helper_and_gives_the_ally_a_die_for_one_roll(tab):
    tab.submit("aid", who="b", ally="a")
    assert [one.character.stress for one in tab.game.players] == [0, 1, 0]
    tab.press("roll", TRAVERSE, faces=[1, 1]).press("roll", STUDY, faces=[1, 1, 6]).press(
        "roll", STUDY, faces=[1, 1]
    )
    assert any(line.startswith("Tamsin Roe rolls Study, with aid: 3 dice") for line in log_of(tab))
    with pytest.raises(Refused, match="Choose an ally"):
        tab.press("show", "play").submit("aid", who="a", ally="a")


@pytest.mark.parametrize(
    ("gain", "faces", "dice", "effect"),
    [
        ("a boon", [5, 1], 3, "normal"),
        ("greater effect", [6, 1], 2, "powerful"),
        ("a boon", [3, 1], 2, "normal"),
    ],
)
def test_a_set_up_that_succeeds_helps_the_allys_next_action(tab, gain, faces, dice, effect):
    tab.fill("set-up", f"a:{gain}").press("roll", TRAVERSE, faces=faces)
    assert "Fill" not in tab.text
    assert tab.press("roll", STUDY, faces=[6] + [1] * (dice - 1)).game.rolls[0].roll.effect == effect
    assert tab.game.member("a").help == ()


def test_pushing_costs_stress_for_one_roll_and_undo_keeps_the_dice(tab):
    tab.press("roll", STUDY, faces=[2, 3]).tap("Undo").tap("Push").press("roll", STUDY, faces=[6])
    assert (tab.game.rolls[0].faces, sheet(tab, "a").stress) == ((2, 3, 6), 1)
    assert sheet(tab.press("roll", STUDY, faces=[1, 1]), "a").stress == 1


def test_the_broken_act_only_with_a_push_or_aid_which_give_no_die(tab):
    tab.press("show", "member:a").tap("Critical strain").submit("burden", line="A bad knee").tap("Back")
    assert sheet(tab, "a").burdens[0].text == "A bad knee"
    with pytest.raises(Refused, match="You are broken"):
        tab.press("roll", STUDY)
    tab.submit("aid", who="c", ally="a").press("roll", STUDY, faces=[6, 6])
    assert [one.character.stress for one in tab.game.players] == [0, 0, 1]
    assert not sheet(tab.press("rest", "scene"), "a").broken


def test_time_passes_for_everyone_at_once_and_says_what_it_restored(tab):
    tab.press("lead", who="b").press("show", "member:a").submit("take", amount="10")
    tab.type(sheet(tab, "a").ideals[0].text, "on")
    tab.tap("Back").press("rest", "camp")
    assert tab.state.news == (
        "The party camps.",
        "Tamsin Roe: HP from 23 to 32.",
        "Bram Ketch: stress from 2 to 0.",
    )
    assert [one.character.xp for one in tab.press("rest", "session").game.players] == [1, 0, 0]
    assert opened("icon-party").choose_file(tab.downloads[-1][1]).game == tab.game


def test_sides_alternate_and_an_attack_carries_through_to_its_target(tab):
    eel = with_foe(tab, hp=20, defense="9", armor="1", die="8", fray="3")
    tab.tap("Start a fight").press("attack", eel, faces=[9]).press("deal-damage", "a:heavy", faces=[4, 5])
    assert tab.game.foes[0].health.hp == 20 - (4 + 5 + 2 - 1)
    assert not [one for one in tab.page.buttons if one.action == "deal-damage"]
    assert "Turn 2: a foe goes." in tab.tap("End turn").text
    tab.press("attack", "b", faces=[20]).tap("Resists", "Bonus damage").tap("Light damage", faces=[8, 1, 6])
    assert sheet(tab, "b").health.hp == 40 - 8  # 8 + 6 + 3 fray, less 2 armor, halved and rounded up
    assert "Turn 3: a player character goes." in tab.tap("End turn").text
    tab.press("pick-actor", "b").press("attack", eel, faces=[2]).tap("Deal fray")
    assert tab.game.foes[0].health.hp == 10 - (4 - 1)


def test_a_defeated_foe_takes_no_wound_and_is_cleared_with_the_fight(tab):
    eel = with_foe(tab, hp=5)
    tab.tap("Start a fight").press("show", f"foe:{eel}").tap("Add another").press("show", f"foe:{eel}")
    tab.submit("take", amount="9")
    assert (tab.game.foes[0].health, tab.state.news) == (
        Health(5, 0),
        ("Eel takes 9 damage. HP falls from 5 to 0. Defeated.",),
    )
    assert [one.name for one in tab.tap("Back", "End the fight").game.foes] == ["Eel 2"]


def test_the_dead_neither_roll_nor_rest(tab):
    tab.press("show", "member:a").press("stress", 1)
    for _ in range(4):
        tab.press("wounds", 1)
    tab.tap("Back").press("rest", "camp")
    assert not [one for one in tab.page.buttons if one.value == STUDY]
    assert (sheet(tab, "a").health.condition, sheet(tab, "a").stress) == ("dead", 1)


@pytest.mark.parametrize(
    ("fields", "cause"), [({"hp": ""}, "HP must be a whole number"), ({"name": " "}, "empty")]
)
def test_a_foe_that_is_mistyped_is_refused_with_the_cause(tab, fields, cause):
    with pytest.raises(Refused, match=cause):
        tab.press("show", "fight").submit("add-foe", **{"name": "Eel", "hp": "9", **fields})


def test_dice_that_are_put_away_stay_away_until_the_next_roll(tab):
    tab.press("roll", STUDY, faces=[4, 1]).tap("Put the dice away").press("lead", who="b")
    assert "Partial success" not in tab.text
    assert "Partial success" in tab.press("roll", STUDY, faces=[4, 1]).text
    assert "Partial success" not in tab.press("show", "fight").text
