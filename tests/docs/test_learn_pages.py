"""The example of play, replayed through the engine, and the pages of characters."""

import re
from pathlib import Path

from pyice.dice import ScriptedDice
from pyice.ice import BLACK, ICE, Character, Conflict, Mook, flow
from pyice.ice.kinds import kind_name
from pyice.ice.notation.read_sack import parse_sack
from pyice.ice.notation.write import format_hand, format_sack
from pyice.ice.ready_made import READY_MADE, ready_made
from pyice.share.ice.links import open_character
from pyice.site.figures.learn import ready_made_character
from pyice.text import listed

LEARN = Path(__file__).parents[2] / "docs" / "learn"
SIZES = {1: "one die", 2: "two dice", 3: "three dice"}


def source(name):
    return (LEARN / f"{name}.md").read_text(encoding="utf-8")


def test_the_example_of_play_is_what_the_engine_plays():
    text = source("example-of-play")
    prose = " ".join(text.split())
    figures = []

    def show(*sacks):
        figures.extend(("sack", format_sack(sack)) for sack in sacks)

    def lay_out(figure, conflict):
        figures.append((figure, " | ".join(f"{hand.name}: {format_hand(hand)}" for hand in conflict.hands)))

    def drawing(cast, draws):
        for who, kinds in zip(cast, draws):
            verb = "The referee picks" if isinstance(who, Mook) else f"{who.name} draws"
            assert f"{verb} {listed([kind_name(kind) for kind in kinds])}" in prose
        return Conflict.start(cast).with_draws(draws)

    isa, pike = ready_made("Isa").sack, ready_made("Pike").sack
    show(isa, pike)

    climb = drawing([Character("Pike", pike)], [["Rooftops", "Rooftops", "Dog"]]).roll(
        ScriptedDice([2, 5, 3])
    )
    lay_out("order", climb)
    assert climb.order.statements[0].group.characteristic == "Dog"
    isa, pike = flow.award_scene_die(isa, "Lore"), flow.award_scene_die(climb.sacks_after[0], "Rooftops")

    vane = Character("Vane", parse_sack("Physic 7, Pride 5, Fear 3, ice 2, black 4"))
    show(vane.sack)
    sickroom = drawing(
        [Character("Isa", isa), Character("Pike", pike), vane, Mook("Porter", ("Fists", "Loyalty"))],
        [
            ["Lore", "Lore", "Lore", "Doubt", BLACK],
            ["Knife", "Lies", "Lies", "Locks", ICE],
            ["Physic", "Physic", "Pride", ICE, BLACK],
            ["Fists", "Fists", "Fists", "Loyalty"],
        ],
    )
    sickroom = sickroom.put_back(1, [0]).roll(ScriptedDice([2, 4, 4, 2, 1, 4, 2, 1, 3, 5, 2, 6, 1, 3, 3, 5]))
    lay_out("hands", sickroom)
    sickroom = sickroom.place_ice(1, "Locks").place_ice(2, "Physic")
    lay_out("order", sickroom)
    assert sickroom.order.reason == "Pike speaks first, breaking a tie with the largest 2-group."
    assert re.findall(r"\*\*(\w+)\*\* \*\((.+?)\)\*", text) == [
        (one.speaker, f"{one.group.characteristic}, {SIZES[one.group.size]}{' with Ice' * one.group.magical}")
        for one in sickroom.order.statements
    ]
    assert f"felt that for {sickroom.sense.distance}" in prose
    isa, pike = sickroom.sacks_after[:2]
    isa = flow.award_scene_die(flow.award_evocative_die(flow.gain_ice(isa), "Doubt"), "Lore")
    pike = flow.award_scene_die(flow.award_bonus_die(pike, "Debt"), "Lies")
    show(isa, pike)

    assert "She rolls 3 and 6" in prose
    isa = flow.award_scene_die(flow.use_ice(isa, 2, ScriptedDice([3, 6])).sack, "Patience")
    show(flow.end_session(isa), flow.end_session(pike))

    assert re.findall(r'::figure (\w+) text="(.+)"', text) == figures


def test_every_ready_made_character_has_a_place_and_a_link_that_holds_her():
    assert re.findall(r'::figure ready-made name="(\w+)"', source("characters")) == [
        who.name for who in READY_MADE
    ]
    for who in READY_MADE:
        assert open_character(re.search(r'table/#(\w+)"', str(ready_made_character(who.name)))[1]) == who


def test_aldith_is_as_near_to_stone_as_the_page_says():
    sack = parse_sack(re.search(r'name="Aldith" sack="(.+)"', source("sea-wall"))[1])
    assert (sack.characteristic_dice, sack.ice) == (8, 3)
    assert "eight coloured dice" in source("sea-wall")
