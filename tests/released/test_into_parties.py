"""The sheets and trackers of the first release come into a party whole, from a file or a link."""

import json
from pathlib import Path

import pytest

from tests.widgets.driver import opened

RELEASED = Path(__file__).parent / "v1"
LINKS = json.loads((RELEASED / "links.json").read_text("utf-8"))


@pytest.mark.parametrize("by", ["file", "link"])
@pytest.mark.parametrize(
    ("kind", "held"),
    [
        ("nsr-sheet", "character"),
        ("icon-sheet", "character"),
        ("nsr-pools", "pools"),
        ("icon-clocks", "clocks"),
    ],
)
def test_a_party_gets_what_its_own_page_would(kind, held, by):
    tab = opened(kind.split("-")[0] + "-party")
    if by == "file":
        text = (RELEASED / f"{kind}.json").read_text("utf-8")
        own, party = opened(kind).choose_file(text).value, tab.choose_file(text).game
    else:
        own, party = (
            opened(kind, LINKS[kind]["link"]).value,
            tab.submit("paste-link", link=LINKS[kind]["link"]).game,
        )
    assert getattr(party.players[0] if held == "character" else party, held) == getattr(own, held)
