"""The steps that a tab of the second release could undo and redo are still there."""

import json
from dataclasses import replace

import pytest

from pyice.screens.ice.sack_builder import KIND
from pyice.site import catalogue
from tests.released.samples import parsed
from tests.widgets.driver import Device


def returning(name):
    """The tab, and the texts of its steps: the past, the present and the future."""
    stored, device = parsed(f"v2/devices/{name}.json"), Device()
    for record in stored["documents"]:
        key = device.database.put(name, record["text"], record["id"])
        device.database.documents[record["key"]] = device.database.documents.pop(key) | record
    memory = json.loads(stored["localStorage"][f"pyice:tab/{name}"])
    device.memory[catalogue.widgets()[name][0]] = memory
    old = memory["state"]["fields"]
    return device.open(name), old["past"], old["text"], old["future"]


@pytest.mark.parametrize("name", ["nsr-sheet", "nsr-pools", "icon-sheet", "icon-clocks"])
def test_a_sheet_or_a_tracker(name):
    tab, past, present, future = returning(name)
    steps = [
        tab.state.beginning(tab.state.file.read(text)[0]).move.party for text in (*past, present, *future)
    ]
    assert tab.value == tab.state.file.read(present)[0]
    tab.tap(*["Redo"] * len(future)).reload()
    seen = [tab.game] + [tab.tap("Undo").game for _ in steps[1:]]
    assert [replace(party, steps=1) for party in seen] == [replace(party, steps=1) for party in steps[::-1]]


def test_the_sack_builder():
    tab, past, _, _ = returning("sack-builder")
    assert [tab.tap("Undo").value for _ in past] == [KIND.file.read(text)[0] for text in reversed(past)]
