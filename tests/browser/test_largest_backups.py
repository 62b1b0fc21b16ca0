"""The backup of a game at its limits, written in the widest characters, opens whole."""

import pytest

from pyice import limits
from pyice.ice import Sack
from pyice.ice.table.cast_moves import Join
from tests.browser.returning import Reader
from tests.ice.table.playing import played
from tests.share.table.saves import write_save
from tests.widgets.party.playing import fullest

# With what looks like JSON's way of writing half an emoji.
WORDS = "雪🧊🎲🧊" * 20 + "\\ud83c"


@pytest.mark.parametrize("game", ["nsr-party", "icon-party"])
def test_the_fullest_party_is_carried_over(new_visit, game):
    file = fullest(game.removesuffix("-party"), WORDS, 12)
    first = Reader(new_visit(), name=game).open().choose_file(file).shows("is open.").tap("Game")
    first.root.locator("summary", has_text="Start afresh").tap()
    backup = first.press("carry-over").shows("is kept.").tap("Game").download("Download a backup")
    assert len(backup.encode()) > 0.9 * len(file.encode()) > 3_500_000

    second = Reader(new_visit(), name=game).open().choose_file(backup).shows("is open.")
    is_whole = second.reload().tap("Game").download("Download a backup") == backup
    assert is_whole  # named, as pytest would take minutes to show how they differ


def test_the_largest_cast(visit):
    # Chinese letters of four bytes.
    names = [chr(0x20000 + at) * limits.NAME_LENGTH for at in range(max(limits.CAST, limits.CHARACTERISTICS))]
    sack = Sack.of(dict.fromkeys(names[: limits.CHARACTERISTICS], 1))
    file = write_save("full", played(*[Join(name, "player", sack) for name in names[: limits.CAST]]))
    table = Reader(visit).open().choose_file(file).shows("is open.")
    is_whole = table.reload().tap("Game").download("Download a backup") == file
    assert is_whole
