"""Bringing a Dune character into Icy NSR, by the draft add-on's table."""

from dataclasses import dataclass

from pyice.checks import whole
from pyice.nsr.character import BASIC_ASPECTS, Aspect
from pyice.nsr.creation import basic_faults
from pyice.nsr.dials import RANKS

DUNE_SKILLS = (
    ("Battle", "Strength"),
    ("Move", "Dexterity"),
    ("Discipline", "Build"),
    ("Understand", "Cool"),
    ("Communicate", "Cool"),
)
POOR_SCORE = 5
LOWEST_SCORE = 4
HIGHEST_SCORE = 8
THREAT_COSTS = (
    (2, "1 preparedness"),
    (3, "1 preparedness and a roll, or 2 preparedness"),
    (4, "2 preparedness"),
)


@dataclass(frozen=True)
class Conversion:
    """The four basic aspects, the rulings that were needed, and the creation rules still to be met."""

    basics: tuple[Aspect, ...]
    rulings: tuple[str, ...]
    faults: tuple[str, ...]


def rank_of_score(score: int) -> str:
    """5 is poor, 6 average, 7 good and 8 elite. The table has no 4, which is taken as poor."""
    return RANKS[max(0, whole(score, "A skill's score", LOWEST_SCORE, HIGHEST_SCORE) - POOR_SCORE)]


def convert(battle: int, move: int, discipline: int, understand: int, communicate: int) -> Conversion:
    """Turn five skill scores, each from 4 to 8, into the basic aspects."""
    scores = (battle, move, discipline, understand, communicate)
    ranks = [rank_of_score(score) for score in scores]
    cool = max(understand, communicate)
    rulings = []
    if ranks[3] != ranks[4]:
        rulings.append("Understand and Communicate both become Cool, so the higher is used.")
    if min(battle, move, discipline, cool) < POOR_SCORE:
        rulings.append("The table stops at 5, so a 4 is taken as poor.")
    ranks = [*ranks[:3], rank_of_score(cool)]
    basics = tuple([Aspect(name, rank) for name, rank in zip(BASIC_ASPECTS, ranks)])
    return Conversion(basics, tuple(rulings), basic_faults(ranks))
