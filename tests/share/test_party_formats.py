"""Version 2 of a party's file, and version 4 of its link, have the terms that the GM has set."""

from pathlib import Path

import pytest

from pyice.codec.links import unpack
from pyice.share.icon.party import FORMAT as ICON
from pyice.share.nsr.party import FORMAT as NSR
from pyice.store.log_file import file_parts, read_file

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.mark.parametrize(
    ("form", "facts", "expected"),
    [
        (NSR, lambda party: (party.terms.difficulty, party.bought), ("brutal", ())),
        (ICON, lambda party: (party.action.risk, party.turn, party.foes[0].health.hp), ("desperate", 0, 21)),
    ],
)
def test_a_file_and_its_link_open_whole(form, facts, expected):
    text = (FIXTURES / f"{form.name}-v2.json").read_text("utf-8")
    game_id, log = read_file(form.log, text)
    assert facts(log.game) == expected
    assert "".join(file_parts(form.log, game_id, log)) == text
    link = unpack((FIXTURES / f"{form.name}-link-v4.txt").read_text())
    assert (link.version, form.read_link(link.data)) == (4, log.game.without_secrets())
