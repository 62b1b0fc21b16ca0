"""Each way of losing a sheet, and its defence. The code is common to all four kinds of sheet."""

import pytest

from pyice.widgets.nsr.sheet import KIND, WIDGET
from pyice.widgets.nsr.sheet_sharing import SHARING
from tests.widgets.sheets.tab import Browser, Tab


def named(name, storage=None):
    return Tab(WIDGET, storage).tap("tab", "edit").tap("name", text=name).tap("tab", "play")


def stored(storage):
    sheets = [KIND.file.read(text).character for key, text in storage.items() if key.startswith(KIND.prefix)]
    return sorted((one.name, one.stress) for one in sheets)


def test_looking_saves_nothing():
    assert Tab(WIDGET).tap("tab", "edit").storage == {}


def test_a_reload_resumes_with_the_same_dice_on_the_table():
    tab = named("Ada").tap("status", "prepared").tap("roll", faces=[6, 1, 4]).tap("drop", 0)
    again = Tab(WIDGET, tab.storage)
    assert again.sheet == tab.sheet
    assert "keeping 1 + 4 = 5" in again.view.text
    assert tab.asked.count("keep-storage") == 1


def test_a_reload_opens_the_sheet_that_was_open():
    tab = named("Ada")
    first = tab.state.key
    tab.tap("new").tap("name", text="Bo")
    assert Tab(WIDGET, tab.storage).sheet.character.name == "Bo"
    tab.tap("open", first)
    assert Tab(WIDGET, tab.storage).sheet.character.name == "Ada"


@pytest.mark.parametrize(("refusing", "words"), [("full", "is full"), ("unavailable", "is switched off")])
def test_a_failed_save_is_said_at_once_and_play_goes_on(refusing, words):
    tab = named("Ada")
    tab.storage.refusing = refusing
    tab.tap("stress", 1)
    assert words in tab.said
    tab.tap("stress", 1).tap("export")
    assert words in tab.view.text
    assert "Saved in this browser" not in tab.view.text
    assert KIND.file.read(tab.downloads[0][1]).character.stress == 2
    tab.storage.refusing = ""
    tab.tap("tab", "edit")
    assert (stored(tab.storage), words in tab.view.text) == ([("Ada", 2)], False)


def test_export_and_import_lose_nothing_and_replace_nothing():
    sender = named("Zoë / 李").tap("stress", 1).tap("roll")
    ((filename, text),) = sender.tap("export", sender.state.key).downloads
    tab = named("Bo").tap("import", text=text).tap("import", text=text)
    assert (filename, tab.sheet) == ("zoë-李-nsr-sheet.json", sender.sheet)
    assert stored(tab.storage) == [("Bo", 0), ("Zoë / 李", 1)]


GOOD = KIND.file.write(KIND.example)
BAD = [
    (GOOD[:200], "cannot be opened"),
    (GOOD.replace('"version": 1', '"version": 2'), "newer release"),
    (GOOD.replace("nsr-sheet", "icon-sheet"), "pyice-nsr-sheet"),
    (GOOD.replace('"stress": 0', '"stress": -1'), "Stress must be"),
    (GOOD.replace('"owed"', '"owes"'), "no field called “owes”"),
]


@pytest.mark.parametrize(("text", "cause"), BAD, ids=[cause for _, cause in BAD])
def test_a_bad_file_is_refused_whole(text, cause):
    tab = named("Ada")
    before = (tab.state, dict(tab.storage))
    assert cause in tab.tap("import", text=text).error
    assert (tab.state, tab.storage) == before


@pytest.mark.parametrize(("text", "cause"), BAD, ids=[cause for _, cause in BAD])
def test_an_unreadable_save_is_kept_and_can_be_downloaded(text, cause):
    key = KIND.prefix + "7"
    tab = named("Ada", Browser({key: text, KIND.open_key: key})).tap("export", key)
    assert cause in tab.view.text
    assert tab.storage[key] == tab.downloads[0][1] == text


def test_deleting_asks_first():
    tab = named("Ada")
    key = tab.state.key
    assert stored(tab.tap("delete", key).tap("cancel").storage) == [("Ada", 0)]
    assert stored(tab.tap("delete", key).tap("delete-confirmed", key).storage) == []
    assert tab.sheet == KIND.example


def test_tabs_follow_each_other():
    storage = Browser()
    other = Tab(WIDGET, storage)
    tab = named("Ada", storage).tap("stress", 1)
    other.tap("stress", 1)
    assert tab.sheet == other.sheet
    assert stored(storage) == [("Ada", 2)]
    assert not tab.state.past, "undo would wipe out the other tab's change"


def test_a_tab_that_missed_a_change_keeps_both_versions():
    tab = named("Ada")
    asleep = Tab(WIDGET, tab.storage)
    tab.storage.watchers.pop()
    tab.tap("stress", 1).tap("stress", 1)
    asleep.tap("stress", 1)
    assert stored(tab.storage) == [("Ada", 1), ("Ada", 2)]
    assert "both versions have been kept" in asleep.view.text


def test_a_sheet_deleted_in_another_tab_can_still_be_kept():
    tab = named("Ada")
    Tab(WIDGET, tab.storage).tap("delete", tab.state.key).tap("delete-confirmed", tab.state.key)
    assert stored(tab.storage) == []
    assert stored(tab.tap("keep").storage) == [("Ada", 0)]


@pytest.mark.parametrize(("action", "value", "stress"), [("keep", "", 1), ("stress", 1, 2)])
def test_a_link_never_overwrites(action, value, stress):
    link = named("Ada").tap("stress", 1).link(SHARING)
    tab = named("Ada").follow(SHARING, link)
    assert (stored(tab.storage), tab.sheet.character.stress) == ([("Ada", 0)], 1)
    assert stored(tab.tap(action, value).storage) == [("Ada", 0), ("Ada", stress)]
    assert "set-fragment" in tab.asked


def test_undo_and_redo_leave_the_dice_as_they_fell():
    tab = named("Ada").tap("stress", 1).tap("roll", faces=[2]).tap("undo")
    assert (stored(tab.storage), tab.sheet.rolls[0].roll.faces) == ([("Ada", 0)], (2,))
    assert stored(tab.tap("redo").storage) == [("Ada", 1)]


def test_a_run_of_typing_is_one_step_to_undo():
    tab = Tab(WIDGET).tap("tab", "edit")
    for typed in ("A", "Ad", "Ada"):
        tab.tap("name", text=typed)
    assert tab.tap("undo").sheet == KIND.example
