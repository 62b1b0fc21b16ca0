"""A file or a link knows whether it is the same as a copy here, newer, older, or has diverged."""

import pytest

from pyice.ice.table.flow_moves import Note
from pyice.play.log import PAGE_LENGTH
from pyice.share.table.save_file import read_save
from pyice.store.identity import DIVERGED, NEWER, OLDER, SAME, Identity, log_relation, relation_sentence
from tests.ice.table.playing import party, played, played_on
from tests.share.table.saves import write_save
from tests.store.memory import Memory


def edited(*devices):
    identity = Identity("sheet")
    for device in devices:
        identity = identity.edited_in(device)
    return identity


@pytest.mark.parametrize(
    ("theirs", "ours", "relation"),
    [
        ([], [], SAME),
        (["phone", "laptop"], ["phone", "laptop"], SAME),
        (["phone", "phone"], ["phone"], NEWER),
        (["phone", "laptop"], ["phone"], NEWER),
        ([], ["phone"], OLDER),
        (["phone", "laptop"], ["phone", "laptop", "phone"], OLDER),
        (["phone", "laptop"], ["phone", "phone"], DIVERGED),
        (["laptop"] * 9, ["phone"], DIVERGED),
    ],
)
def test_sheets_are_compared_by_where_they_were_changed(theirs, ours, relation):
    assert edited(*theirs).relation_to(edited(*ours)) == relation


def test_an_identity_keeps_its_id_and_does_not_grow_with_edits():
    identity = edited(*["phone", "laptop"] * 50)
    assert (identity.id, [count for _, count in identity.edits]) == ("sheet", [50, 50])


@pytest.mark.parametrize("length", [5, PAGE_LENGTH - 1, PAGE_LENGTH, 2 * PAGE_LENGTH + 3])
def test_games_are_compared_by_their_logs(length):
    first = played_on(party(), length)
    here, later = Memory().imported(write_save("game", first)), played_on(first, length + 30)
    assert log_relation(read_save(write_save("game", first))[1], here) == SAME
    assert (log_relation(later, here), log_relation(here, later)) == (NEWER, OLDER)
    assert log_relation(first.undo(), here) == OLDER
    assert log_relation(played(Note("Rain."), campaign=here), later) == DIVERGED


def test_games_that_differ_only_in_an_early_note_have_diverged():
    one, other = [played_on(party(Note(text)), 60) for text in ("Rain.", "Snow.")]
    assert one.game == other.game
    assert log_relation(one, other) == DIVERGED


def test_the_relation_is_told_with_the_copy_and_its_last_change():
    told = relation_sentence("file", NEWER, "Wren", "3 May")
    assert told == "This file is newer than Wren on this device, last changed 3 May."
    assert "Each has changes that the other lacks." in relation_sentence("link", DIVERGED, "Wren", "3 May")
