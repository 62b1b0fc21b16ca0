"""Links made by the first release open, and show what they showed then."""

import json
import re
from pathlib import Path

import pytest

from tests.widgets.driver import Device, opened

RELEASED = Path(__file__).parents[1] / "released/v1"
LINKS = json.loads((RELEASED / "links.json").read_text("utf-8"))
POSTS = json.loads((RELEASED / "posts.json").read_text("utf-8"))
# These widgets have since been laid out afresh. Here is all that each showed of what its link holds.
REARRANGED = {
    "icon-action": "Boons−0+Curses−0+|2 dice, risky, normal effect|Failure 25.0%|"
    "FailureRolled 2 and 3. You bear the consequences. The roll was risky.",
    "icon-attack": "Defense−10+Modifier−0+Boons−2+Curses−0+|Miss 22.6%|HitRolled 5, 5 and 4: 5 + 5 = 10.",
    "icon-clocks": "Open the sluice−2+The warden wakes−1+|2 dice, risky, normal effect|"
    "SuccessRolled 2 and 6.|Fill 2: Open the sluiceFill 2: The warden wakes|Action roll: Success.",
    "icon-damage": "Fray−3+Bonus damage−0+|2d8, plus 3 fray|12 damageRolled 3 and 6: 3 + 6 + 3 = 12.|"
    "HP 32 of 32, vigor 3, armor 1",
    "icon-fortune": "Boons−0+Curses−0+|2 dicePoor 25.0%|GoodRolled 6 and 2.",
    "icon-save": "Modifier−0+Boons−0+Curses−0+|1d20, needing 10 or more|FailureRolled 1.",
    "icon-sheet": "Zoë 李 icon-sheet|Salvager · Level 1 · 0 XP|Stress 0 of 3Strain 0 of 5|"
    "Sneak, rated 1Traverse, rated 1Sense, rated 1Study, rated 2Charm, rated 0Command, rated 0|"
    "Tinker, rated 2Excel, rated 0Smash, rated 0Endure, rated 1|2 dice, risky, normal effect|"
    "Partial successRolled 2 and 5.|Roll Study|Fill 2: Open the sluice|Take 2 strain|Open the sluice−2+",
    "nsr-pools": "2 advantage1 preparednessEnd turnGM|0 advantage5 preparedness|1d12, needing 6 or more|"
    "FailureRolled 2 against 6. 2 preparedness to the GM.",
    "nsr-roll": "1d12, needing 6 or more|Success 58.3%|SuccessRolled 8 against 6.",
    "nsr-sheet": "Zoë 李 nsr-sheet|Strength poorDexterity goodBuild averageCool good|"
    "Smuggler goodPilot goodMedic averageForged papers elite|SuccessRolled 8 against 6.|Roll Smuggler|"
    "Stress−0+|Active. Suffer 1 stress|Passive. You always know|Material. A dead inspector's seal",
}


def reworded(text):
    """The odds' chart of groups has since stopped giving each scope a name of its own."""
    text = text.replace("A group's highest", "A group’s highest")
    text = re.sub(
        r"(?<=\d) (side|conflict|local|factions)(?=[\d<])", " dice", text.replace("1 personal", "1 die")
    )
    fold = "Exact fractions: Largest group"
    return text.replace(fold, f"Three dice may reach everyone in the conflict.{fold}")


def referee():
    return opened("table").choose_file((RELEASED / "game.json").read_text("utf-8"))


@pytest.mark.parametrize("name", LINKS)
def test_a_link_shows_what_it_did(name):
    then = reworded(LINKS[name]["text"])
    now = " ".join(opened(LINKS[name]["widget"], LINKS[name]["link"]).page.text.split())
    for part in REARRANGED[name].split("|") if name in REARRANGED else [then]:
        assert part in then
        assert part in now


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
