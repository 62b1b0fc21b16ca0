from hypothesis import given, settings

from pyice.dice import ScriptedDice
from pyice.ice.cast import Character, Mook
from pyice.ice.conflict import Conflict
from pyice.ice.flow import use_ice
from pyice.ice.notation.read_hands import parse_hands
from pyice.ice.notation.read_sack import parse_character, parse_sack
from pyice.ice.options import TableOptions
from pyice.ice.sack import Sack
from pyice.share.formats import render
from pyice.share.ice.conflict_reports import conflict_report
from pyice.share.ice.reports import character_report, hands_report, mundane_report, sack_report
from tests.share.ice_examples import characters, histories

LINK = "https://example.org/roll/#go1abc"
ADA = Character("Ada", Sack.of({"Sword": 9, "Wit": 8}))
SEATED = Conflict.start([ADA, Mook("Guard", ("Spear",))])
DRAWN = SEATED.with_draws([["Sword", "Sword", "Wit", "ice", "black"], ["Spear"] * 4]).put_back(0, [1])
ROLLED = DRAWN.roll(ScriptedDice([1, 4, 2, 3, 3, 1, 1]))
SPEAKING = ROLLED.place_ice(0, "Sword").speak()


def test_a_conflict_is_told_in_full():
    assert render(conflict_report(SPEAKING), "text", LINK).split("\n\n") == [
        "A conflict in Ice: Ada and Guard",
        "Ada is the initiator. The draw is 5 dice.",
        "Drawn\nAda drew 2 Sword, 1 Wit, 1 Ice and 1 black; put back 1 Sword and 1 black.\n"
        "Guard is a mook, with 4 Spear.",
        "Rolled\nAda (initiator): Sword 1 ice 2, Wit 4\nGuard: Spear 3 3 1 1",
        "The Sense feels it within about fifty feet.",
        "Speaking order\nAda speaks first: nobody else has a 2-group or lower.",
        "1. Ada: Sword, round 2, 2 dice, magical, may reach anyone on your side of the conflict (spoken)\n"
        "2. Guard: Spear, round 3, 4 dice, may reach people nearby, outside the conflict too\n"
        "3. Ada: Wit, round 4, 1 die, may reach only what your own character does",
        "Next: Guard speaks, with Spear.",
        "Sacks afterwards\nAda: Sword 8, Wit 7, ice 1, black 2",
        f"Open this conflict: {LINK}",
    ]


def test_each_step_says_what_is_next():
    steps = [
        (SEATED, "everyone draws"),
        (DRAWN, "everyone settles which dice to put back"),
        (ROLLED, "Ada places Ice"),
        (SPEAKING.speak().speak(), "the referee narrates"),
    ]
    for conflict, due in steps:
        assert f"Next: {due}" in render(conflict_report(conflict))


def test_options_and_stone_are_told():
    last = Character("Ada", Sack.of({"Wit": 1}))
    conflict = Conflict.start([last], options=TableOptions(ice_is_spent=True))
    text = render(conflict_report(conflict.with_draws([["Wit", "ice", "black"]]).roll(ScriptedDice([1, 1]))))
    assert "Table options\nRolled Ice is spent." in text
    assert "Ada: Wit 0, ice 0, black 2 (turns to stone)" in text


def test_a_mundane_use():
    use = use_ice(Sack.of({"Wit": 3}, ice=4), 4, ScriptedDice([6, 2, 6, 1]))
    assert render(mundane_report(use, "Ada")).splitlines() == [
        "Ada uses Ice",
        "",
        "4 shards used, rolling 6 2 6 1: 2 black dice gained.",
        "The Sense feels it across the whole world.",
        "The sack afterwards: Wit 3, ice 4, black 3",
    ]


@given(characters)
def test_a_character_and_a_sack_read_back(character):
    read = parse_character(render(character_report(character), "text", LINK))
    assert (read.name, read.sack) == (character.name, character.sack)
    assert parse_sack(render(sack_report(character.sack), "text", LINK)) == character.sack


@settings(max_examples=40)
@given(histories())
def test_a_rolled_conflict_reads_back(steps):
    rolled = [conflict for conflict in steps if conflict.step not in ("draw", "put-back")]
    for conflict in (rolled[0], rolled[-1]):
        for report in (
            conflict_report(conflict),
            hands_report(conflict.hands, conflict.initiator, conflict.options),
        ):
            read = parse_hands(render(report, "text", LINK), conflict.options)
            assert (read.hands, read.initiator) == (conflict.hands, conflict.initiator)
