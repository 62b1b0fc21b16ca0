from pyice.nsr import Pool, Pools
from tests.widgets.driver import opened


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
    assert tab.said == "Stress 8: decommissioned, with 1 rank to lose."
    assert tab.press("lose", 1).press("aspect", 1).said.startswith("1d6,")
    assert tab.fill("excels", "on").said.startswith("3d6 keep 2,")


def test_a_bought_status_lasts_one_calculated_roll():
    tab = opened("nsr-pools").press("tab", "spend").press("trade", "advantage").press("tab", "roll")
    assert tab.press("roll", faces=[11]).said == "Success. Rolled 11 against 4. 2 advantage to the party."
    assert tab.press("roll", faces=[5]).said == "Failure. Rolled 5 against 6. 1 preparedness to the GM."
    assert tab.value.pools == Pools(Pool(3, 1), Pool(0, 4))


def test_ranks_haven_turns_and_decay_move_the_gms_pool():
    tab = (
        opened("nsr-pools")
        .press("new")
        .press("scenario", "major")
        .press("haven", "nemesis")
        .press("decay", "gm")
    )
    assert tab.said == "GM: 0 advantage, 4 preparedness."


def test_the_converter_holds_its_result_to_the_creation_rules():
    tab = opened("nsr-convert")
    assert "obey the creation rules" in tab.page.text
    assert "These are elite, good, average and poor" in tab.press("score", "1:1").page.text
