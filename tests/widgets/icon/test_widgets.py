import pytest

from pyice.codec.links import pack, unpack
from pyice.icon import Health
from tests.widgets.driver import opened
from tests.widgets.loader import Refused


def test_the_roller_shows_the_odds_before_the_roll():
    tab = opened("icon-action").press("rating", 0).fill("challenge", "higher-risk")
    assert (
        tab.said
        == "0 dice, desperate, normal effect: failure 75.0%, partial 22.2%, success 2.8%, critical 0%."
    )
    assert "Partial 22.2%" in tab.page.text
    assert "Exact odds Failure 3/4, Partial 2/9," in tab.text
    assert tab.press("roll", faces=[6, 6]).said == (
        "Success. Rolled 6 and 6, and the lower counts. Normal effect (2 segments of a clock). "
        "Being desperate, it may still cost you."
    )


def test_a_set_up_helps_an_ally():
    tab = opened("icon-action").fill("set-up", "on").press("roll", faces=[6, 1])
    assert tab.said == "Success. Rolled 6 and 1. Your ally gains a boon or greater effect."


def test_a_roll_ticks_one_clock_once_unless_that_is_undone():
    tab = opened("icon-clocks").press("roll", faces=[6, 6]).tap("Fill 3: The warden")
    assert tab.said == "The warden wakes: 4 of 4, full."
    assert "Fill 3" not in tab.page.text
    tab.press("undo").tap("Fill 3: Open")
    assert [clock.filled for clock in tab.value.clocks] == [5, 1]
    assert "Fill 3" not in tab.press("roll", faces=[1, 2]).page.text


def test_damage_is_offered_to_the_target():
    tab = opened("icon-damage").press("roll", faces=[8, 1])
    assert 'value="12"' in tab.html
    tab.press("take", amount="12", halved="on")
    assert (
        tab.said
        == "Armor 1 cuts 12 to 11. Halved, rounding up, 11 is 6. Vigor takes 3. HP falls from 32 to 29."
    )
    with pytest.raises(Refused, match="whole number"):
        tab.press("take", amount="lots")


def test_pushing_is_paid_for_with_the_roll():
    tab = opened("icon-sheet").press("push")
    assert (tab.said[:6], tab.value.character.stress) == ("3 dice", 0)
    tab.press("roll", faces=[1, 2, 4])
    assert (tab.value.character.stress, tab.value.desk.pushed) == (1, False)
    assert "stress from 0 to 1. Undo" in tab.page.text


def test_breaking_a_burden_and_the_end_of_the_session():
    tab = opened("icon-sheet").press("risk", "desperate").press("roll", faces=[1, 1]).press("strain-roll")
    assert "Take 4 strain and break" in tab.press("roll", faces=[5, 1]).page.text
    tab.press("strain-roll")
    with pytest.raises(Refused, match="You are broken"):
        tab.press("roll")
    tab.tap("Status").submit("burden", line="Hates the dark")
    tab.type("Invoked", "on").type(tab.value.character.ideals[2].text, "on")
    assert "XP from 0 to 2." in tab.tap("End session").said
    assert "Download a backup" in tab.page.text


def test_an_attacks_outcome_carries_on_to_its_damage():
    tab = opened("icon-sheet").press("tab", "combat").press("roll", faces=[20]).press("on-to", "damage")
    assert tab.press("roll", faces=[3, 4]).said.endswith("9 damage. Rolled 3 and 4: 3 + 4 + 2 = 9.")


def test_a_link_cannot_put_one_sort_of_roll_in_anothers_roller():
    data = unpack(opened("icon-attack").link()).data.value
    with pytest.raises(Refused, match="another sort of roll"):
        opened("icon-save").follow(pack("icon-save", data))


def test_a_backup_is_offered_even_after_a_session_without_xp():
    assert "Download a backup" in opened("icon-sheet").press("tab", "status").tap("End session").page.text


@pytest.mark.parametrize("widget", ["icon-clocks", "icon-sheet"])
@pytest.mark.parametrize(("name", "value"), [("tick", "0:1"), ("clock-name", "0"), ("remove-clock", "0")])
def test_an_early_tap_on_an_examples_clock_is_refused_if_the_readers_sheet_has_none(widget, name, value):
    tab = opened(widget).press("new").device.open(widget)
    with pytest.raises(Refused, match="That entry is no longer there"):
        tab.send(name, value)


@pytest.mark.parametrize("widget", ["icon-action", "icon-clocks", "icon-sheet"])
def test_risk_and_effect_are_read_on_the_dice_that_fell(widget):
    tab = opened(widget).press("roll", faces=[5, 2]).press("effect", "powerful").press("risk", "desperate")
    assert tab.said == (
        "Partial success. Rolled 5 and 2. Powerful effect (3 segments of a clock), at a cost. "
        "The roll was desperate."
    )
    assert "Rolled 5 and 2. Normal effect" in tab.fill("challenge", "higher-effect").reload().text
    assert "Not rolled yet." in tab.press("boons", 1).text


def test_a_pushed_roll_pays_out_on_its_new_terms_once_and_is_logged_as_it_was_made():
    tab = opened("icon-sheet").press("push").press("roll", faces=[5, 2, 1])
    tab.press("effect", "powerful").press("risk", "controlled")
    assert "Same dice, new terms." in tab.text
    assert "Powerful effect" in opened("icon-action", tab.link("roll")).text
    character = tab.tap("Fill 3", "Take 1 strain").value.character
    assert (character.clocks[0].filled, character.strain, character.stress) == (5, 1, 1)
    tab.press("effect", "weak").press("risk", "risky")
    assert not tab.page.values("tick-roll") + tab.page.values("strain-roll")
    assert "Study: Partial success. Rolled 5, 2 and 1. Normal effect" in tab.text


@pytest.mark.parametrize(
    ("widget", "faces", "keeps", "result", "clears"),
    [
        ("icon-attack", [7, 1, 2], ("defense", -1), "Hit. Rolled 7, 1 and 2", ("curses", 1)),
        ("icon-save", [9], ("modifier", 1), "Success. Rolled 9", ("boons", 1)),
        ("icon-damage", [4, 5], ("fray", 1), "13 damage. Rolled 4 and 5", ("die", 6)),
    ],
)
def test_a_combat_roll_stays_until_its_dice_change(widget, faces, keeps, result, clears):
    tab = opened(widget).press("roll", faces=faces)
    assert tab.press(*keeps).said.startswith(result)
    assert "Not rolled yet." in tab.press(*clears).text


def test_a_corrected_defense_carries_on_to_the_damage():
    tab = opened("icon-sheet").tap("Combat").press("roll", faces=[7])
    assert tab.press("defense", -1).said == "Hit. Rolled 7."
    assert tab.press("on-to", "damage").value.desk.damage.outcome == "hit"
    assert "Hit Rolled 7." in tab.press("die", 8).press("combat", "attack").text


def test_hp_and_armor_are_written_under_edit():
    tab = opened("icon-sheet").press("new").fill("full-hp", "28").press("armor", 1)
    tab.fill("write", "Ada", "name").tap("Save")
    assert tab.value.character.health == Health(28, 28, armor=1)


@pytest.mark.parametrize("rest", ["camp", "interlude"])
def test_a_rest_says_what_it_restored(rest):
    tab = opened("icon-sheet").tap("Combat").press("take", amount="10").tap("Status", "Take 2 strain", "Aid")
    assert tab.press("rest", rest).said.endswith("stress from 1 to 0, strain from 2 to 0, HP from 23 to 32.")
    assert tab.said in tab.text
    assert " from " not in tab.press("rest", rest).said


def test_a_dead_character_cannot_roll_or_aid_until_a_wound_is_rubbed_out():
    tab = opened("icon-sheet").tap("Combat")
    for _ in range(4):
        tab.press("wounds", 1)
    for name in ("Act", "Combat"):
        assert not tab.tap(name).page.values("roll")
        assert "cannot roll" in tab.text
        with pytest.raises(Refused, match="is dead"):
            tab.send("roll")
    with pytest.raises(Refused, match="is dead"):
        tab.press("gain-vigor", amount="3")
    with pytest.raises(Refused, match="is dead"):
        tab.tap("Status", "Aid an ally")
    assert "Rolled" in tab.tap("Combat").press("wounds", -1).press("roll").said
