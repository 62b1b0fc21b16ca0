import pytest

from pyice import LinkError
from pyice.codec.links import pack, unpack
from pyice.widgets.icon import action, attack, attack_sharing, clocks, damage, save, save_sharing, sheet
from pyice.widgets.widget import Tap
from tests.widgets.sheets.tab import Tab


def test_the_roller_shows_the_odds_before_the_roll():
    tab = Tab(action.WIDGET).tap("rating", 0).tap("challenge", text="higher-risk")
    assert (
        tab.said
        == "0 dice, desperate, normal effect: failure 75.0%, partial 22.2%, success 2.8%, critical 0%."
    )
    assert "Partial 22.2% 2/9" in tab.view.text
    assert tab.tap("roll", faces=[6, 6]).said == (
        "Success. Rolled 6 and 6, and the lower counts. Normal effect (2 segments of a clock). "
        "Being desperate, it may still cost you."
    )


def test_a_set_up_helps_an_ally():
    tab = Tab(action.WIDGET).tap("set-up", text="on").tap("roll", faces=[6, 1])
    assert tab.said == "Success. Rolled 6 and 1. Your ally gains a boon or greater effect."


def test_a_roll_ticks_one_clock_once_unless_that_is_undone():
    tab = Tab(clocks.WIDGET).tap("roll", faces=[6, 6]).tap("tick-roll", 1)
    assert tab.said == "The warden wakes: 4 of 4, full."
    assert "Fill 3" not in tab.view.text
    tab.tap("undo").tap("tick-roll", 0)
    assert [clock.filled for clock in tab.sheet.clocks] == [5, 1]
    assert "Fill 3" not in tab.tap("roll", faces=[1, 2]).view.text


def test_damage_is_offered_to_the_target():
    tab = Tab(damage.WIDGET).tap("roll", faces=[8, 1])
    assert 'value="12"' in damage.view(tab.state).markup
    tab.tap("take", amount="12", halved="on")
    assert (
        tab.said
        == "Armor 1 cuts 12 to 11. Halved, rounding up, 11 is 6. Vigor takes 3. HP falls from 32 to 29."
    )
    assert "whole number" in tab.tap("take", amount="lots").error


def test_pushing_is_paid_for_with_the_roll():
    tab = Tab(sheet.WIDGET).tap("push")
    assert (tab.said[:6], tab.sheet.character.stress) == ("3 dice", 0)
    tab.tap("roll", faces=[1, 2, 4])
    assert (tab.sheet.character.stress, tab.sheet.desk.pushed) == (1, False)
    assert "You pushed yourself. Undo" in tab.view.text


def test_breaking_a_burden_and_the_end_of_the_session():
    tab = Tab(sheet.WIDGET).tap("risk", "desperate").tap("roll", faces=[1, 1]).tap("strain-roll")
    assert "Take 4 strain and break" in tab.tap("roll", faces=[5, 1]).view.text
    assert "You are broken" in tab.tap("strain-roll").tap("roll").error
    tab.tap("tab", "status").tap("burden", 0, "Hates the dark").tap("invoke", 0, "on").tap("ideal", 2, "on")
    assert tab.tap("end-session").said.startswith("You gain 2 XP, and have 2.")
    assert "Export a file" in tab.view.text


def test_an_attacks_outcome_carries_on_to_its_damage():
    tab = Tab(sheet.WIDGET).tap("tab", "combat").tap("roll", faces=[20]).tap("on-to", "damage")
    assert tab.tap("roll", faces=[3, 4]).said == "9 damage. Rolled 3 and 4: 3 + 4 + 2 = 9."


def test_a_link_cannot_put_one_sort_of_roll_in_anothers_roller():
    data = unpack(Tab(attack.WIDGET).link(attack_sharing.SHARING)).data.value
    with pytest.raises(LinkError, match="another sort of roll"):
        Tab(save.WIDGET).follow(save_sharing.SHARING, pack("icon-save", data))


def test_a_backup_is_offered_even_after_a_session_without_xp():
    assert "Export a file" in Tab(sheet.WIDGET).tap("tab", "status").tap("end-session").view.text


@pytest.mark.parametrize("widget", [clocks.WIDGET, sheet.WIDGET], ids=["clocks", "sheet"])
@pytest.mark.parametrize(("name", "value"), [("tick", "0:1"), ("clock-name", "0"), ("remove-clock", "0")])
def test_an_early_tap_on_an_examples_clock_is_refused_if_the_readers_sheet_has_none(widget, name, value):
    tab = Tab(widget, Tab(widget).tap("new").storage)
    tab.send(Tap(name, value))
    assert tab.error == "That entry is no longer there."
