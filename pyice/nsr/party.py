"""A party of Icy NSR, with the draft add-on's pools and enemies."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Self

from pyice.nsr.character import Character, Feature
from pyice.nsr.pools import BOUGHT, SIDES, Pools
from pyice.nsr.roll import Check, Roll
from pyice.nsr.threats import CHARACTER_RANKS, THREATS
from pyice.nsr.wording import pool_line, roll_sentence, stress_line, tokens_line
from pyice.play.party import Member, Party, Rolled, moved
from pyice.text import clean_name, listed
from pyice.values import at_most, label, one_of

MOST_ENEMIES = 60
SIDE_NAMES = {"party": "The party", "gm": "The GM"}
_NO_TOKENS = Pools()
# Who makes a roll for the party where it has no sheets.
WHOLE_PARTY = "the party"
USUAL_TERMS = Check("good", "hard")


def side_of(who: str) -> str:
    """The GM's own rolls are nobody's."""
    return "party" if who else "gm"


@dataclass(frozen=True)
class NsrMember(Member[Character]):
    """`rank` is the add-on's, from nil to mega. `sheet` is the identity of the sheet that she came from."""

    rank: str = "nil"
    sheet: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "rank", one_of(self.rank, CHARACTER_RANKS, "A character's rank"))

    def standing(self) -> str:
        return stress_line(self.character) + "."

    def without_prose(self) -> Self:
        features = tuple([Feature(feature.kind) for feature in self.character.features])
        return replace(self, character=replace(self.character, features=features, notes=""))

    def changes_since(self, before: Self) -> list[str]:
        was, now = before.character, self.character
        changes = moved("stress", was.stress, now.stress)
        changes += ["decommissioned"] if now.decommissioned and not was.decommissioned else []
        ranks = {aspect.name: aspect.current for aspect in was.aspects}
        for aspect in now.aspects:
            if aspect.name:
                changes += moved(aspect.name, ranks.get(aspect.name, aspect.current), aspect.current)
        return changes


@dataclass(frozen=True)
class NsrRolled(Rolled):
    roll: Roll
    is_calculated: bool = False

    def paid(self) -> str:
        return tokens_line(self.roll.margin, side_of(self.who)) + "." if self.is_calculated else ""

    def result(self) -> str:
        return " ".join([roll_sentence(self.roll), *self.roll.check.reasons, self.paid()]).rstrip(" ")


@dataclass(frozen=True)
class Enemy:
    """Someone at odds with the character whose name is `against`."""

    name: str
    threat: str
    rank: str = "nil"
    against: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", clean_name(self.name))
        object.__setattr__(self, "threat", one_of(self.threat, THREATS, "A threat"))
        object.__setattr__(self, "rank", one_of(self.rank, CHARACTER_RANKS, "An enemy's rank"))
        object.__setattr__(self, "against", label(self.against, "A name"))


@dataclass(frozen=True)
class NsrParty(Party[NsrMember, NsrRolled]):
    """A party with its pools.

    Attributes:
        bought: Each status that a side holds until its next roll, such as "gm advantage".
        terms: What the GM has set for the next roll. Its difficulty lasts, as does `is_calculated`.
    """

    uses_tokens: bool = False
    pools: Pools = _NO_TOKENS
    bought: tuple[str, ...] = ()
    enemies: tuple[Enemy, ...] = ()
    terms: Check = USUAL_TERMS
    is_calculated: bool = False

    def __post_init__(self) -> None:
        Party.__post_init__(self)
        at_most(self.enemies, MOST_ENEMIES, "enemies")

    @property
    def pays_tokens(self) -> bool:
        """Whether the next roll will."""
        return self.uses_tokens and self.is_calculated

    def with_bought(self, check: Check, side: str) -> Check:
        """With the add-on, a side has advantage or is prepared only if it has paid."""
        if not self.uses_tokens:
            return check
        held = self.statuses(side)
        return replace(check, advantage="advantage" in held, prepared="prepared" in held)

    def statuses(self, side: str) -> list[str]:
        return [status for status in BOUGHT if f"{side} {status}" in self.bought]

    def with_statuses(self, side: str, statuses: list[str]) -> Self:
        others = [status for status in self.bought if not status.startswith(side)]
        return replace(self, bought=tuple(sorted(others + [f"{side} {status}" for status in statuses])))

    def pool_sentence(self, side: str) -> str:
        held = f" Bought: {listed(self.statuses(side))}." if self.statuses(side) else ""
        return f"{SIDE_NAMES[side]} has {pool_line(self.pools.of(side))}.{held}"

    def without_secrets(self) -> Self:
        return replace(Party.without_secrets(self), enemies=())

    def standing(self) -> list[str]:
        return [self.pool_sentence(side) for side in SIDES if self.uses_tokens]
