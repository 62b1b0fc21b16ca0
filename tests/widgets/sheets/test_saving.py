"""Each way of losing a sheet, and its defence. The code is common to all four kinds of sheet."""

import pytest

from pyice.screens.nsr.sheet import KIND
from tests.widgets.driver import Device, opened
from tests.widgets.loader import Refused

SHEET = "nsr-sheet"


def named(name, device=None):
    return (device or Device()).open(SHEET).press("tab", "edit").fill("name", name).press("tab", "play")


def stored(device):
    sheets = [KIND.file.read(text)[0].character for text in device.database.texts(SHEET)]
    return sorted((one.name, one.stress) for one in sheets)


def test_looking_saves_nothing():
    assert opened(SHEET).press("tab", "edit").device.database.documents == {}


def test_a_reload_resumes_with_the_same_dice_on_the_table():
    tab = named("Ada").press("status", "prepared").press("roll", faces=[6, 1, 4]).press("drop", 0)
    again = tab.device.open(SHEET)
    assert again.value == tab.value
    assert "keeping 1 + 4 = 5" in again.page.text
    assert tab.effects.count(("keep-storage",)) == 1


def test_a_reload_opens_the_sheet_that_was_open():
    tab = named("Ada")
    first = tab.state.key
    tab.press("new").fill("name", "Bo")
    assert tab.device.open(SHEET).value.character.name == "Bo"
    tab.press("open", first)
    assert tab.device.open(SHEET).value.character.name == "Ada"


@pytest.mark.parametrize(("refusing", "words"), [("full", "is full"), ("unavailable", "is switched off")])
def test_a_failed_save_is_said_at_once_and_play_goes_on(refusing, words):
    tab = named("Ada")
    tab.device.database.refusing = refusing
    tab.press("stress", 1)
    assert words in tab.said
    tab.press("stress", 1).tap("Export a file")
    assert words in tab.page.text
    assert "Saved in this browser" not in tab.page.text
    assert KIND.file.read(tab.downloads[0][1])[0].character.stress == 2
    tab.device.database.refusing = ""
    tab.press("tab", "edit")
    assert (stored(tab.device), words in tab.page.text) == ([("Ada", 2)], False)


def test_export_and_import_lose_nothing_and_replace_nothing():
    sender = named("Zoë / 李").press("stress", 1).press("roll")
    ((filename, text),) = sender.press("export", sender.state.key).downloads
    tab = named("Bo", Device(2)).choose_file(text).choose_file(text)
    assert (filename, tab.value) == ("zoë-李-nsr-sheet.json", sender.value)
    assert stored(tab.device) == [("Bo", 0), ("Zoë / 李", 1)]


GOOD = KIND.file.write(KIND.example)
BAD = [
    (GOOD[:200], "cannot be opened"),
    (GOOD.replace('"version": 2', '"version": 3'), "newer release"),
    (GOOD.replace("nsr-sheet", "icon-sheet"), "other sort: “icon sheet”"),
    (GOOD.replace('"stress": 0', '"stress": -1'), "Stress must be"),
    (GOOD.replace('"owed"', '"owes"'), "no field called “owes”"),
]


@pytest.mark.parametrize(("text", "cause"), BAD, ids=[cause for _, cause in BAD])
def test_a_bad_file_is_refused_whole(text, cause):
    tab = named("Ada")
    before = (tab.state, dict(tab.device.database.documents))
    with pytest.raises(Refused, match=cause):
        tab.choose_file(text)
    assert (tab.state, tab.device.database.documents) == before


@pytest.mark.parametrize(("text", "cause"), BAD, ids=[cause for _, cause in BAD])
def test_an_unreadable_save_is_kept_and_can_be_downloaded(text, cause):
    device = Device()
    key = device.database.put(SHEET, text)
    tab = named("Ada", device).press("export", key)
    assert cause in tab.page.text
    assert device.database.documents[key]["text"] == tab.downloads[0][1] == text


def test_deleting_asks_first():
    tab = named("Ada")
    key = tab.state.key
    assert stored(tab.press("delete", key).press("cancel").device) == [("Ada", 0)]
    assert stored(tab.press("delete", key).press("delete-confirmed", key).device) == []
    assert tab.value == KIND.example


def test_tabs_follow_each_other():
    device = Device()
    other = device.open(SHEET)
    tab = named("Ada", device).press("stress", 1)
    other.press("stress", 1)
    assert tab.value == other.value
    assert stored(device) == [("Ada", 2)]
    assert not tab.state.past, "undo would wipe out the other tab's change"


def test_a_tab_that_missed_a_change_keeps_both_versions():
    tab = named("Ada")
    asleep = tab.device.open(SHEET)
    asleep.asleep = True
    tab.press("stress", 1).press("stress", 1)
    asleep.press("stress", 1)
    assert stored(tab.device) == [("Ada", 1), ("Ada", 2)]
    assert "both versions have been kept" in asleep.page.text


def test_a_sheet_deleted_in_another_tab_can_still_be_kept():
    tab = named("Ada")
    tab.device.open(SHEET).press("delete", tab.state.key).press("delete-confirmed", tab.state.key)
    assert stored(tab.device) == []
    assert stored(tab.press("keep").device) == [("Ada", 0)]


@pytest.mark.parametrize(("action", "value", "stress"), [("keep", "", 1), ("stress", 1, 2)])
def test_a_link_never_overwrites(action, value, stress):
    link = named("Ada", Device(2)).press("stress", 1).link()
    tab = named("Ada").follow(link)
    assert (stored(tab.device), tab.value.character.stress) == ([("Ada", 0)], 1)
    assert stored(tab.press(action, value).device) == [("Ada", 0), ("Ada", stress)]
    assert tab.reload().value.character.stress == stress


def test_undo_and_redo_leave_the_dice_as_they_fell():
    tab = named("Ada").press("stress", 1).press("roll", faces=[2]).press("undo")
    assert (stored(tab.device), tab.value.rolls[0].roll.faces) == ([("Ada", 0)], (2,))
    assert stored(tab.press("redo").device) == [("Ada", 1)]


def test_a_run_of_typing_is_one_step_to_undo():
    tab = opened(SHEET).press("tab", "edit")
    for typed in ("A", "Ad", "Ada"):
        tab.fill("name", typed)
    assert tab.press("undo").value == KIND.example
