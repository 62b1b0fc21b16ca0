from dataclasses import replace
from itertools import product

import pytest

from pyice import RuleError
from pyice.nsr import RANKS, Aspect, Character, Feature, creation_faults
from pyice.nsr.creation import READY_MADE as MARIT
from pyice.nsr.creation import basic_faults


def test_the_ready_made_character_is_legal():
    assert creation_faults(MARIT) == ()


def test_sixteen_spreads_of_basic_aspects_are_legal():
    legal = [ranks for ranks in product(RANKS, repeat=4) if not basic_faults(ranks)]
    assert len(legal) == 4 + 12
    assert {tuple(sorted(ranks)) for ranks in legal} == {
        ("average", "average", "average", "good"),
        ("average", "good", "good", "poor"),
    }


@pytest.mark.parametrize(
    ("character", "fault"),
    [
        (MARIT.with_aspect(0, Aspect("Strength", "good")), "These are good, good, good and average"),
        (MARIT.with_aspect(6, Aspect("Medic", "good")), "two good and one average"),
        (replace(MARIT, skills=(*MARIT.skills, Aspect("Cook"))), "three skills"),
        (MARIT.with_aspect(6, Aspect("")), "Each skill needs a name"),
        (MARIT.with_aspect(6, Aspect("pilot")), "same name"),
        (MARIT.with_aspect(7, Aspect("", "elite")), "specialisation needs a name"),
        (MARIT.with_aspect(7, Aspect("Papers", "good")), "must be elite"),
        (replace(MARIT, specialised=2), "belong to a good skill"),
        (replace(MARIT, features=(*MARIT.features[:2], Feature())), "this sheet has 2"),
    ],
)
def test_each_creation_rule_is_checked(character, fault):
    (found,) = creation_faults(character)
    assert fault in found


def test_the_seventh_stress_decommissions_and_each_one_after_costs_a_rank():
    states = [(MARIT.suffer_stress(n).decommissioned, MARIT.suffer_stress(n).owed) for n in (6, 7, 8, 10)]
    assert states == [(False, 0), (True, 0), (True, 1), (True, 3)]
    assert MARIT.suffer_stress(6).suffer_stress(2).suffer_stress(1).owed == 2


def test_the_player_picks_the_rank_to_lose():
    hurt = MARIT.suffer_stress(9).lose_rank(7).lose_rank(7)
    assert (hurt.specialisation.current, hurt.owed, creation_faults(hurt)) == ("average", 0, ())
    assert hurt.restore_rank(7).specialisation.current == "good"
    with pytest.raises(RuleError, match="No rank is owed"):
        hurt.lose_rank(1)
    with pytest.raises(RuleError, match="Strength is already poor"):
        MARIT.suffer_stress(8).lose_rank(0)
    with pytest.raises(RuleError, match="lost no rank"):
        MARIT.restore_rank(0)


def test_erasing_stress_cancels_a_debt_but_gives_no_rank_back():
    assert MARIT.suffer_stress(8).erase_stress() == MARIT.suffer_stress(7)
    assert MARIT.suffer_stress(8).lose_rank(1).erase_stress(8).basics[1].current == "average"
    with pytest.raises(RuleError, match="Stress must be"):
        MARIT.erase_stress()


def test_striking_out_a_skill_leaves_the_specialisation_with_its_own():
    assert replace(MARIT, specialised=1).without_skill(0).specialised == 0
    with pytest.raises(RuleError, match="Move it to another first"):
        MARIT.without_skill(0)


def test_a_lower_rank_keeps_no_more_losses_than_it_can_bear():
    assert Aspect("Pilot", "elite", 3).ranked("average") == Aspect("Pilot", "average", 1)


def test_free_text_keeps_its_lines():
    assert Character(notes=" one\r\n\r\ntwo\x00 \n").notes == "one\n\ntwo"
