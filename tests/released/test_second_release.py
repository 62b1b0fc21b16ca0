"""What the second release wrote opens whole in Python. `tests/browser/test_released*.py` use the site."""

import pytest

from pyice.ice import Sack
from pyice.share import open_character, open_conflict, open_saved_game
from tests.released.links import SECOND
from tests.released.samples import lost, sample


def test_the_game_has_its_cast_and_tells_the_chronicle_that_it_told():
    game = open_saved_game(sample("v2/game.json"))
    assert (game.name, game.session, game.scene) == ("The Salt Road", 1, 2)
    assert [who.name for who in game.player_characters] == ["Wren", "Brand", "Isa", "Maud", "Зоя"]
    assert [(who.name, who.sack) for who in game.referee_characters] == [
        ("Ull", Sack.of({"Flour": 20}, 1, 1))
    ]
    assert game.chronicle == sample("v2/chronicle.md")


def test_a_character_has_her_sack_history_truths_and_colours():
    ringer, wren = (open_character(SECOND[f"character-with-{what}"]) for what in ("colours", "truths"))
    assert (ringer.name, ringer.history) == ("Зоя", "A clerk.\nThen a ringer. 🧊")
    assert ringer.sack == Sack.of({"Sword": 9, "Oath": 6, "Grief": 4, "Grâce": 1}, 2, 1)
    assert (dict(ringer.colours), wren.truths) == ({"Grâce": "lime"}, "A broken wrist")


def test_a_conflict_has_its_dice_and_colours():
    assert [seat.kept for seat in open_conflict(SECOND["conflict-drawn"]).conflictees] == [
        ("Charm", "Charm", "ice"),
        ("Sword", "Sword", "Grief", "Grief", "ice"),
        ("Меч", "Grâce", "Grâce", "Grâce", "Grâce"),
    ]
    seats = open_conflict(SECOND["conflict-with-colours"]).conflictees
    assert [dict(seat.who.colours) for seat in seats if seat.name == "Зоя"] == [{"Grâce": "lime"}]


@pytest.mark.parametrize("new", [{}, {"log": []}, {"log": [{"text": "b"}]}, {"log": [{"text": "a"}, {}]}])
def test_a_file_that_is_not_whole_is_noticed(new):
    old = {"version": 1, "log": [{"text": "a"}]}
    assert lost(old, new)
    assert not lost(old, {"version": 2, "log": [{"text": "a", "more": 1}]})
