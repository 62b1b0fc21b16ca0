"""A party: its characters, each one's latest roll, and the GM's notes. A game extends it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar

from pyice.errors import RuleError
from pyice.values import at_most

C = TypeVar("C", bound=Any)
M = TypeVar("M", bound="Member[Any]")
R = TypeVar("R", bound="Rolled")
P = TypeVar("P", bound="Party[Any, Any]")

MOST_MEMBERS, MOST_NOTES = 12, 200


@dataclass(frozen=True)
class Member(Generic[C]):
    """A character in a party. Her `key` is given when she joins, and outlasts any change of name."""

    character: C
    key: str = ""

    @property
    def name(self) -> str:
        return str(self.character.name) or "Unnamed"

    def standing(self) -> str:
        """How she is, at a glance."""
        raise NotImplementedError

    def without_prose(self) -> Self:
        """Her numbers, which everyone sees. What is written on a sheet is for its player and the GM."""
        raise NotImplementedError

    def changes_since(self, before: Self) -> list[str]:
        """What the others would notice, each in a few words."""
        raise NotImplementedError


@dataclass(frozen=True)
class Rolled:
    """A roll by `who`. `what` says whose it was and of what, and real dice make it `typed`."""

    who: str
    what: str
    typed: bool
    # The party's `steps` when it was made.
    step: int

    def result(self) -> str:
        raise NotImplementedError

    def outlasts(self, later: Self) -> bool:
        """Whether it stays on the table when the same person makes this roll."""
        return False

    def heading(self) -> str:
        return self.what + (", with real dice" if self.typed else "")

    def sentence(self) -> str:
        return f"{self.heading()}: {self.result()}"


@dataclass(frozen=True)
class Party(Generic[M, R]):
    """A game in play.

    Attributes:
        keys: How many keys have been given out.
        steps: How many moves the players have seen, so that each changes their view.
        notes: The GM's own.
        rolls: The latest roll of each who has rolled, and any that outlasts it, newest first.
    """

    name: str = ""
    players: tuple[M, ...] = ()
    keys: int = 0
    steps: int = 0
    notes: tuple[str, ...] = ()
    rolls: tuple[R, ...] = ()

    def __post_init__(self) -> None:
        at_most(self.players, MOST_MEMBERS, "characters")
        at_most(self.notes, MOST_NOTES, "private notes")
        if len({member.key for member in self.players if member.key}) < len(self.players):
            raise RuleError("Each character needs a key of her own.")

    def find(self, key: str) -> M | None:
        return next((member for member in self.players if member.key == key), None)

    def member(self, key: str) -> M:
        found = self.find(key)
        if found is None:
            raise RuleError("That character is no longer in the party.")
        return found

    def with_member(self, member: M) -> Self:
        return replace(
            self, players=tuple([member if old.key == member.key else old for old in self.players])
        )

    def with_character(self, key: str, character: Any) -> Self:
        return self.with_member(replace(self.member(key), character=character))

    def roll_of(self, who: str) -> R | None:
        return next((rolled for rolled in self.rolls if rolled.who == who), None)

    def without_roll(self, who: str) -> Self:
        return replace(self, rolls=tuple([rolled for rolled in self.rolls if rolled.who != who]))

    def with_roll(self, rolled: R) -> Self:
        kept = [old for old in self.rolls if old.who != rolled.who or old.outlasts(rolled)]
        return replace(self, rolls=(rolled, *kept))

    def due_from_players(self) -> str:
        """What a player who is reading elsewhere is called back for, if anything."""
        return ""

    def without_secrets(self) -> Self:
        """All that a player or an onlooker may know."""
        return replace(self, players=tuple([member.without_prose() for member in self.players]), notes=())

    def standing(self) -> list[str]:
        """A line on each thing that the party has in common."""
        raise NotImplementedError


def moved(what: str, before: int | str, after: int | str) -> list[str]:
    """Such as "stress from 1 to 2", if it has changed."""
    return [] if before == after else [f"{what} from {before} to {after}"]
