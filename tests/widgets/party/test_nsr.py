"""An Icy NSR party at the GM's own device."""

import pytest

from pyice.nsr.pools import Pool, Pools
from tests.widgets.driver import Refused
from tests.widgets.party.playing import log_of, started

PILOT, FORGED_PAPERS = "a:5", "a:7"


@pytest.fixture
def tab():
    return started("nsr")


def test_one_tap_rolls_any_aspect_of_anyone(tab):
    tab.press("roll", PILOT, faces=[7]).press("roll", "b:0", faces=[2])
    assert log_of(tab)[1:] == [
        "Marit Oake rolls Pilot: Success. Rolled 7 against 6.",
        "Dov Harrow rolls Strength: Failure. Rolled 2 against 6.",
    ]


def test_each_button_gives_its_odds_and_says_when_there_are_none(tab):
    labels = {one.value: one.label for one in tab.page.buttons if one.action == "roll"}
    assert (labels[PILOT], labels["a:0"]) == ("Pilot d12 · 58.3%", "Strength no chance")


def test_a_calculated_roll_of_her_own_aspect_pays_the_pools(tab):
    tab.press("calculated").press("roll", PILOT, faces=[11])
    assert tab.game.pools == Pools(Pool(3, 1), Pool(0, 3))
    assert tab.press("roll", PILOT, faces=[2]).game.pools == Pools(Pool(3, 1), Pool(0, 5))
    assert tab.press("roll", ":2", faces=[5]).game.pools == Pools(Pool(3, 2), Pool(0, 5))


def test_a_status_belongs_to_the_side_that_bought_it_for_one_roll(tab):
    tab.press("status", "advantage").press("roll", ":2", faces=[5])
    assert not tab.game.rolls[0].roll.success
    assert tab.press("roll", PILOT, faces=[5]).game.rolls[0].roll.success
    assert not tab.press("roll", PILOT, faces=[5]).game.rolls[0].roll.success
    assert tab.game.pools.party == Pool(1, 1)


def test_a_status_is_not_bought_twice_and_goes_when_its_token_comes_back(tab):
    tab.press("status", "advantage")
    with pytest.raises(Refused, match="has advantage already"):
        tab.tap("Tokens").send("trade", "party:bargain")
    assert (tab.tap("Undo").game.pools.party, tab.game.bought) == (Pool(2, 1), ())


def test_either_side_can_give_up_a_status_and_gets_no_token_back(tab):
    tab.press("status", "advantage").press("status", "advantage")
    tab.tap("Tokens").press("side", "gm").press("trade", "gm:prepared").tap("Give up")
    assert (tab.game.pools, tab.game.bought) == (Pools(Pool(1, 1), Pool(0, 2)), ())


def test_stress_paid_for_a_token_lands_on_her_sheet(tab):
    tab.press("show", "tokens").press("pay-stress", "b")
    assert ([one.character.stress for one in tab.game.players], tab.game.pools.party) == (
        [0, 1, 0],
        Pool(2, 2),
    )


def test_stress_past_the_seventh_costs_a_rank_which_her_rolls_then_use(tab):
    for _ in range(8):
        tab.press("stress-of", "a:1")
    assert "decommissioned, with 1 rank to lose" in tab.text
    tab.press("show", "member:a").tap("Pilot").tap("Back").press("roll", PILOT, faces=[6])
    assert tab.game.rolls[0].roll.check.rank == "average"
    assert "Marit Oake: Pilot from good to average." in log_of(tab)


def test_ranks_and_enemies_fill_the_gms_pool(tab):
    tab.press("show", "tokens").press("start-scenario")
    assert tab.game.pools.gm == Pool(0, 3 + 1 + 0 + 2)
    tab.submit("write-enemy", name="A rival", threat="nuisance", against="Dov Harrow")
    tab.use([button for button in tab.page.buttons if button.action == "haven-turn"][1])
    assert tab.game.pools.gm == Pool(0, 7)
    assert tab.press("decay", "gm").game.pools == Pools(Pool(2, 1), Pool(0, 6))
    assert "rival" not in " ".join(log_of(tab))


def test_without_the_add_on_statuses_are_free_and_nothing_is_paid(tab):
    tab.press("calculated").press("show", "tokens").tap("Put the tokens away").press("show", "play")
    tab.press("status", "advantage").press("roll", PILOT, faces=[12])
    assert (tab.game.rolls[0].roll.check.target, tab.game.pools.party) == (4, Pool(2, 1))
    assert tab.press("roll", PILOT, faces=[12]).game.rolls[0].roll.check.target == 6


def test_an_elite_roll_keeps_any_two(tab):
    tab.press("roll", FORGED_PAPERS, faces=[6, 1, 2]).press("drop", "a:0")
    assert tab.game.rolls[0].roll.result == 3


def test_undo_gives_no_fresh_dice_even_on_other_terms(tab):
    tab.press("roll", "a:2", faces=[1]).tap("Undo")
    assert "The same dice will come up again." in tab.text
    tab.reload().press("roll", "b:1", faces=[6]).press("roll", FORGED_PAPERS, faces=[5, 4])
    assert tab.game.rolls[0].roll.faces == (1, 5, 4)
    assert tab.press("roll", "a:2", faces=[3]).game.rolls[0].roll.faces == (3,)


def test_real_dice_are_typed_and_marked(tab):
    def typed(value, text):
        return tab.use(next(one for one in tab.page.buttons if one.value == value), "", {"faces": text})

    with pytest.raises(Refused, match="13"):
        typed(PILOT, "13")
    typed(FORGED_PAPERS, "6, 2 5")
    assert log_of(tab)[-1].startswith("Marit Oake rolls Forged papers, with real dice: Success. Rolled 6, 2")
