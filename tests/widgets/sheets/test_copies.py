"""A file or a link of a sheet that is here already says how the two stand, and makes no twin."""

from pathlib import Path

import pytest

from tests.widgets.driver import Device, opened
from tests.widgets.loader import Refused
from tests.widgets.sheets.test_saving import SHEET, named, stored
from tests.widgets.store import when

RELEASED = Path(__file__).parents[2] / "released/v1"


def by_file(sender, tab):
    return tab.choose_file(sender.tap("Download a backup").downloads[-1][1])


def by_link(sender, tab):
    return tab.follow(sender.link())


def last_changed(tab):
    return when(tab.device.database.documents[tab.state.key])


@pytest.fixture(params=[by_file, by_link])
def carry(request):
    return request.param


@pytest.fixture
def phone():
    return named("Ada")


@pytest.fixture
def laptop(phone):
    return by_file(phone, Device(2).open(SHEET))


def test_the_same_sheet_opens_the_readers_own(phone, laptop, carry):
    assert "is the same as Ada on this device" in carry(laptop, phone).text
    assert stored(phone.press("stress", 1).device) == [("Ada", 1)]


def test_a_newer_sheet_updates_the_readers_own_and_that_can_be_undone(phone, laptop, carry):
    changed = last_changed(phone)
    carry(laptop.press("stress", 1), phone)
    assert f"is newer than Ada on this device, last changed {changed}." in phone.text
    assert stored(phone.device) == [("Ada", 0)]
    assert stored(phone.tap("Update mine").device) == [("Ada", 1)]
    assert "is newer than" in carry(phone.press("stress", 1), laptop).text
    assert stored(phone.tap("Undo", "Undo").device) == [("Ada", 0)]


def test_an_older_sheet_leads_to_the_readers_own(phone, laptop, carry):
    assert "is older than Ada" in carry(laptop, phone.press("stress", 1)).text
    assert not phone.page.values("update-mine")
    assert phone.tap("Open mine").value.character.stress == 1
    assert stored(phone.device) == [("Ada", 1)]


def test_sheets_that_have_diverged_are_both_kept_and_told_apart(phone, laptop, carry):
    first = last_changed(phone.press("stress", 1))
    assert "has diverged from Ada" in carry(laptop.press("stress", 1).press("stress", 1), phone).text
    assert stored(phone.tap("Keep both").device) == [("Ada", 1), ("Ada", 2)]
    chips = [one.label for one in phone.page.buttons if one.action == "open"]
    assert sorted(chips) == sorted([f"Ada {last_changed(phone)}", f"Ada {first}"])
    assert "is the same as" in carry(laptop, phone).text


def test_a_related_sheet_is_not_played_on_before_the_reader_has_chosen(phone, laptop, carry):
    carry(laptop.press("stress", 1), phone)
    with pytest.raises(Refused, match="First choose"):
        phone.press("stress", 1)
    assert stored(phone.device) == [("Ada", 0)]


def test_a_link_that_is_visited_again_makes_no_twin(phone):
    link, device = phone.link(), Device(2)
    device.open(SHEET, link).press("stress", 1).close()
    tab = device.open(SHEET, link)
    assert "This link is older than Ada" in tab.text
    assert stored(tab.tap("Open mine").press("stress", 1).device) == [("Ada", 2)]


@pytest.mark.parametrize("widget", ["nsr-sheet", "nsr-pools", "icon-sheet", "icon-clocks"])
def test_a_file_of_the_first_release_is_known_when_it_comes_again(widget):
    text = (RELEASED / f"{widget}.json").read_text("utf-8")
    tab = opened(widget).choose_file(text)
    assert "is the same as" in tab.choose_file(text).text
    assert len(tab.device.database.texts(widget)) == 1


def test_the_question_before_deleting_says_when_the_sheet_was_last_changed(phone):
    assert f"Delete Ada (last changed {last_changed(phone)})" in phone.tap("Delete").text
