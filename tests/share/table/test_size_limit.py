"""Whatever the Table lets a game grow to, it can open again."""

from contextlib import suppress

import pytest

from pyice import limits
from pyice.errors import LimitError, SaveError
from pyice.ice import Sack
from pyice.ice.table.cast_moves import Join
from pyice.ice.table.fields import PROSE_LENGTH
from pyice.ice.table.flow_moves import Note
from pyice.share.table.save_file import SAVED_GAME, read_save
from pyice.store.log_file import check_room
from tests.ice.table.playing import party, played, played_on
from tests.share.table.saves import write_save


def size(campaign):
    return len(write_save("game", campaign).encode())


def grown(campaign, step):
    """The game after as many steps as it has room for."""
    with suppress(LimitError):
        while True:
            after = step(campaign)
            check_room(SAVED_GAME, "game", after)
            campaign = after
    return campaign


def noting(text):
    return lambda campaign: played(Note(text), campaign=campaign)


def check_opens(campaign):
    assert size(campaign) <= limits.SAVE_BYTES
    copy = read_save(write_save("game", campaign))[1]
    assert (copy.game, copy.revision, copy.held) == (campaign.game, campaign.revision, campaign.held)


@pytest.fixture(scope="module")
def full():
    return grown(grown(party(), noting("я" * PROSE_LENGTH)), noting("я"))


def test_a_cyrillic_letter_costs_two_bytes():
    assert size(party(Note("я" * 1001))) - size(party(Note("я"))) == 2000


def test_a_game_in_cyrillic_grows_to_the_limit_and_opens(full):
    assert size(full) > 0.999 * limits.SAVE_BYTES
    check_opens(full)


def test_the_move_that_would_pass_the_limit_is_refused_with_the_limit(full):
    with pytest.raises(LimitError, match="limit of 10 MB"):
        check_room(SAVED_GAME, "game", noting("я")(full))


def test_a_file_past_the_limit_is_refused_with_the_limit(full):
    text = write_save("game", noting("я" * PROSE_LENGTH)(full))
    assert len(text) < limits.SAVE_BYTES < len(text.encode())
    with pytest.raises(SaveError, match="limit of 10 MB"):
        read_save(text)


def test_a_game_of_very_many_short_moves_opens(monkeypatch):
    monkeypatch.setattr(limits, "SAVE_BYTES", 200_000)
    campaign = grown(party(), noting("a"))
    assert campaign.done > 7000
    check_opens(campaign)


def test_the_largest_cast_is_counted(monkeypatch):
    monkeypatch.setattr(limits, "SAVE_BYTES", 3_000_000)
    words = [chr(0x20000 + at) * limits.NAME_LENGTH for at in range(limits.CHARACTERISTICS)]
    sack = Sack.of(dict.fromkeys(words, 1))
    cast = played(*[Join(f"Ada {at}", "player", sack) for at in range(limits.CAST)])
    check_opens(grown(cast, noting("я" * PROSE_LENGTH)))


def test_a_full_game_still_opens_with_the_dice_that_undo_holds(monkeypatch):
    monkeypatch.setattr(limits, "SAVE_BYTES", 60_000)
    campaign = grown(party(), lambda before: played_on(before, before.done + 1, before.done))
    assert read_save(write_save("game", campaign.undo()))[1].redo().game == campaign.game
    while campaign.done:
        campaign = campaign.undo()
        if campaign.done % 100 == 0:
            check_opens(campaign)
