"""Each version of what a browser stores has a fixture: a device's whole database, and words that it shows.

After raising a version, add its fixtures with `python -m tests.widgets.test_stored_fixtures`.
"""

import json
from pathlib import Path

import pytest

from tests.ice.table.playing import party
from tests.widgets.driver import Device, opened
from tests.widgets.party.playing import LiveParty
from tests.widgets.table.test_live import DRAWN, Room
from tests.widgets.table.wire import Wire

FOLDER = Path(__file__).parent / "fixtures/databases"
SPEAKING = (
    *DRAWN,
    {"do": "roll", "faces": [[1, 1, 1, 3, 1], [2] * 5]},
    {"do": "place-ice", "who": "Wren", "characteristic": "Gossip", "die": 0},
)


def _with_a_statement_unanswered():
    """The seat holds the referee's last message, and her own."""
    return Room(party(*SPEAKING)).seated("Wren").tap("Said it", typed="Zoë said so. 🧊")


def _in_a_party(game):
    return (
        opened(f"{game}-party")
        .tap("Try a ready-made party", "Log")
        .submit("say", text="Снег идёт.")
        .tap("Play")
    )


def _seated(game):
    return LiveParty(game).seated("a")


def _renamed(widget):
    return opened(widget).tap("Edit").type("Name", "Zoë").tap("Save")


# For each kind of document: its widget, how to make one, and words that it then shows.
MAKERS = {
    "game": ("table", lambda: Room(party(*SPEAKING)).referee.tap("Skip to the end"), "The referee narrates"),
    "seat": ("table", _with_a_statement_unanswered, "Zoë said so. 🧊"),
    "roller": ("roller", lambda: opened("roller").tap("Draw"), "Put back any dice?"),
    "nsr-party": ("nsr-party", lambda: _in_a_party("nsr"), "Iseult Vane"),
    "icon-party": ("icon-party", lambda: _in_a_party("icon"), "3 characters"),
    "nsr-party-seat": ("nsr-party", lambda: _seated("nsr"), "Iseult Vane"),
    "icon-party-seat": ("icon-party", lambda: _seated("icon"), "Stress"),
    "nsr-sheet": ("nsr-sheet", lambda: _renamed("nsr-sheet"), "Zoë"),
    "icon-sheet": ("icon-sheet", lambda: _renamed("icon-sheet"), "Zoë"),
    "nsr-pools": (
        "nsr-pools",
        lambda: opened("nsr-pools").press("decay", "party"),
        "Party No status 1 advantage",
    ),
    "icon-clocks": (
        "icon-clocks",
        lambda: opened("icon-clocks").submit("add-clock", name="Zoë wakes"),
        "Zoë wakes",
    ),
}


def made(kind):
    """The name of the fixture for the version that is written now, and its content."""
    widget, make, shows = MAKERS[kind]
    database = make().device.database
    version = json.loads(database.texts(kind)[0])["version"]
    content = {"widget": widget, "shows": shows, "documents": database.documents, "parts": database.parts}
    return FOLDER / f"{kind}-{version}.json", content


@pytest.mark.parametrize("kind", MAKERS)
def test_the_version_that_is_written_has_a_fixture(kind):
    assert made(kind)[0].exists()


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.json")), ids=lambda path: path.stem)
def test_each_fixture_opens(path):
    fixture, device = json.loads(path.read_text(encoding="utf-8")), Device()
    device.database.documents, device.database.parts = fixture["documents"], fixture["parts"]
    tab = Wire().add(device.open(fixture["widget"]))
    assert fixture["shows"] in tab.text
    assert "cannot be opened" not in tab.text


if __name__ == "__main__":
    for path, content in map(made, MAKERS):
        if not path.exists():
            path.write_text(json.dumps(content, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
