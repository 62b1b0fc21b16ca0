from dataclasses import replace

import pytest

from pyice import RuleError
from pyice.icon import Character, Health, Mark

NEW = Character("Tamsin")


def test_stress_buys_dice_until_the_boxes_are_full():
    pushed = NEW.ready_to_act(pushed=True, aided=True)
    assert (pushed.stress, NEW.boons_bought(True, True)) == (1, 2)
    assert NEW.ready_to_act(aided=True) == NEW
    assert pushed.spend_stress("lead").stressed_out
    with pytest.raises(RuleError, match="stressed out"):
        pushed.spend_stress("lead").spend_stress("aid")
    with pytest.raises(RuleError, match="only one box is free"):
        pushed.spend_stress("aid").spend_stress("lead")


def test_strain_beyond_the_last_box_breaks():
    assert NEW.take_strain(4).take_strain(1) == replace(NEW, strain=5)
    assert NEW.take_strain(4).take_strain(2) == replace(NEW, broken_for="scene", burdens=(Mark(),))


def test_by_the_option_only_strain_on_full_boxes_breaks():
    full = replace(NEW, breaks_when_full=True).take_strain(4).take_strain(4)
    assert (full.strain, full.broken, full.take_strain(1).broken) == (5, False, True)


def test_a_broken_character_acts_only_with_help_and_gains_no_die():
    broken = NEW.take_critical_strain()
    with pytest.raises(RuleError, match="You are broken"):
        broken.ready_to_act()
    assert broken.ready_to_act(pushed=True) == replace(broken, stress=1)
    assert (broken.ready_to_act(aided=True), broken.boons_bought(True, True)) == (broken, 0)
    assert broken.end_scene() == replace(NEW, burdens=(Mark(),))


def test_a_fourth_break_lasts_the_expedition():
    spent = replace(NEW, burdens=(Mark("a"), Mark("b"), Mark("c"))).take_critical_strain()
    assert len(spent.burdens) == 3
    assert [c.broken_for for c in (spent.end_scene(), spent.camp(), spent.interlude())] == [
        "expedition",
        "expedition",
        None,
    ]
    assert spent.heal_burden(0).take_critical_strain().broken_for == "expedition"


def test_rest_clears_stress_and_strain_but_not_burdens_or_wounds():
    worn = replace(NEW, stress=3, strain=4, burdens=(Mark("Limp"),), health=Health(40, 3, wounds=1))
    rested = replace(worn, stress=0, strain=0, health=Health(40, 30, wounds=1))
    assert worn.camp() == worn.interlude() == rested


@pytest.mark.parametrize(("met", "xp"), [(0, 0), (1, 1), (2, 1), (3, 2)])
def test_ideals_give_two_xp_at_most(met, xp):
    ended = replace(NEW, ideals=[Mark("x", place < met) for place in range(3)]).end_session()
    assert (ended.xp, ended.session_xp) == (xp, 0)


def test_each_invoked_burden_gives_one_xp_even_if_it_has_since_healed():
    laden = replace(NEW, burdens=(Mark("a", True), Mark("b"), Mark("c", True)))
    ended = laden.heal_burden(0).end_session()
    assert (laden.session_xp, ended.xp, ended.session_xp) == (2, 2, 0)
    assert ended.burdens == (Mark("b"), Mark("c"))


def test_the_chapter_caps_the_level():
    assert Character(chapter=3, level=2).level == 2
    with pytest.raises(RuleError, match="level in chapter 2 must be a whole number, from 1 to 8"):
        Character(chapter=2, level=9)


@pytest.mark.parametrize(("damage", "dealt"), [(5, 2), (10, 4), (2, 0), (1, 0)])
def test_armor_comes_before_halving(damage, dealt):
    blow = Health(armor=2).take(damage, halved=True)
    assert (blow.dealt, blow.after.hp) == (dealt, 40 - dealt)


def test_vigor_goes_before_hp_and_is_capped():
    blow = Health(40, 22, armor=2).gain_vigor(15).take(25, halved=True)
    assert blow.steps == (
        "Armor 2 cuts 25 to 23.",
        "Halved, rounding up, 23 is 12.",
        "Vigor takes 10.",
        "HP falls from 22 to 20.",
        "Now bloodied.",
    )


def test_each_defeat_is_a_wound_and_the_fourth_is_fatal():
    health, seen = Health(), []
    for _ in range(4):
        health = health.heal().take(99).after
        seen.append((health.max_hp, health.condition))
    assert seen == [(30, "defeated"), (20, "defeated"), (10, "defeated"), (0, "dead")]
    with pytest.raises(RuleError, match="already defeated"):
        Health().take(40).after.take(1)


def test_editing_by_hand_keeps_hp_and_vigor_in_range():
    assert Health(vigor=10).with_wounds(1).with_full_hp(30) == Health(30, 23, 8, 1)
    assert Health(hp=5).with_full_hp(60).hp == 5
