"""Links made by the first release open, and show what they showed then."""

import json
import re
from pathlib import Path

import pytest

from tests.widgets.driver import Device, opened

RELEASED = Path(__file__).parents[1] / "released/v1"
LINKS = json.loads((RELEASED / "links.json").read_text("utf-8"))
POSTS = json.loads((RELEASED / "posts.json").read_text("utf-8"))


def reworded(text):
    """The odds' chart of groups has since stopped giving each scope a name of its own."""
    text = re.sub(
        r"(?<=\d) (side|conflict|local|factions)(?=[\d<])", " dice", text.replace("1 personal", "1 die")
    )
    fold = "Exact fractions: Largest group"
    return text.replace(fold, f"Three dice may reach everyone in the conflict.{fold}")


def referee():
    return opened("table").choose_file((RELEASED / "game.json").read_text("utf-8"))


@pytest.mark.parametrize("name", LINKS)
def test_a_link_shows_what_it_did(name):
    sample = LINKS[name]
    assert reworded(sample["text"]) in " ".join(opened(sample["widget"], sample["link"]).page.text.split())


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("character", "Add Wren to a game?"),
        ("drawn", "Waiting for Wren and Зоя."),
        ("half_answered", "Waiting for Зоя."),
        ("rolled", "speaks"),
        ("spoken", "Oath anyone on your side of the conflict Стой"),
    ],
)
def test_a_post_opens_for_a_player(name, words):
    tab = opened("table", POSTS[name])
    assert words in tab.text
    assert words in tab.reload().text


def test_a_half_answered_post_is_taken_once():
    tab = referee()
    assert "Nothing new" in tab.follow(POSTS["drawn"]).text
    assert "Wren puts back 1 die" in tab.follow(POSTS["half_answered"]).text
    assert set(tab.tap("Take these moves").game.settled) == {"Brand", "Wren"}
    assert "Nothing new" in tab.follow(POSTS["half_answered"]).text


def test_a_statement_in_a_post_is_taken_once_its_dice_are_on_the_table():
    tab = referee()
    assert "stale" in tab.follow(POSTS["spoken"]).text
    assert "Nothing new" in tab.tap("Redo").follow(POSTS["rolled"]).text
    said = opened("table", POSTS["spoken"]).state.reply.post.game.said
    assert any(said)
    assert tab.follow(POSTS["spoken"]).tap("Take these moves").game.said == said
    assert "stale" in tab.follow(POSTS["half_answered"]).text


def test_a_player_can_answer_an_old_post():
    player = (
        Device(2).open("table", POSTS["half_answered"]).tap("Зоя", "Grâce: put back", "That is my choice")
    )
    tab = referee().follow(player.reload().link("reply")).tap("Take these moves")
    assert tab.game.conflict.conflictees[3].kept == ("Меч", "Меч", "Меч", "Grâce")
    assert set(tab.game.settled) == {"Brand", "Wren", "Зоя"}
