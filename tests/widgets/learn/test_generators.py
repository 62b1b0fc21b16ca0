import re

import pytest

from pyice.codec.links import unpack
from pyice.ice.generators.recipes import KINDS
from pyice.screens.generators.generator import TAPS, as_situation
from pyice.share.ice.links import open_character
from pyice.share.ice.situations import SITUATION, read_situation
from tests.widgets.driver import opened


def showing(kind):
    return opened("generators").press("generator-kind", kind)


def links(tab):
    return re.findall(r'href="/~/table/#(\w+)"', tab.html)


@pytest.mark.parametrize("kind", KINDS)
def test_the_link_holds_what_is_on_show(kind):
    tab = showing(kind).tap("Roll all again")
    (link,), made = links(tab), as_situation(tab.state)
    if kind == "character":
        assert (open_character(link),) == made.characters
    else:
        assert read_situation(unpack(link).expect(SITUATION)) == made
    assert all(control.action in TAPS for control in tab.page.controls)


def test_one_part_is_rolled_alone_and_announced():
    tab = showing("shard")
    before = tab.state.texts
    after = tab.press("generator-roll", "shard:2").state.texts
    assert [at for at in range(4) if before[at] != after[at]] == [2]
    assert tab.said == f"What for: {after[2]}"


def test_typed_text_stays_until_its_own_part_is_rolled():
    tab = showing("name").fill("generator-type", "<Zoë>", "name:0")
    tab.press("generator-roll", "name:1").tap("Roll the rest again").tap("Mook", "Roll all again", "Name")
    assert tab.reload().state.texts[0] == "<Zoë>"
    assert "<Zoë>" not in tab.html
    assert as_situation(tab.state).name.startswith("<Zoë> ")
    assert tab.press("generator-roll", "name:0").state.texts[0] != "<Zoë>"
    assert "Roll all again" in tab.text


def test_a_part_that_was_rubbed_out_is_rolled_with_the_rest():
    tab = showing("name").fill("generator-type", "Z", "name:0").fill("generator-type", "", "name:0")
    assert tab.tap("Roll all again").state.texts[0]


@pytest.mark.parametrize(
    ("part", "text", "cause"),
    [
        ("character:0", " ", "name cannot be empty"),
        ("character:1", "Sword", "needs a number of dice"),
        ("character:1", "ice 0, black 3", "is stone"),
        ("character:2", "x" * 4001, "4000 characters"),
        ("mook:1", "Beak, beak", "twice"),
        ("shard:0", "x" * 61, "rumour can be 60 characters"),
        ("situation:4", "someone " * 9, "Begin “Who depends on it” with a name"),
    ],
)
def test_what_will_not_do_is_kept_and_explained(part, text, cause):
    kind, at = part.split(":")
    tab = showing(kind).fill("generator-type", text, part)
    assert cause in tab.text
    assert (tab.state.texts[int(at)], links(tab)) == (text, [])
    assert links(tab.press("generator-roll", part))


@pytest.mark.parametrize("text", ["Beak, Wings", " Beak and Wings.", "Beak;\u00a0Wings\r\n", "Beak\nWings"])
def test_a_mooks_words_are_read_however_they_are_typed(text):
    tab = showing("mook").fill("generator-type", text, "mook:1")
    assert as_situation(tab.state).mooks[0].characteristics == ("Beak", "Wings")


def test_a_tap_meant_for_another_kind_does_nothing():
    tab = showing("name")
    before = tab.state
    assert tab.send("generator-type", "situation:6", "Late").state == before
