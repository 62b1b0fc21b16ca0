"""A character of Icy NSR: aspects, features and stress."""

from dataclasses import dataclass, replace

from pyice.checks import expect, several, whole
from pyice.errors import RuleError
from pyice.nsr.dials import RANKS, clean_rank
from pyice.values import at_most, label, note, one_of, put, step

BASIC_ASPECTS = ("Strength", "Dexterity", "Build", "Cool")
FEATURE_KINDS = ("active", "passive", "material")
DECOMMISSIONED_AT = 7
MOST_STRESS = 99
MOST_ENTRIES = 12


@dataclass(frozen=True)
class Aspect:
    """Something to roll. `rank` is as the character was made; `lost` counts ranks lost to stress."""

    name: str
    rank: str = "average"
    lost: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", label(self.name, "An aspect's name"))
        object.__setattr__(self, "rank", clean_rank(self.rank))
        whole(self.lost, f"The ranks lost from {self.rank}", 0, RANKS.index(self.rank))

    @property
    def current(self) -> str:
        """The rank to roll today."""
        return step(RANKS, self.rank, -self.lost)

    def ranked(self, rank: str) -> "Aspect":
        """Internal: the aspect as if it had been made with another rank."""
        return Aspect(self.name, rank, min(self.lost, RANKS.index(clean_rank(rank))))


@dataclass(frozen=True)
class Feature:
    """Something that sets a character apart: active, passive or material."""

    kind: str = "active"
    text: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", one_of(self.kind, FEATURE_KINDS, "A feature"))
        object.__setattr__(self, "text", note(self.text, "A feature"))


_BASICS = tuple([Aspect(name) for name in BASIC_ASPECTS])
_SKILLS = (Aspect("", "good"), Aspect("", "good"), Aspect(""))
_SPECIALISATION = Aspect("", "elite")
_FEATURES = (Feature("active"), Feature("passive"), Feature("material"))


@dataclass(frozen=True)
class Character:
    """A character sheet. It may break the creation rules: `creation_faults` says where.

    Attributes:
        basics: The four basic aspects, in the order Strength, Dexterity, Build, Cool.
        specialised: The place in `skills` of the skill that the specialisation belongs to.
        owed: Ranks that stress has cost and the player has yet to pick.
    """

    # Internal: each field that holds a place in a list, and that list.
    _ROW_NUMBERS = (("specialised", "skills"),)

    name: str = ""
    basics: tuple[Aspect, ...] = _BASICS
    skills: tuple[Aspect, ...] = _SKILLS
    specialisation: Aspect = _SPECIALISATION
    specialised: int = 0
    features: tuple[Feature, ...] = _FEATURES
    stress: int = 0
    owed: int = 0
    notes: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", label(self.name, "A name"))
        object.__setattr__(self, "notes", note(self.notes, "The notes"))
        object.__setattr__(self, "basics", several(self.basics, "aspects", Aspect))
        expect(self.specialisation, Aspect, "an Aspect")
        object.__setattr__(self, "skills", at_most(self.skills, MOST_ENTRIES, "skills", Aspect))
        object.__setattr__(self, "features", at_most(self.features, MOST_ENTRIES, "features", Feature))
        if tuple([aspect.name for aspect in self.basics]) != BASIC_ASPECTS:
            raise RuleError("The basic aspects are Strength, Dexterity, Build and Cool, in that order.")
        if not self.skills:
            raise RuleError("A character needs at least one skill.")
        whole(self.specialised, "The place of the specialised skill", 0, len(self.skills) - 1)
        whole(self.stress, "Stress", 0, MOST_STRESS)
        whole(self.owed, "The ranks still to lose", 0, max(0, self.stress - DECOMMISSIONED_AT))

    @property
    def aspects(self) -> tuple[Aspect, ...]:
        """Everything that can be rolled: the basic aspects, the skills, then the specialisation."""
        return (*self.basics, *self.skills, self.specialisation)

    @property
    def decommissioned(self) -> bool:
        """Whether the character has taken a seventh point of stress."""
        return self.stress >= DECOMMISSIONED_AT

    def aspect(self, place: int) -> Aspect:
        """The aspect at this place in `aspects`."""
        return self.aspects[whole(place, "An aspect's place", 0, len(self.aspects) - 1)]

    def with_aspect(self, place: int, aspect: Aspect) -> "Character":
        """Internal: the character with the aspect at this place in `aspects` replaced."""
        aspects = put(self.aspects, place, aspect)
        basic = len(BASIC_ASPECTS)
        return replace(self, basics=aspects[:basic], skills=aspects[basic:-1], specialisation=aspects[-1])

    def without_skill(self, place: int) -> "Character":
        """Internal: the character with the skill at this place in `skills` struck out."""
        if place == self.specialised:
            raise RuleError("The specialisation belongs to that skill. Move it to another first.")
        skills = put(self.skills, place)
        return replace(self, skills=skills, specialised=self.specialised - int(place < self.specialised))

    def suffer_stress(self, stress: int = 1) -> "Character":
        """Take stress. Each point after the seventh adds one to `owed`."""
        total = self.stress + whole(stress, "Stress", 1)
        beyond = max(0, total - max(self.stress, DECOMMISSIONED_AT))
        return replace(self, stress=total, owed=self.owed + beyond)

    def erase_stress(self, stress: int = 1) -> "Character":
        """Rub out stress, as the table sees fit: the game has no rule for it. Lost ranks stay lost."""
        total = self.stress - whole(stress, "The stress to erase", 1, max(1, self.stress))
        return replace(self, stress=total, owed=max(0, self.owed - stress))

    def lose_rank(self, place: int) -> "Character":
        """Pay one rank that is owed, from the aspect at this place."""
        aspect = self.aspect(place)
        if not self.owed:
            raise RuleError("No rank is owed: only stress after the seventh point costs one.")
        if aspect.current == RANKS[0]:
            raise RuleError(f"{aspect.name or 'That aspect'} is already poor. Pick another.")
        return replace(self.with_aspect(place, replace(aspect, lost=aspect.lost + 1)), owed=self.owed - 1)

    def restore_rank(self, place: int) -> "Character":
        """Give back one lost rank, as the table sees fit."""
        aspect = self.aspect(place)
        if not aspect.lost:
            raise RuleError(f"{aspect.name or 'That aspect'} has lost no rank.")
        return self.with_aspect(place, replace(aspect, lost=aspect.lost - 1))
