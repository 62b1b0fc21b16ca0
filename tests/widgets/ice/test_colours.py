"""Chosen colours, and what is true of a character: on the page, in storage and in links."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyice.codec.links import pack, unpack
from pyice.errors import LinkError, RuleError
from pyice.ice import Character, Conflict, Mook, Sack, parse_character
from pyice.ice.colours import COLOUR_NAMES, all_colours
from pyice.screens.ice.parts.dice import legend_of, look
from pyice.share import character_link, character_report, conflict_link, open_character, open_conflict, render
from pyice.share.ice.conflict_links import conflict_data, read_conflict
from tests.widgets.driver import opened
from tests.widgets.ice.test_dice_in_words import Captions

PLAIN = Character("Ada", Sack.of({"Wit": 2, "Luck": 1, "Oath": 1}, black=0))
ADA = replace(PLAIN, truths="A broken wrist.", colours=(("Wit", "white"), ("Oath", "yellow")))
# Luck's usual colour is chosen for Oath, so it takes the one that Wit has left.
WORDS = {"c10": "Wit", "c0": "Luck", "c1": "Oath", "ice": "Ice", "black": "Black"}


def assert_in_her_colours(tab):
    dice = Captions(tab.html).found
    assert "c10" in dict(dice)
    assert [look for look, caption in dice if look not in WORDS or WORDS[look] not in caption] == []


def test_choices_are_tidied_and_those_for_lost_words_dropped():
    who = replace(PLAIN, colours=[["oath", " Gray "], ("Gone", "red"), ("WIT", "BLUE")])
    assert who.colours == (("Wit", "blue"), ("Oath", "grey"))
    assert replace(who, sack=who.sack.without("Wit")).colours == (("Oath", "grey"),)
    assert replace(who, sack=who.sack.with_count("Wit", 0)).colours == who.colours


@pytest.mark.parametrize(
    ("colours", "cause"),
    [
        ([("Wit", "black")], "can be red, yellow, .* or grey, not “black”"),
        ([("Ice", "red")], "keep their own look"),
        ([("Wit", "red"), ("wit", "blue")], "Wit is given a colour twice"),
        ([("Wit",)], "a characteristic and a colour"),
        ([("Wit", 3)], "takes text"),
        ("red", "list of characteristics with colours"),
    ],
)
def test_a_bad_choice_is_refused(colours, cause):
    with pytest.raises(RuleError, match=cause):
        replace(PLAIN, colours=colours)


@given(st.lists(st.sampled_from([None, None, *COLOUR_NAMES]), max_size=30))
def test_unchosen_words_take_colours_that_nobody_chose(choices):
    words = [f"word{at}" for at in range(len(choices))]
    chosen = tuple((word, colour) for word, colour in zip(words, choices) if colour)
    colours = all_colours(words, chosen)
    assert set(chosen) <= set(colours)
    rest = [colour for (_, colour), choice in zip(colours, choices) if not choice]
    assert not set(rest) & set(choices) or set(choices) >= set(COLOUR_NAMES)
    assert len(words) > 10 or len(set(rest)) == len(rest)


def test_with_no_choices_colours_go_by_place():
    who = Character("Ada", Sack.of(dict.fromkeys("abcdefghijkl", 1)))
    assert [look(word, legend_of(who)) for word in who.sack.words] == [f"c{at % 10}" for at in range(12)]


def test_she_keeps_her_colours_and_her_story_through_a_conflict_in_the_roller():
    who = replace(ADA, history="A clerk.")
    tab = opened("roller").tap("Edit Wren", "Remove", "Edit Brand", "Remove").follow(character_link(who))
    assert "A clerk. True now: A broken wrist." in tab.text
    assert_in_her_colours(tab)
    assert_in_her_colours(tab.press("seat-received").press("size", 1).press("size", 1))
    assert_in_her_colours(opened("roller", tab.link()))
    assert_in_her_colours(tab.press("edit", 0))
    for action in ("draw", "roll", "place-all", "narrate"):
        assert_in_her_colours(tab.press(action))
        assert_in_her_colours(opened("roller", tab.link()))
    (after,) = tab.press("go-on").value.seating.cast
    assert after == replace(who, sack=after.sack)


def test_the_roller_chooses_for_one_seat_and_says_so_in_its_links_version():
    tab = opened("roller").press("edit", 1)
    assert tab.link().startswith("go1")
    tab.fill("sack-colour", "red", "1:2")
    assert tab.said == "Sword is green, Oath is yellow, Grief is red."
    assert [who.colours for who in tab.reload().value.seating.cast] == [(), (("Grief", "red"),)]
    assert tab.link().startswith("go2")
    assert tab.press("draw").reload().link().startswith("go2")
    assert tab.value.conflict.conflictees[1].who.colours == (("Grief", "red"),)


def test_choosing_a_colour_that_is_taken_swaps_and_any_colour_gives_it_up():
    tab = opened("sack-builder").fill("sack-colour", "blue", "0:0").fill("sack-colour", "grey", "0:1")
    assert tab.fill("sack-colour", "blue", "0:1").value.colours == (("Sword", "grey"), ("Oath", "blue"))
    assert tab.fill("sack-colour", "grey", "0:2").value.colours == (("Oath", "blue"), ("Grief", "grey"))
    assert tab.fill("sack-colour", "", "0:1").reload().value.colours == (("Grief", "grey"),)


def test_the_sack_builder_drops_nothing():
    tab = opened("sack-builder", character_link(ADA))
    assert re.findall(r'class="die (c\d+)"', tab.html).count("c10") == 4  # its row, its menu and the heap
    tab.submit("paste", text="Ada: Wit 9, Luck 1").reload()
    assert open_character(tab.link()) == replace(ADA, sack=Sack.of({"Wit": 9, "Luck": 1}))
    nameless = tab.fill("name", "").link()
    assert nameless.startswith("go2")
    assert opened("sack-builder", nameless).value == tab.value


def test_the_odds_page_keeps_her_colours_but_not_her_story():
    tab = opened("odds", character_link(ADA)).press("sack-step", "0:0:1").press("compare")
    for link in (tab.link(), tab.fragment):
        assert link.startswith("go2")
        builds = opened("odds", link).state.question.builds
        assert [(one.colours, one.truths) for one in builds] == [(ADA.colours, "")] * 2
    assert "die c10" in tab.html


def test_a_link_has_the_lowest_version_that_holds_it():
    assert character_link(PLAIN) == pack("character", ["Ada", [["Wit", "Luck", "Oath"], [2, 1, 1], 1, 0], ""])
    for who in (ADA, replace(ADA, truths=""), replace(ADA, colours=())):
        assert unpack(character_link(who)).version == 2
        assert open_character(character_link(who)) == who
    assert conflict_link(Conflict.start([replace(ADA, colours=())])) == conflict_link(Conflict.start([PLAIN]))
    link = conflict_link(Conflict.start([ADA]))
    assert (unpack(link).version, open_conflict(link).conflictees[0].who) == (2, replace(ADA, truths=""))


def test_links_made_with_colours_go_on_opening():
    assert (
        open_character(
            "go2q9CUUgg4u3RJd6YkEy2lrLXNq8u7lbQfanUxNItRXelrw5AYqNf269AQAnpn4CshoKUXl919RJwSefuJ6KRbqINIK"
        )
        == ADA
    )
    assert open_conflict(
        "go2i9CTUnts59AY0TdhoUi7JnXbiRX1D3WoanRH6LGTAd3yZ7DKRXCJQXgnJTWk808QIvRdetI5JQap83rBU"
    ) == Conflict.start([replace(ADA, truths="")])


def test_a_hidden_seat_tells_the_colours_of_the_words_drawn_alone():
    data = conflict_data(Conflict.start([ADA], 2).with_draws([["Wit", "Luck"]]), [0])
    assert not re.search("Oath|yellow", str(data))
    opened_seat = read_conflict(unpack(pack("conflict", data)).data).conflict.conflictees[0]
    assert opened_seat.who.colours == (("Wit", "white"),)


@pytest.mark.parametrize(("who", "cause"), [(PLAIN, "not “teal”"), (Mook("Mob", ("Wit",)), "0 entries")])
def test_a_link_with_a_colour_that_cannot_be_is_refused(who, cause):
    data = conflict_data(Conflict.start([who]))
    data[4][0].append([["Wit", "teal"]])
    with pytest.raises(LinkError, match=cause):
        open_conflict(pack("conflict", data, 2))


@pytest.mark.parametrize("form", ["text", "markdown", "discord", "bbcode"])
def test_her_report_tells_what_is_true_and_still_reads_back(form):
    text = render(character_report(replace(ADA, truths="Fingers 9")), form)
    assert "True now: Fingers 9" in text
    assert parse_character(text) == PLAIN


def test_dice_shown_under_the_rollers_seats_have_the_seats_colours():
    tab = opened("roller")
    assert {look for look, caption in Captions(tab.html).found if "Grief" in caption} == {"c2"}
    typed = tab.submit("order-typed", text="Brand: Wit 1, Luck 2\nWren: Nerve 3")
    rows = re.findall(r'· (\w+)</span>.*?class="die (\w+)', typed.html)
    assert rows == [("Wit", "c0"), ("Luck", "c1"), ("Nerve", "c3")]
