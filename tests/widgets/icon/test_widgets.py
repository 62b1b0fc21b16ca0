import pytest

from pyice.codec.links import pack, unpack
from tests.widgets.driver import opened
from tests.widgets.loader import Refused


def test_the_roller_shows_the_odds_before_the_roll():
    tab = opened("icon-action").press("rating", 0).fill("challenge", "higher-risk")
    assert (
        tab.said
        == "0 dice, desperate, normal effect: failure 75.0%, partial 22.2%, success 2.8%, critical 0%."
    )
    assert "Partial 22.2% 2/9" in tab.page.text
    assert tab.press("roll", faces=[6, 6]).said == (
        "Success. Rolled 6 and 6, and the lower counts. Normal effect (2 segments of a clock). "
        "Being desperate, it may still cost you."
    )


def test_a_set_up_helps_an_ally():
    tab = opened("icon-action").fill("set-up", "on").press("roll", faces=[6, 1])
    assert tab.said == "Success. Rolled 6 and 1. Your ally gains a boon or greater effect."


def test_a_roll_ticks_one_clock_once_unless_that_is_undone():
    tab = opened("icon-clocks").press("roll", faces=[6, 6]).press("tick-roll", 1)
    assert tab.said == "The warden wakes: 4 of 4, full."
    assert "Fill 3" not in tab.page.text
    tab.press("undo").press("tick-roll", 0)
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
    assert "You pushed yourself. Undo" in tab.page.text


def test_breaking_a_burden_and_the_end_of_the_session():
    tab = opened("icon-sheet").press("risk", "desperate").press("roll", faces=[1, 1]).press("strain-roll")
    assert "Take 4 strain and break" in tab.press("roll", faces=[5, 1]).page.text
    tab.press("strain-roll")
    with pytest.raises(Refused, match="You are broken"):
        tab.press("roll")
    tab.press("tab", "status").fill("burden", "Hates the dark", 0).fill("invoke", "on", 0).fill(
        "ideal", "on", 2
    )
    assert tab.press("end-session").said.startswith("You gain 2 XP, and have 2.")
    assert "Export a file" in tab.page.text


def test_an_attacks_outcome_carries_on_to_its_damage():
    tab = opened("icon-sheet").press("tab", "combat").press("roll", faces=[20]).press("on-to", "damage")
    assert tab.press("roll", faces=[3, 4]).said == "9 damage. Rolled 3 and 4: 3 + 4 + 2 = 9."


def test_a_link_cannot_put_one_sort_of_roll_in_anothers_roller():
    data = unpack(opened("icon-attack").link()).data.value
    with pytest.raises(Refused, match="another sort of roll"):
        opened("icon-save").follow(pack("icon-save", data))


def test_a_backup_is_offered_even_after_a_session_without_xp():
    assert "Export a file" in opened("icon-sheet").press("tab", "status").press("end-session").page.text


@pytest.mark.parametrize("widget", ["icon-clocks", "icon-sheet"])
@pytest.mark.parametrize(("name", "value"), [("tick", "0:1"), ("clock-name", "0"), ("remove-clock", "0")])
def test_an_early_tap_on_an_examples_clock_is_refused_if_the_readers_sheet_has_none(widget, name, value):
    tab = opened(widget).press("new").device.open(widget)
    with pytest.raises(Refused, match="That entry is no longer there"):
        tab.send(name, value)
