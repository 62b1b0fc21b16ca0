from itertools import product

import pytest

from pyice import RuleError, ScriptedDice
from pyice.icon import D20, Action, ActionRoll, Attack, AttackRoll, Clock, Damage, Fortune, Pool, Save
from tests.every_roll import possible, tally


def outcome(roll):
    return roll.outcome


@pytest.mark.parametrize("pool", [Pool(0, 0, 1), *map(Pool, range(5)), Pool(4, 1), Pool(4, 5, 1)], ids=str)
def test_narrative_rollers_agree_with_their_odds_over_every_roll(pool):
    for roller in (Action(pool), Fortune(pool)):
        assert tally(roller.roll, outcome) == possible(roller.odds())


@pytest.mark.parametrize(("boons", "curses"), [(0, 0), (1, 0), (0, 1), (3, 1), (0, 2), (3, 0), (1, 4)])
def test_tactical_rollers_agree_with_their_odds_over_every_roll(boons, curses):
    for modifier, defense in [(0, 10), (-3, 1), (4, 22)]:
        d20 = D20(modifier, boons, curses)
        for roller in (Attack(defense, d20), Save(d20)):
            assert tally(roller.roll, outcome) == possible(roller.odds())


@pytest.mark.parametrize(("die", "bonus"), [(4, 3), (6, 2), (8, 1), (12, 0)])
def test_damage_agrees_with_its_odds_over_every_roll(die, bonus):
    for heavy, result in product((False, True), ("miss", "hit", "critical")):
        damage = Damage(die, 3, heavy, result, bonus)
        assert tally(damage.roll, lambda roll: roll.total) == dict(damage.odds())


@pytest.mark.parametrize(
    ("pool", "size"),
    [(Pool(2, 5), 4), (Pool(4, 0, 5), 2), (Pool(2, 4, 3), 3), (Pool(1, 0, 2), 0), (Pool(0, 1), 1)],
)
def test_boons_and_curses_cancel_before_the_cap_of_two(pool, size):
    assert pool.size == size


@pytest.mark.parametrize(
    ("rating", "faces", "expected"),
    [
        (2, (3, 1), ("failure", "none", 0, 2)),
        (2, (2, 4), ("partial", "normal", 2, 2)),
        (2, (6, 5), ("success", "normal", 2, 0)),
        (3, (6, 1, 6), ("critical", "powerful", 3, 0)),
        (0, (6, 3), ("failure", "none", 0, 2)),
        (0, (6, 6), ("success", "normal", 2, 0)),
    ],
)
def test_an_action_roll_is_read_from_one_die(rating, faces, expected):
    roll = ActionRoll(Action(Pool(rating)), faces)
    assert (roll.outcome, roll.effect, roll.segments, roll.strain) == expected


def test_each_effect_fills_its_segments_and_each_risk_has_its_strain():
    effects = ("none", "weak", "normal", "powerful", "superpowered")
    assert [ActionRoll(Action(Pool(1), effect=e), (6,)).segments for e in effects] == [0, 1, 2, 3, 5]
    assert [ActionRoll(Action(Pool(2), effect=e), (6, 6)).segments for e in effects] == [1, 2, 3, 5, 5]
    risks = ("controlled", "risky", "desperate")
    assert [ActionRoll(Action(Pool(1), risk), (1,)).strain for risk in risks] == [1, 2, 4]


@pytest.mark.parametrize(
    ("challenge", "risk", "effect"),
    [
        ("lower", "controlled", "powerful"),
        ("same", "risky", "normal"),
        ("higher-effect", "risky", "weak"),
        ("higher-risk", "desperate", "normal"),
    ],
)
def test_chapters_move_risk_and_effect(challenge, risk, effect):
    action = Action(Pool(1), challenge=challenge)
    assert (action.final_risk, action.final_effect) == (risk, effect)


def test_the_reasons_name_each_rule_that_applied():
    assert Action(Pool(1, 1, 4), "desperate", challenge="higher-risk").reasons == (
        "Boons and curses cancel, leaving 3 curses.",
        "Only two curses count.",
        "With zero dice, roll two and take the lower.",
        "A higher chapter cannot move the risk past desperate.",
    )


def test_a_set_up_has_risk_and_no_effect():
    action = Action(Pool(2), challenge="lower", set_up=True)
    assert (ActionRoll(action, (6, 6)).segments, ActionRoll(action, (4, 1)).strain) == (0, 1)


@pytest.mark.parametrize(
    ("attack", "faces", "total", "expected"),
    [
        (Attack(10), (10,), 10, "hit"),
        (Attack(10, D20(0, 3)), (4, 2, 5, 3), 9, "miss"),
        (Attack(10, D20(1, 0, 2)), (14, 2, 5), 10, "hit"),
        (Attack(10, D20(0, 1)), (16, 4), 20, "critical"),
        (Attack(10, D20(0, 0, 1)), (20, 1), 19, "hit"),
        (Attack(22), (20,), 20, "miss"),
    ],
)
def test_an_attack_adds_the_highest_d6(attack, faces, total, expected):
    roll = attack.roll(ScriptedDice(faces))
    assert (roll.total, roll.outcome) == (total, expected)


def test_a_save_needs_ten():
    assert [Save().roll(ScriptedDice([face])).outcome for face in (9, 10)] == ["failure", "success"]


@pytest.mark.parametrize(
    ("damage", "faces", "total"),
    [
        (Damage(8, 3), [5], 8),
        (Damage(8, 3, True), [5, 2], 10),
        (Damage(8, 3, True, "critical"), [5, 2, 8], 18),
        (Damage(8, 3, True, "miss", 2), [], 3),
        (Damage(8, 3, True, "hit", 1), [5, 2, 7], 15),
    ],
)
def test_damage_is_the_kept_dice_and_fray(damage, faces, total):
    dice = ScriptedDice(faces)
    assert (damage.roll(dice).total, dice.unused) == (total, 0)


def test_a_clock_stops_at_both_ends():
    clock = Clock("Alarm", 4).tick(3)
    assert (clock.full, clock.tick(5).full, clock.tick(5).filled, clock.tick(-5).filled) == (
        False,
        True,
        4,
        0,
    )


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Pool(5), "from 0 to 4"),
        (lambda: Action(2), "a Pool, not 2"),
        (lambda: Attack(8, 2), "a D20, not 2"),
        (lambda: Pool(1, -1), "Boons"),
        (lambda: Action(Pool(1), "safe"), "controlled, risky or desperate"),
        (lambda: ActionRoll(Action(Pool(0)), (6,)), "2 dice, not 1"),
        (lambda: AttackRoll(Attack(8, D20(0, 1)), (6, 7)), "d6"),
        (lambda: Clock("Alarm", 5), "4, 6, 8, 10 or 12"),
        (lambda: Damage(1), "sides"),
    ],
)
def test_bad_values_are_refused_with_their_cause(make, cause):
    with pytest.raises(RuleError, match=cause):
        make()
