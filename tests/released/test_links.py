"""Released links open and show what they hold, and released posts can still be played."""

import pytest

from tests.released.links import FIRST, LINKS, POSTS, REARRANGED
from tests.released.samples import missing, sample
from tests.widgets.driver import Device, opened


def referee():
    return opened("table").choose_file(sample("v1/game.json"))


@pytest.mark.parametrize("name", LINKS)
def test_a_link_shows_what_it_holds(name):
    widget, link, words = LINKS[name]
    assert missing(words, opened(widget, link).page.text) == []


@pytest.mark.parametrize("name", REARRANGED)
def test_the_words_asked_of_a_rearranged_widget_are_those_that_it_showed(name):
    assert missing(REARRANGED[name], FIRST[name]["text"]) == []


@pytest.mark.parametrize("name", POSTS)
def test_a_post_outlasts_a_reload(name):
    _, link, words = LINKS[f"v1 post {name}"]
    assert missing(words, opened("table", link).reload().page.text) == []


def test_a_half_answered_post_is_taken_once():
    tab = referee()
    assert "Nothing new" in tab.follow(POSTS["drawn"]).text
    assert "Wren puts back 1 die" in tab.follow(POSTS["half_answered"]).text
    assert set(tab.tap("Take these moves").game.has_chosen) == {"Brand", "Wren"}
    assert "Nothing new" in tab.follow(POSTS["half_answered"]).text


def test_a_statement_in_a_post_is_taken_once_its_dice_are_on_the_table():
    tab = referee()
    assert "stale" in tab.follow(POSTS["spoken"]).text
    assert "Nothing new" in tab.tap("Redo").follow(POSTS["rolled"]).text
    said = opened("table", POSTS["spoken"]).game.said
    assert any(said)
    assert tab.follow(POSTS["spoken"]).tap("Take these moves").game.said == said
    assert "stale" in tab.follow(POSTS["half_answered"]).text


def test_a_player_can_answer_an_old_post():
    player = (
        Device(2).open("table", POSTS["half_answered"]).tap("Зоя", "Grâce: put back", "That is my choice")
    )
    tab = referee().follow(player.reload().link("reply")).tap("Take these moves")
    assert tab.game.conflict.conflictees[3].kept == ("Меч", "Меч", "Меч", "Grâce")
    assert set(tab.game.has_chosen) == {"Brand", "Wren", "Зоя"}
