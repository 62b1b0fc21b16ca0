from pathlib import Path

import pytest

from pyice import PyiceError, SaveError, share

SAVES = Path(__file__).parent / "table/saves"
TEXT = (SAVES / "file-1.json").read_text(encoding="utf-8")


def test_a_save_gives_its_cast_and_chronicle():
    game = share.open_saved_game(TEXT)
    assert [who.name for who in game.player_characters] == ["Wren", "Brand", "Zoë"]
    assert [who.name for who in game.referee_characters] == ["Maud"]
    assert game.stone == ("Zoë",)
    assert game.chronicle == (SAVES / "chronicle.md").read_text(encoding="utf-8")


def test_anything_else_is_refused():
    with pytest.raises(SaveError):
        share.open_saved_game(TEXT[:-40])
    with pytest.raises(PyiceError, match="text of a saved game"):
        share.open_saved_game(SAVES / "file-1.json")
