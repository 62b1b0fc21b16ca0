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
