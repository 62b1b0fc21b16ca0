"""The worked examples in Ice's rules, replayed through the engine."""

import re
from pathlib import Path

import pytest

from pyice.dice import Dice, ScriptedDice
from pyice.ice import (
    BLACK,
    ICE,
    Character,
    Conflict,
    Group,
    Hand,
    Sack,
    TableOptions,
    discard_ice,
    gain_ice,
    sense_range,
    speaking_order,
    use_ice,
)
from pyice.ice.conflict import OPPOSED_SIZE, STATIC_CHALLENGE_SIZE
from pyice.ice.notation.write import format_hand
from pyice.ice.options import OPTION_LABELS
from pyice.ice.ready_made import READY_MADE_MOOKS, ready_made
from pyice.ice.sack import STARTING_BLACK, STARTING_DICE, STARTING_ICE

DOCS = Path(__file__).parents[2] / "docs"
COUNTS = {1: "one die", 2: "two dice", 3: "three dice"}


def source(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def page(name):
    """A page as one line of prose, with each link reduced to its words."""
    return " ".join(re.sub(r"\[([^\]]+)\]\([^)]+\)", r"\1", source(name)).split())


def sack_figure(sack):
    counts = sack.characteristics if (sack.ice, sack.black) == (1, 1) else sack.counts
    return '::figure sack text="' + ", ".join(f"{kind} {count}" for kind, count in counts) + '"'


def figure(name, hands):
    lines = [f"{hand.name}: {format_hand(hand)}" for hand in hands]
    return f'::figure {name} text="{" | ".join(lines)}"'


@pytest.fixture
def rolled():
    """The conflict at the ferry landing, before Brand places his Ice."""
    smuggler = next(mook for mook in READY_MADE_MOOKS if mook.name == "Smuggler")
    conflict = Conflict.start([ready_made("Brand"), ready_made("Wren"), smuggler]).with_draws(
        [
            ["Sword", "Sword", "Oath", "Grief", ICE],
            ["Gossip", "Coin", "Coin", "Nerve", BLACK],
            ["Cunning", "Cunning", "Cudgel", "Cudgel"],
        ]
    )
    for seat, saved in enumerate(["Grief", "Nerve"]):
        conflict = conflict.put_back(seat, [conflict.conflictees[seat].drawn.index(saved)])
    return conflict.roll(ScriptedDice([1, 4, 2, 3, 1, 2, 3, 1, 1, 2, 5]))


@pytest.fixture
def landing(rolled):
    return rolled.place_ice(0, "Sword")


def test_the_draws_and_faces_at_the_landing(rolled):
    text = page("ice/conflict")
    brand, wren, smuggler = rolled.conflictees
    assert "Brand draws {}, {}, {}, {} and Ice.".format(*brand.drawn) in text
    assert "Wren draws {}, {}, {}, {} and a black die.".format(*wren.drawn) in text
    assert "The referee picks {}, {}, {} and {}.".format(*smuggler.drawn) in text
    assert "Brand rolls {} and {} on Sword, {} on Oath and {} on his Ice.".format(*brand.faces) in text
    assert "Wren rolls {} on Gossip, and {} and {} on Coin.".format(*wren.faces) in text
    assert "smuggler rolls {} and {} on Cunning, and {} and {} on Cudgel.".format(*smuggler.faces) in text


def test_both_places_for_brands_ice(rolled):
    text = page("ice/conflict")
    before = rolled.hands[0].group("Oath")
    oath, sword = (rolled.place_ice(0, word).hands[0].group(word) for word in ["Oath", "Sword"])
    assert f"of {COUNTS[oath.size]}, and turn a {before.number}-group into a {oath.number}-group" in text
    assert f"of {COUNTS[sword.size]}, and the number stays {sword.number}" in text


def test_the_tie_at_the_landing(landing):
    text = page("ice/conflict")
    first = landing.order.first
    assert figure("hands", landing.hands) in text
    assert (first.decided_by.test, first.decided_by.number) == ("largest", 1)
    assert f"so the {first.name.lower()} speaks first" in text


def test_the_six_statements_are_in_the_engines_order(landing):
    assert figure("order", landing.hands) in page("ice/statements")
    assert re.findall(r"\d\. \*\*(\w+, \w+, [\w ]+):\*\*", page("ice/statements")) == [
        f"{one.speaker}, {one.group.characteristic}, {COUNTS[one.group.size]}"
        + (" with Ice" if one.group.magical else "")
        for one in landing.order.statements
    ]


def test_brands_sack_after_the_landing(landing):
    assert sack_figure(landing.sacks_after[0]) in page("ice/conflict")


def test_three_laps_of_one_round():
    hands = [
        Hand("Pike", (Group("Knife", (2,)), Group("Lies", (2,)), Group("Dog", (2,)))),
        Hand("Odile", (Group("Temper", (1, 2)), Group("Mule", (2,)))),
        Hand("Isa", (Group("Lore", (1, 2, 2)), Group("Doubt", (5,)))),
    ]
    text = page("ice/statements")
    twos = [one.speaker for one in speaking_order(hands).statements if one.group.number == 2]
    assert figure("order", hands) in text
    assert "three laps: {}, {} and {}; then {} and {}; then {} alone.".format(*twos) in text


@pytest.mark.parametrize(
    ("name", "where"), [("Brand", "ice/index"), ("Maud", "ice/character"), ("Pike", "ice/character")]
)
def test_pictured_sacks_are_the_ready_made_ones(name, where):
    assert sack_figure(ready_made(name).sack) in page(where)


def test_odile_at_the_well():
    sack = gain_ice(ready_made("Odile").sack)
    use = use_ice(sack, 2, ScriptedDice([2, 6]))
    text = page("ice/islandization")
    assert use.sack == sack.add(BLACK)
    assert "She rolls {} and {}, and adds one black die".format(*use.faces) in text
    assert f"Two shards are felt for {use.sense.distance}" in text


def test_the_miller_is_felt_with_two_shards_and_not_with_one():
    assert "half a mile off uses two shards" in page("ice/guild")
    assert sense_range(1).feet < 5280 / 2 < sense_range(2).feet


def test_half_of_mauds_sack_is_black():
    sack = Sack.of({"Authority": 5, "Regret": 2}, black=8)
    assert sack_figure(sack) in page("ice/islandization")
    assert 2 * sack.black == sack.total


def test_mauds_last_order():
    maud = Character("Maud", Sack.of({"Authority": 2}, ice=0, black=6))
    drawn = Conflict.start([maud], OPPOSED_SIZE).with_draws([["Authority"] * 2 + [BLACK] * 3])
    assert sack_figure(maud.sack) in page("ice/stone")
    assert drawn.put_back(0, [0]).turning_to_stone == ()
    both = drawn.roll(ScriptedDice([3, 5]))
    assert both.turning_to_stone == (0,)
    assert both.hands[0].groups[0].scope.name == "side"


def test_what_the_rulings_say_of_stone():
    last_shard = Sack.of({"Oath": 0}, ice=1, black=1)
    assert not last_shard.is_stone()
    assert last_shard.is_stone(TableOptions(stone_ignores_ice=True))
    assert discard_ice(last_shard).is_stone()
    assert not Sack.of({"Oath": 1}, ice=0, black=20).is_stone()
    assert not Sack.of({"Oath": 0}, ice=0, black=0).is_stone()


def test_the_quick_reference_has_the_engines_numbers():
    text = page("ice/quick-reference")
    assert f"{OPPOSED_SIZE} dice, or {STATIC_CHALLENGE_SIZE} for a static challenge" in text
    assert f"{STARTING_DICE} dice among" in text
    assert f"plus {STARTING_ICE} Ice and {STARTING_BLACK} black" in text


@pytest.mark.parametrize("label", [label for _, label in OPTION_LABELS])
def test_each_table_option_has_a_ruling_under_its_own_name(label):
    assert f"**{label}**" in page("ice/rulings")


def test_each_ruling_has_its_parts_and_a_note_beside_the_rule():
    rules = "".join(source(f"ice/{path.stem}") for path in DOCS.glob("ice/*.md") if path.stem != "rulings")
    rulings = re.split(r"^### ", source("ice/rulings"), flags=re.MULTILINE)[1:]
    assert rulings
    for ruling in rulings:
        anchor = re.match(r".+\? \{#([\w-]+)\}\n", ruling)[1]
        assert all(
            part in ruling for part in ["*Our ruling.*", "*Why.*", "*The other reading.*", "The rule: ["]
        ), anchor
        assert f"(rulings.md#{anchor})" in rules


def test_the_fairness_page_counts_the_numbers_thrown_away():
    class Given(Dice):
        def __init__(self, *values):
            self.values = iter(values)

        def bits(self):
            return next(self.values)

    span = 2**32
    text = page("about/fairness")
    assert f"one of {span:,}" in text
    assert "four are left over" in text
    assert Given(*range(span - 4, span), 4).roll() == 5
    assert Given(span - 5).roll() == 6
