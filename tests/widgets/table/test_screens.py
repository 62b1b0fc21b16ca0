"""Moving between the Table's screens, by its tabs and by Back, costs nothing that was typed."""

import pytest

from pyice.ice import Sack
from tests.widgets.table.games import at_table


def half_written():
    tab = at_table().tap("Cast", "Make a character").type("name", "Ada")
    return tab.type("history", "A clerk.").type("sack", "Wit 20")


@pytest.mark.parametrize(
    "away_and_back",
    [
        lambda tab: tab.tap("Chronicle", "Cast", "Make a character"),
        lambda tab: tab.tap("Play").back(),
        lambda tab: tab.back().tap("Make a character"),
        lambda tab: tab.tap("Play").reload().tap("Cast", "Make a character"),
        lambda tab: tab.tap("Undo", "Redo"),
    ],
    ids=["a tab", "a tab and Back", "Back", "a tab and a reload", "Undo"],
)
def test_a_half_written_character_waits(away_and_back):
    ada = away_and_back(half_written()).tap("Add to the game").game.member("Ada")
    assert (ada.character.history, ada.sack) == ("A clerk.", Sack.of({"Wit": 20}))


def test_the_next_character_begins_blank():
    tab = half_written().tap("Add to the game", "Make a character")
    assert {one.text for one in tab.page.fields} == {""}


def test_back_goes_to_the_previous_screen():
    tab = at_table()
    seen = [tab.html, *[tab.tap(label).html for label in ("Cast", "Brand", "Edit")]]
    tab.tap("Chronicle").reload()
    assert [tab.back().html for _ in seen] == seen[::-1]
    assert len(tab.history) == 1


def test_back_to_a_character_who_has_left_shows_nobody_else():
    tab = at_table().tap("Cast", "Wren", "Edit", "Remove from the game")
    assert "Edit Brand" not in tab.back().text
