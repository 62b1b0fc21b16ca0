"""Scope: how far a statement may reach, by the number of dice in its group."""

from dataclasses import dataclass

from pyice.checks import whole


@dataclass(frozen=True)
class Scope:
    """A ceiling on a statement. `size` is the fewest dice that give it.

    `reach` completes "may reach", and is what readers are shown. `name` is for programs and the chronicle.
    """

    size: int
    name: str
    reach: str


SCOPES = (
    Scope(1, "personal", "only what your own character does"),
    Scope(2, "side", "anyone on your side of the conflict"),
    Scope(3, "conflict", "everyone in the conflict"),
    Scope(4, "local", "people nearby, outside the conflict too"),
    Scope(5, "factions", "anyone, or any faction, able to affect the conflict"),
    Scope(6, "unlimited", "anything at all, even weather or far-off places"),
)


def scope_of(size: int) -> Scope:
    """The scope of a group of `size` dice, Ice included."""
    return SCOPES[min(whole(size, "The size of a group", 1), len(SCOPES)) - 1]
