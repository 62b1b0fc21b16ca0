"""The examples on the pages of Icy NSR and ICON, played by the engines."""

from fractions import Fraction

from pyice import icon, nsr
from pyice.site.figures import nsr as figures


def test_forcing_a_hatch():
    assert nsr.Check("poor", "hard").chance() == 0
    assert nsr.Check("poor", "hard", advantage=True, prepared=True).chance() == Fraction(1, 2)


def test_three_rolls_are_impossible():
    assert figures.odds().markup.count("Never") == 3


def test_through_the_storm_wall():
    paid = [nsr.Pools().after(nsr.Roll(nsr.Check("good", "hard"), (face,))) for face in (11, 2)]
    assert (paid[0].party.advantage, paid[1].gm.preparedness) == (1, 2)
    assert "<td>6–9</td><td>1 adv.</td><td>none</td><td>1 prep</td>" in figures.margins().markup


def test_setting_up():
    start = nsr.start_scenario(nsr.Pools(), ["minor", "major"])
    assert (start.gm.preparedness, nsr.haven_turn(start, "nemesis").gm.preparedness) == (3, 6)


def test_the_flooded_archive():
    roll = icon.ActionRoll(icon.Action(icon.Pool(2)), (2, 5))
    assert (roll.outcome, roll.strain, roll.segments) == ("partial", 2, 2)


def test_a_bolt_in_the_shoulder():
    blow = icon.Health(vigor=3, armor=1).take(12, halved=True)
    assert (blow.past_armor, blow.dealt, blow.before.hp - blow.after.hp) == (11, 6, 3)
