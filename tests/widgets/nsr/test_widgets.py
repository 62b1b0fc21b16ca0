from pyice.nsr import Pool, Pools
from pyice.widgets.nsr import converter, pools, roller, sheet
from tests.widgets.sheets.tab import Tab


def test_the_roller_shows_the_odds_before_the_roll():
    tab = Tab(roller.WIDGET).tap("rank", "poor")
    assert "This roll cannot succeed." in tab.view.text
    assert "Not rolled yet." in tab.view.text
    tab.tap("bonus", 1).tap("bonus", 2)
    assert "only +2 counts" in tab.view.text
    assert tab.said == "1d4 with +2, needing 6 or more. 25.0% to succeed."
    assert tab.tap("roll", faces=[4]).said == "Success. Rolled 4 + 2 = 6 against 6."


def test_an_elite_roll_can_keep_any_two():
    tab = Tab(roller.WIDGET, rank="elite", faces="6 1 2")
    assert tab.tap("drop", 0).said == "Failure. Rolled 6, 1 and 2, keeping 1 + 2 = 3, against 6."


def test_a_blank_sheet_can_be_made_legal():
    tab = Tab(sheet.WIDGET).tap("new")
    assert "Still to do" in tab.view.text
    for place, name in enumerate(["Cook", "Thief", "Poet", "Pastry"], 4):
        tab.tap("aspect-name", place, name)
    for place in range(3):
        tab.tap("feature", place, "Something")
    assert tab.tap("basic-rank", "0:2").said == "The creation rules are met."


def test_the_sheet_rolls_an_aspect_at_the_rank_that_stress_has_left():
    tab = Tab(sheet.WIDGET)
    for _ in range(8):
        tab.tap("stress", 1)
    assert tab.said == "Stress 8: decommissioned, with 1 rank to lose."
    assert tab.tap("lose", 1).tap("aspect", 1).said.startswith("1d6,")
    assert tab.tap("excels", text="on").said.startswith("3d6 keep 2,")


def test_a_bought_status_lasts_one_calculated_roll():
    tab = Tab(pools.WIDGET).tap("tab", "spend").tap("trade", "advantage").tap("tab", "roll")
    assert tab.tap("roll", faces=[11]).said == "Success. Rolled 11 against 4. 2 advantage to the party."
    assert tab.tap("roll", faces=[5]).said == "Failure. Rolled 5 against 6. 1 preparedness to the GM."
    assert tab.sheet.pools == Pools(Pool(3, 1), Pool(0, 4))


def test_ranks_haven_turns_and_decay_move_the_gms_pool():
    tab = Tab(pools.WIDGET).tap("new").tap("scenario", "major").tap("haven", "nemesis").tap("decay", "gm")
    assert tab.said == "GM: 0 advantage, 4 preparedness."


def test_the_converter_holds_its_result_to_the_creation_rules():
    tab = Tab(converter.WIDGET)
    assert "obey the creation rules" in tab.view.text
    assert "These are elite, good, average and poor" in tab.tap("score", "1:1").view.text
