from functools import cache

import pytest

from pyice.dice import SeededDice
from pyice.errors import RuleError
from pyice.ice.groups import Group, Hand
from pyice.ice.ready_made import ready_made
from pyice.ice.teaching.claims import Claim
from pyice.ice.teaching.dealing import LEVELS, TOPICS, deal
from pyice.ice.teaching.drills import RULINGS, Drill

EVERY = [(topic, level) for topic in TOPICS for level in range(1, LEVELS + 1)]


@cache
def dealt(topic, level):
    dice = SeededDice(level)
    return [deal(topic, level, dice) for _ in range(120)]


def right(drill):
    return [value for value, verdict in drill.answers() if verdict.right]


@pytest.mark.parametrize(("topic", "level"), EVERY)
def test_a_drill_has_one_right_answer_and_a_reason_for_each(topic, level):
    for drill in dealt(topic, level):
        assert len(right(drill)) == 1
        assert len(drill.answers()) > 1
        assert all(verdict.reason.endswith(".") for _, verdict in drill.answers())


@pytest.mark.parametrize(("topic", "level"), EVERY)
def test_no_one_answer_will_do_for_most(topic, level):
    answers = [right(drill)[0] for drill in dealt(topic, level)]
    assert max(map(answers.count, answers)) < len(answers) * 0.55
    assert len(set(dealt(topic, level))) > 80


@pytest.mark.parametrize(("topic", "level"), [pair for pair in EVERY if pair[0] != "scope"])
def test_every_hand_could_have_come_out_of_its_owners_sack(topic, level):
    for drill in dealt(topic, level):
        for hand in drill.hands:
            sack = ready_made(hand.name).sack
            assert hand.ice <= sack.ice
            assert all(len(group.faces) <= sack.count(group.characteristic) for group in hand.groups)
            assert hand.size <= (7 if (topic, level) == ("grouping", 3) else 5)


def test_ties_go_from_none_to_the_bottom_of_the_ladder():
    easy, harder, hardest = ([drill.order for drill in dealt("first", level)] for level in (1, 2, 3))
    assert not any("tie" in order.reason for order in easy)
    assert all("tie" in order.reason for order in harder + hardest)
    assert {order.first.decided_by.test for order in hardest} == {"most", "largest", "seat"}
    assert {order.first.decided_by.number for order in hardest} >= {3, 4, 5, 6}


def test_nobody_is_asked_how_few_dice_a_wonder_takes():
    assert not any(drill.claim.magical for drill in dealt("scope", 2))


def test_every_ruling_comes_up():
    assert {right(drill)[0] for drill in dealt("scope", 3)} == set(RULINGS)


HAND = Hand("You", (Group("Sword", (1,)),))


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: deal("first", 4, SeededDice(1)), "The level"),
        (lambda: Drill("first", (Hand("You"),)), "needs a coloured group"),
        (lambda: Drill("count", (Hand("You", HAND.groups, (3,)),)), "all Ice placed"),
        (lambda: Drill("number", (HAND,), word="Coin"), "no Coin group"),
        (lambda: Drill("need", (HAND,)), "has a statement"),
        (lambda: Drill("ruling", (HAND,), 0, "Sword", Claim("", "Sword", 1, effects=2)), "does too much"),
    ],
)
def test_a_drill_that_makes_no_sense_is_refused(make, words):
    with pytest.raises(RuleError, match=words):
        make()
