"""Files and links once written must open for ever, and anything else must get our own error."""

import json
from contextlib import suppress
from pathlib import Path

import pytest

from pyice import LinkError, SaveError
from pyice.codec.data import Data
from pyice.codec.links import Link, unpack
from pyice.codec.schema import FILE
from pyice.screens.party.parts import glance_view
from pyice.share.formats import render
from pyice.share.icon import sheets as icon_sheets
from pyice.share.nsr import sheets as nsr_sheets
from pyice.site import catalogue
from pyice.store.identity import Identity
from tests.released.links import SECOND

WIDGETS = {
    name: found[1]
    for name, found in catalogue.widgets().items()
    if name.startswith(("nsr-", "icon-")) and not name.endswith("-party")
}
SHARINGS = {name: catalogue.sharings()[name][1] for name in WIDGETS}
FIXTURES = Path(__file__).parent / "fixtures"
LINKS = json.loads((FIXTURES / "small-games-links-v1.json").read_text())
FILES = {
    "nsr-sheet": nsr_sheets.SHEET_FILE,
    "nsr-pools": nsr_sheets.TRACKER_FILE,
    "icon-sheet": icon_sheets.SHEET_FILE,
    "icon-clocks": icon_sheets.CLOCKS_FILE,
}
WORDS = {
    "icon-action": "Success. Rolled 6 and 3.",
    "icon-attack": "7 + 4 = 11",
    "icon-clocks": "Open the sluice: 4 of 6",
    "icon-damage": "HP 32 of 32, vigor 3",
    "icon-fortune": "Average. Rolled 1 and 4.",
    "icon-save": "Success. Rolled 13.",
    "icon-sheet": "Broken for the scene. HP 0 of 24, 1 wound, defeated.",
    "nsr-convert": "Dexterity: good",
    "nsr-pools": "Party: 3 advantage, 1 preparedness",
    "nsr-roll": "Rolled 8 against 6.",
    "nsr-sheet": "Pilot: average (was good)",
}


def opened(name, link):
    return SHARINGS[name].open(WIDGETS[name].start({}), link)


@pytest.mark.parametrize("name", sorted(WIDGETS))
def test_a_link_of_version_1_opens(name):
    state = opened(name, unpack(LINKS[name]))
    assert WORDS[name] in render(SHARINGS[name].share(state, "").report)


@pytest.mark.parametrize("name", FILES)
def test_a_file_of_version_1_holds_all_that_its_link_does(name):
    text = (FIXTURES / f"{name}-v1.json").read_text()
    state = opened(name, unpack(LINKS[name]))
    assert FILES[name].read(text)[0] == (state.record if hasattr(state, "record") else state.value)


@pytest.mark.parametrize("name", FILES)
def test_a_file_of_version_2_opens_with_its_identity_and_is_written_back_exactly(name):
    text = (FIXTURES / f"{name}-v2.json").read_text(encoding="utf-8")
    sheet, identity = FILES[name].read(text)
    assert sheet == FILES[name].read((FIXTURES / f"{name}-v1.json").read_text())[0]
    assert identity == Identity("bcdfghj", (("1f3a", 2), ("c09e", 5)))
    version = FILES[name].envelope.version
    assert FILES[name].write(sheet, identity) == text.replace('"version": 2', f'"version": {version}')


def test_pools_of_version_3_have_each_sides_roll_and_what_was_undone():
    text = (FIXTURES / "nsr-pools-v3.json").read_text(encoding="utf-8")
    tracker, identity = FILES["nsr-pools"].read(text)
    assert (tracker.check_of("party").advantage, tracker.check_of("gm").advantage) == (True, False)
    assert [(one.what, one.undone) for one in tracker.rolls] == [("gm", True)]
    assert FILES["nsr-pools"].write(tracker, identity) == text
    link = unpack((FIXTURES / "nsr-pools-link-v3.txt").read_text())
    assert (link.version, opened("nsr-pools", link).record) == (3, tracker)


@pytest.mark.parametrize("name", FILES)
def test_a_file_and_a_link_of_version_1_are_known_again_by_what_they_hold(name):
    identity = FILES[name].read((FIXTURES / f"{name}-v1.json").read_text())[1]
    assert identity == opened(name, unpack(LINKS[name])).identity


@pytest.mark.parametrize("name", FILES)
def test_every_field_of_a_sheet_is_stored(name):
    def check(value, stored):
        if hasattr(value, "__dataclass_fields__"):
            stored = stored[1] if isinstance(stored, list) else stored
            fields = [name for name in value.__dataclass_fields__ if name not in ("undone", "waiting")]
            fields = fields[:-1] if isinstance(value, icon_sheets.Sheet) else fields
            assert list(stored) == fields  # those, and a sheet's `defense`, are left out at their defaults
            for field, part in stored.items():
                check(getattr(value, field), part)
        elif isinstance(value, tuple):
            for pair in zip(value, stored, strict=True):
                check(*pair)
        else:
            assert stored == value

    sheet = FILES[name].read((FIXTURES / f"{name}-v1.json").read_text())[0]
    check(sheet, FILES[name].layout.write(sheet, FILE))


def spoilt(value):
    """The value with one part at a time replaced by something else."""
    yield from (None, 99, "?", [])
    if isinstance(value, (list, tuple)):
        for at, part in enumerate(value):
            for other in spoilt(part):
                yield [*value[:at], other, *value[at + 1 :]]


@pytest.mark.parametrize("name", sorted(WIDGETS))
def test_a_spoilt_link_is_refused_or_can_be_shown(name):
    refused = 0
    for data in spoilt(unpack(LINKS[name]).data.value):
        refused += 1
        with suppress(LinkError):
            state = opened(name, Link(name, Data(data, LinkError, "This link cannot be opened")))
            WIDGETS[name].view(state)
            SHARINGS[name].share(state, "")
            refused -= 1
    assert refused >= 4


@pytest.mark.parametrize("game", ["nsr", "icon"])
def test_a_spoilt_party_is_refused_or_can_be_shown(game):
    link = SECOND[f"{game}-party"]
    start, refused = catalogue.widgets()[f"{game}-party"][1].start({}), 0
    for data in spoilt(unpack(link).data.value):
        refused += 1
        with suppress(LinkError):
            glance_view(start.form.read_link(Data(data, LinkError, "This link cannot be opened")))
            refused -= 1
    assert refused >= 100


def test_a_fault_in_a_file_names_its_place():
    text = (FIXTURES / "icon-sheet-v1.json").read_text().replace('"segments": 6', '"segments": 7')
    with pytest.raises(SaveError, match=r"“character”, then entry 1 of “clocks”.*4, 6, 8, 10 or 12"):
        icon_sheets.SHEET_FILE.read(text)


def test_an_icon_sheet_of_version_3_has_her_defense():
    text = (FIXTURES / "icon-sheet-v3.json").read_text(encoding="utf-8")
    sheet, identity = icon_sheets.SHEET_FILE.read(text)
    assert (sheet.defense, icon_sheets.SHEET_FILE.write(sheet, identity)) == (11, text)
