"""Each way of losing a sheet, and its defence. The code is common to all four kinds of sheet."""

import pytest

from pyice.screens.nsr.sheet import SheetTable
from pyice.store.stored_records import file_in
from tests.widgets.driver import Device, opened
from tests.widgets.loader import Refused

SHEET = "nsr-sheet"


def named(name, device=None):
    return (device or Device()).open(SHEET).tap("Edit").fill("name", name).tap("Save", "Play")


def stored(device):
    sheets = [SheetTable.file.read(file_in(text))[0].character for text in device.database.texts(SHEET)]
    return sorted((one.name, one.stress) for one in sheets)


def test_looking_saves_nothing():
    assert opened(SHEET).press("tab", "editor").device.database.documents == {}


def test_a_reload_resumes_with_the_same_dice_on_the_table():
    tab = named("Ada").press("status", "prepared").press("roll", faces=[6, 1, 4]).press("drop", 0)
    again = tab.device.open(SHEET)
    assert again.value == tab.value
    assert "keeping 1 + 4 = 5" in again.page.text
    assert tab.effects.count(("keep-storage",)) == 1


def test_a_reload_opens_the_sheet_that_was_open():
    tab = named("Ada")
    first = tab.state.key
    tab.press("new").fill("name", "Bo").tap("Save")
    assert tab.device.open(SHEET).value.character.name == "Bo"
    tab.press("open", first)
    assert tab.device.open(SHEET).value.character.name == "Ada"


@pytest.mark.parametrize(
    ("refusing", "words"), [("full", "is full"), ("unavailable", "not letting this page store")]
)
def test_a_failed_save_is_said_at_once_and_play_goes_on(refusing, words):
    tab = named("Ada")
    tab.device.database.refusing = refusing
    tab.press("stress", 1)
    assert words in tab.said
    tab.press("stress", 1).tap("Download it")
    assert words in tab.page.text
    assert "Saved in this browser" not in tab.page.text
    assert SheetTable.file.read(tab.downloads[0][1])[0].character.stress == 2
    tab.device.database.refusing = ""
    tab.tap("Try again")
    assert (stored(tab.device), words in tab.page.text) == ([("Ada", 2)], False)


def test_export_and_import_lose_nothing_and_replace_nothing():
    sender = named("Zoë / 李").press("stress", 1).press("roll")
    ((filename, text),) = sender.tap("Download a backup").downloads
    tab = named("Bo", Device(2)).choose_file(text).choose_file(text)
    assert (filename, tab.value) == ("zoë-李-nsr-sheet.json", sender.value)
    assert stored(tab.device) == [("Bo", 0), ("Zoë / 李", 1)]


GOOD = SheetTable.file.write(SheetTable.example)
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
    tab = named("Ada", device).press("rescue", key)
    assert cause in tab.page.text
    assert device.database.documents[key]["text"] == tab.downloads[0][1] == text


def test_deleting_asks_first():
    tab = named("Ada")
    key = tab.state.key
    assert stored(tab.press("delete", key).tap("Go back").device) == [("Ada", 0)]
    assert stored(tab.press("delete", key).tap("Delete it").device) == []
    assert tab.value == SheetTable.example


def test_tabs_follow_each_other():
    device = Device()
    other = device.open(SHEET)
    tab = named("Ada", device).press("stress", 1)
    other.press("stress", 1)
    assert tab.value == other.value
    assert stored(device) == [("Ada", 2)]
    assert stored(tab.tap("Undo").device) == [("Ada", 1)]


def test_a_tab_that_missed_a_change_keeps_both_versions():
    tab = named("Ada")
    asleep = tab.device.open(SHEET)
    asleep.asleep = True
    tab.press("stress", 1).press("stress", 1)
    asleep.press("stress", 1)
    assert stored(tab.device) == [("Ada", 1), ("Ada", 2)]
    assert "Both are kept" in asleep.page.text


def test_a_sheet_deleted_in_another_tab_can_still_be_kept():
    tab = named("Ada")
    tab.device.open(SHEET).press("delete", tab.state.key).tap("Delete it")
    assert stored(tab.device) == []
    assert stored(tab.tap("Keep it").device) == [("Ada", 0)]


@pytest.mark.parametrize(("action", "value", "stress"), [("keep", "", 1), ("stress", 1, 2)])
def test_a_link_never_overwrites(action, value, stress):
    link = named("Ada", Device(2)).press("stress", 1).link()
    tab = named("Ada").follow(link)
    assert (stored(tab.device), tab.value.character.stress) == ([("Ada", 0)], 1)
    assert stored(tab.press(action, value).device) == [("Ada", 0), ("Ada", stress)]
    assert tab.reload().value.character.stress == stress


def test_a_run_of_typing_is_one_step_to_undo():
    tab = opened(SHEET).tap("Edit")
    for typed in ("A", "Ad", "Ada"):
        tab.fill("name", typed)
    assert tab.tap("Save").state.open.done == 2
    assert tab.press("undo").value == SheetTable.example


def test_a_sheet_whose_log_is_damaged_opens_without_it():
    tab = named("Ada").press("stress", 1).close()
    (document,) = tab.device.database.documents.values()
    document["text"] = document["text"].replace('"present"', '"past"')
    assert tab.restore().press("stress", 1).value.character.stress == 2
