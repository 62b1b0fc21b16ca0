"""Every roller of Icy NSR and ICON takes faces from real dice or a dice bot."""

import pytest

from tests.widgets.driver import Refused, opened

ROLLERS = [
    ("nsr-roll", "1d12", "11", "Rolled 11"),
    ("nsr-sheet", "1d12", "1d12 (2) = 2", "Rolled 2"),
    ("nsr-pools", "1d12", "12", "1 advantage to the party"),
    ("icon-action", "2d6", "66", "Critical"),
    ("icon-fortune", "2d6", "⚃ ⚀", "Rolled 4 and 1"),
    ("icon-clocks", "2d6", "2d6 (5, 2) = 7", "Partial success"),
    ("icon-sheet", "2d6", "3, 2", "Failure"),
    ("icon-attack", "1d20 + 2d6", "1d20 (15) + 2d6 (4, 2) = 21", "15 + 4 = 19"),
    ("icon-save", "1d20", "9", "Failure"),
    ("icon-damage", "2d8", "8 7", "18 damage"),
]


def roll(tab, text, thrown=()):
    (button,) = [one for one in tab.page.buttons if one.action == "roll"]
    return tab.use(button, "", {"faces": text}, thrown)


@pytest.mark.parametrize(("widget", "dice", "text", "result"), ROLLERS)
def test_typed_faces_are_the_roll(widget, dice, text, result):
    tab = opened(widget)
    assert f"What {dice} showed" in tab.text
    assert result in roll(tab, text).said


@pytest.mark.parametrize("widget", [one[0] for one in ROLLERS])
def test_wrong_faces_change_nothing(widget):
    tab = opened(widget)
    before = tab.html
    for text, cause in (("1 1 1 1 1", "not 5"), ("0", "not 0"), ("5d10 (1, 2, 3, 4, 5)", "a roll of 5d10")):
        with pytest.raises(Refused, match=cause):
            roll(tab, text)
    assert tab.html == before


def test_a_blank_field_leaves_it_to_the_page():
    assert "Rolled 7" in roll(opened("nsr-roll"), " \xa0", [7]).said


def test_a_miss_has_no_dice_to_ask_for():
    assert "Use real dice" not in opened("icon-damage").tap("Miss").text
