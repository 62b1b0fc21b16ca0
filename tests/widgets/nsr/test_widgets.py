import json
import random
from pathlib import Path

import pytest

from pyice.limits import ROLLS_KEPT
from pyice.nsr import Pool, Pools
from tests.widgets.driver import Refused, opened


def test_the_roller_shows_the_odds_before_the_roll():
    tab = opened("nsr-roll").press("rank", "poor")
    assert "This roll cannot succeed." in tab.page.text
    assert "Not rolled yet." in tab.page.text
    tab.press("bonus", 1).press("bonus", 2)
    assert "only +2 counts" in tab.page.text
    assert tab.said == "1d4 with +2, needing 6 or more. 25.0% to succeed."
    assert tab.press("roll", faces=[4]).said == "Success. Rolled 4 + 2 = 6 against 6."


def test_an_elite_roll_can_keep_any_two():
    tab = opened("nsr-roll", rank="elite", faces="6 1 2")
    assert tab.press("drop", 0).said == "Failure. Rolled 6, 1 and 2, keeping 1 + 2 = 3, against 6."


def test_a_blank_sheet_can_be_made_legal():
    tab = opened("nsr-sheet").press("new")
    assert "Still to do" in tab.page.text
    for place, name in enumerate(["Cook", "Thief", "Poet", "Pastry"], 4):
        tab.fill("aspect-name", name, place)
    for place in range(3):
        tab.fill("feature", "Something", place)
    assert tab.press("basic-rank", "0:2").said == "The creation rules are met."


def test_the_sheet_rolls_an_aspect_at_the_rank_that_stress_has_left():
    tab = opened("nsr-sheet")
    for _ in range(8):
        tab.press("stress", 1)
    assert "Stress 8: decommissioned, with 1 rank to lose." in tab.text
    assert tab.press("lose", tab.page.values("lose")[0]).press("aspect", 1).said.startswith("1d6,")
    assert tab.fill("excels", "on").said.startswith("3d6 keep 2,")


def test_a_bought_status_lasts_one_calculated_roll():
    tab = opened("nsr-pools").press("tab", "spend").press("trade", "party:advantage").tap("Roll")
    assert tab.press("roll", faces=[11]).said.endswith(
        "Rolled 11 against 4. Advantage turns hard into fair. 2 advantage to the party."
    )
    assert tab.press("roll", faces=[5]).said.endswith(
        "Failure. Rolled 5 against 6. 1 preparedness to the GM."
    )
    assert tab.value.pools == Pools(Pool(3, 1), Pool(0, 4))


def test_ranks_haven_turns_and_decay_move_the_gms_pool():
    tab = (
        opened("nsr-pools")
        .press("new")
        .press("scenario", "major")
        .press("haven", "nemesis")
        .press("decay", "gm")
    )
    assert tab.said == "A turn ends. The GM has 0 advantage, 4 preparedness."


def test_the_converter_holds_its_result_to_the_creation_rules():
    tab = opened("nsr-convert")
    assert "obey the creation rules" in tab.page.text
    assert "These are elite, good, average and poor" in tab.press("score", "1:1").page.text


@pytest.mark.parametrize("widget", ["nsr-roll", "nsr-sheet"])
def test_a_roll_stays_until_its_dice_change(widget):
    tab = opened(widget).press("roll", faces=[5])
    assert tab.press("bonus", 1).said == "Success. Rolled 5 + 1 = 6 against 6."
    assert tab.press("difficulty", "brutal").said == "Failure. Rolled 5 + 1 = 6 against 10."
    assert "against 10." in opened("nsr-roll", tab.link("roll")).text
    assert "Not rolled yet." in tab.press("status", "prepared").text


def test_setting_up_the_next_roll_does_not_rewrite_the_last():
    tab = opened("nsr-sheet").press("roll", faces=[5]).press("difficulty", "fair")
    assert "Success Rolled 5 against 4. Same dice, new terms." in tab.text
    assert "Smuggler: Failure. Rolled 5 against 6." in tab.text


def test_a_status_waits_for_the_side_that_bought_it():
    tab = opened("nsr-pools").press("status", "advantage").press("status", "blindsided").press("side", "gm")
    assert tab.value.pools.party == Pool(1, 1)
    assert tab.press("roll", faces=[5]).said.startswith("The GM rolls good: Failure. Rolled 5 against 6.")
    tab.reload().press("side", "party")
    assert tab.said.startswith("1d6, needing 4 or more.")


@pytest.mark.parametrize(
    ("first", "second"), [("prepared", "prepared"), ("advantage", "bargain"), ("bargain", "advantage")]
)
def test_a_status_is_bought_once_and_undone_with_its_price(first, second):
    tab = opened("nsr-pools").tap("Spend").press("trade", "party:stress")
    before = tab.value
    bought = tab.press("trade", f"party:{first}").value
    assert f"party:{second}" not in tab.page.values("trade")
    with pytest.raises(Refused, match="already"):
        tab.send("trade", f"party:{second}")
    assert tab.press("undo").value == before
    assert tab.press("redo").value == bought


def test_a_status_that_cannot_be_paid_for_is_refused():
    with pytest.raises(Refused, match="the pool has none"):
        opened("nsr-pools").press("side", "gm").press("status", "advantage")


@pytest.mark.parametrize("earlier_rolls", [0, ROLLS_KEPT])
def test_an_undone_roll_pays_nothing_and_its_dice_come_up_again(earlier_rolls):
    tab = opened("nsr-pools")
    for _ in range(earlier_rolls):
        tab.press("roll", faces=[7])
    paid = tab.press("status", "disadvantage").press("roll", faces=[1]).value
    tab.press("undo")
    for text in (tab.text, *["".join(parts) for _, parts in tab.offer()["formats"]]):
        assert "Rolled 1 " not in text
    assert (tab.value.pools.gm, tab.value.check.disadvantage) == (Pool(0, 3), True)
    assert tab.press("redo").value == paid
    assert tab.press("undo").reload().press("roll").value == paid


def test_undo_and_redo_account_for_every_token_and_status():
    def holdings():
        checks = [tab.value.check_of(side) for side in ("party", "gm")]
        return tab.value.pools, [(check.advantage, check.prepared) for check in checks]

    tab, chance = opened("nsr-pools"), random.Random(4)
    history = [holdings()]
    for _ in range(150):
        used = tab.use_any(chance, but=("new", "open", "delete", "undo", "redo", "name"))
        if holdings() != history[-1]:
            history.append(holdings())
            for step, expected in (("undo", history[-2]), ("redo", history[-1])):
                tab.press(step)
                assert holdings() == expected, used.action
    assert len(history) > 30
    for earlier in history[-2:-30:-1]:
        later = holdings()
        while holdings() == later:  # a roll that paid nothing is a step too
            tab.press("undo")
        assert holdings() == earlier


def test_a_status_in_a_tracker_of_the_first_release_is_the_acting_sides():
    stored = json.loads((Path(__file__).parents[2] / "released/v1/nsr-pools.json").read_text("utf-8"))
    stored["side"], stored["check"]["prepared"] = "gm", True
    tracker = opened("nsr-pools").choose_file(json.dumps(stored)).value
    assert (tracker.check_of("gm").prepared, tracker.check_of("party").prepared) == (True, False)


def test_the_switcher_keeps_its_order_through_play():
    tab = opened("nsr-sheet").press("stress", 1).press("new").fill("name", "Ada").tap("Save", "Play")
    for name, stress in (("Marit", 2), ("Ada", 1)):
        assert tab.tap(name).press("stress", 1).value.character.stress == stress
        assert [one.label for one in tab.page.buttons if one.action == "open"] == ["Ada", "Marit Oake"]


@pytest.mark.parametrize("widget", ["nsr-sheet", "nsr-pools"])
def test_a_hopeless_roll_is_said_above_the_button_even_beside_the_last_result(widget):
    tab = opened(widget)
    tab.press(*(("aspect", 2) if widget == "nsr-sheet" else ("rank", "average"))).press("roll", faces=[6])
    above = tab.press("difficulty", "brutal").html.split('data-action="roll"')[0]
    assert "Rolled 6" in above
    assert "cannot succeed" in above
