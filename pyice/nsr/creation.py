"""The rules for making a character, as a list of what a sheet has yet to get right."""

from collections.abc import Sequence

from pyice.checks import expect
from pyice.nsr.character import Aspect, Character, Feature
from pyice.nsr.dials import RANKS
from pyice.text import fold, listed

_BASIC_SPREADS = (["good", "average", "average", "average"], ["good", "good", "average", "poor"])
_SKILL_SPREAD = ["good", "good", "average"]
_FEATURES = 3

READY_MADE = Character(
    "Marit Oake",
    (Aspect("Strength", "poor"), Aspect("Dexterity", "good"), Aspect("Build"), Aspect("Cool", "good")),
    (Aspect("Smuggler", "good"), Aspect("Pilot", "good"), Aspect("Medic")),
    Aspect("Forged papers", "elite"),
    0,
    (
        Feature("active", "Suffer 1 stress to have hidden something useful here on an earlier visit."),
        Feature("passive", "You always know the way out. Dexterity is elite while you are running away."),
        Feature("material", "A dead inspector's seal, good for closing a door or a port."),
    ),
)


def basic_faults(ranks: Sequence[str]) -> tuple[str, ...]:
    """What is wrong with these four ranks as a new character's basic aspects."""
    if _best_first(ranks) in _BASIC_SPREADS:
        return ()
    return (
        "The basic aspects must be one good and three average, or two good, one average and one poor. "
        f"These are {listed(_best_first(ranks))}.",
    )


def creation_faults(character: Character) -> tuple[str, ...]:
    """A sentence for each creation rule that the sheet breaks. Ranks lost in play are not held against it."""
    expect(character, Character, "a Character")
    faults = list(basic_faults([aspect.rank for aspect in character.basics]))
    ranks = _best_first([skill.rank for skill in character.skills])
    if ranks != _SKILL_SPREAD:
        faults.append(f"There must be three skills: two good and one average. These are {listed(ranks)}.")
    if not all(skill.name for skill in character.skills):
        faults.append("Each skill needs a name.")
    names = [fold(aspect.name) for aspect in character.aspects if aspect.name]
    if len(set(names)) < len(names):
        faults.append("No two aspects can have the same name.")
    if not character.specialisation.name:
        faults.append("The specialisation needs a name.")
    if character.specialisation.rank != "elite":
        faults.append("The specialisation must be elite.")
    if character.skills[character.specialised].rank != "good":
        faults.append("The specialisation must belong to a good skill.")
    written = len([feature for feature in character.features if feature.text])
    if written != _FEATURES:
        faults.append(f"There must be three features, and this sheet has {written or 'none'}.")
    return tuple(faults)


def _best_first(ranks: Sequence[str]) -> list[str]:
    return sorted(ranks, key=lambda rank: -RANKS.index(rank))
