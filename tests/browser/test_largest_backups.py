"""A game at every limit, in the widest characters, is carried over, and its backup opens elsewhere."""

import pytest

from tests.browser.returning import Reader
from tests.widgets.party.playing import fullest

# With what looks like JSON's way of writing half an emoji.
WORDS = "雪🧊🎲🧊" * 20 + "\\ud83c"


@pytest.mark.parametrize("game", ["nsr-party", "icon-party"])
def test_the_backup_of_the_fullest_game_opens(new_visit, game):
    file = fullest(game.removesuffix("-party"), WORDS, 12)
    first = Reader(new_visit(), name=game).open().choose_file(file).shows("is open.").tap("Game")
    first.root.locator("summary", has_text="damaged, or too large").tap()
    backup = first.tap("Carry the cast over").shows("is kept.").tap("Game").download("Download a backup")
    assert len(backup.encode()) > 0.9 * len(file.encode()) > 3_500_000

    second = Reader(new_visit(), name=game).open().choose_file(backup).shows("is open.")
    is_whole = second.reload().tap("Game").download("Download a backup") == backup
    assert is_whole  # named, as pytest would take minutes to show how they differ
