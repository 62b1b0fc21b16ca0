"""A file of a game that is here already says how the two stand, and a reply finds the right copy."""

import pytest

from tests.widgets.driver import Device, opened
from tests.widgets.store import when
from tests.widgets.table.games import at_table, award, backup, coins, holding, listed, long_game


def carried(sender, tab):
    text = backup(sender)
    listed(tab)
    return tab.choose_file(text)


def last_changed(tab):
    return when(tab.device.database.documents[tab.state.document.key])


@pytest.fixture(params=[5, 60], ids=["short", "several pages"])
def phone(request):
    return holding(long_game(request.param)).open("table")


@pytest.fixture
def laptop(phone):
    return carried(phone, Device(2).open("table"))


def test_the_same_game_opens_the_readers_own(phone, laptop):
    assert "This file is the same as The Salt Road on this device" in carried(laptop, phone).text
    assert len(listed(phone)) == 1


def test_a_newer_game_updates_the_readers_own_and_undo_leads_back(phone, laptop):
    before, changed = phone.game, last_changed(phone)
    for _ in range(30):
        award(laptop)
    assert f"newer than The Salt Road on this device, last changed {changed}." in carried(laptop, phone).text
    assert backup(phone.tap("Update mine").reload()) == backup(laptop)
    assert phone.tap(*["Undo"] * 30).game == before
    assert len(listed(phone)) == 1


def test_an_older_game_leads_to_the_readers_own(phone, laptop):
    ours = award(phone).game
    assert "This file is older than The Salt Road" in carried(laptop, phone).text
    assert phone.tap("Open mine").game == ours
    assert len(listed(phone)) == 1


def test_games_that_have_diverged_are_both_kept_and_told_apart(phone, laptop):
    ours, key, first = backup(award(phone)), phone.state.document.key, last_changed(phone)
    assert "This file has diverged from" in carried(award(laptop, "Charm"), phone).text
    assert phone.tap("Keep both").game == laptop.game
    assert [one.split("Last changed ")[1] for one in listed(phone)] == [last_changed(phone), first]
    assert "is the same as" in carried(laptop, phone).text
    listed(phone)
    assert backup(phone.tap("Delete", "Delete it").reload().press("open-game", key)) == ours


def test_a_file_that_has_diverged_can_replace_the_readers_own_which_can_come_back(phone, laptop):
    ours = backup(award(phone))
    carried(award(award(laptop, "Charm"), "Charm"), phone).tap("Replace mine")
    assert (backup(phone.reload()), len(listed(phone))) == (backup(laptop), 1)
    steps = [int(row.split("step ")[1].split()[0]) for row in listed(phone.tap("Bring it back"))]
    assert steps == [laptop.state.position, laptop.state.position - 1]
    assert backup(phone.press("open-game", phone.page.values("open-game")[1])) == ours


def test_copies_that_were_changed_in_one_minute_are_numbered(phone, laptop):
    carried(award(laptop, "Charm"), award(phone)).tap("Keep both")
    for record in phone.device.database.documents.values():
        record["revisions"][0] = record["key"] + "@7"
    assert sorted(row.split("minute 7, ")[1] for row in listed(phone.reload())) == ["copy 1", "copy 2"]


def test_line_ups_that_were_cancelled_make_no_copy_diverge(phone, laptop):
    phone.tap("Play", "Start a conflict", "Cancel", "Start a conflict", "Wren", "Cancel")
    assert "is the same as" in carried(phone, laptop).text
    assert "is older than" in carried(phone, award(laptop)).text
    assert carried(laptop.tap("Open mine"), phone).tap("Update mine").game == laptop.game


@pytest.mark.parametrize("taps", [(), ("Draw", "Call it off")], ids=["open", "drawn and called off"])
def test_any_other_line_up_is_a_change(phone, laptop, taps):
    phone.tap("Play", "Start a conflict", *taps)
    assert "has diverged" in carried(award(laptop), phone).text


def test_a_newer_file_does_not_replace_a_game_that_another_tab_has_since_played_on(phone, laptop):
    carried(award(laptop), phone)
    ours = award(phone.device.open("table", "play"), "Charm").game
    assert phone.tap("Update mine").game == laptop.game
    listed(phone)
    assert phone.press("open-game", phone.page.values("open-game")[1]).game == ours


@pytest.mark.parametrize("is_from_the_laptop", [True, False])
def test_a_reply_opens_the_copy_that_its_post_came_from(phone, laptop, is_from_the_laptop):
    award(phone)
    for tab in (phone, laptop):
        tab.tap("Play", "Start a conflict", "Draw")
    sender = laptop if is_from_the_laptop else phone
    post, expected = sender.link("post"), coins(sender)
    reply = opened("table", post).tap("Wren", "That is my choice").link("reply")
    carried(laptop, phone).tap("Keep both")
    if is_from_the_laptop:
        listed(phone)
        phone.press("open-game", phone.page.values("open-game")[1])
    assert coins(phone) != expected
    phone.follow(reply).tap("Take these moves")
    assert (coins(phone), phone.game.has_chosen) == (expected, ("Wren",))


def test_the_question_before_deleting_says_when_the_game_was_last_changed():
    tab = award(at_table())
    changed = last_changed(tab)
    assert f"last changed {changed})" in tab.tap("Game", "Other games", "Delete").text
