"""Rolled dice, gathered by colour into the groups that become statements."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from pyice import limits
from pyice.checks import expect, several, shown, whole
from pyice.errors import LimitError, RuleError
from pyice.ice.cast import check_seats
from pyice.ice.kinds import ICE, clean_characteristic
from pyice.ice.options import DEFAULT_OPTIONS, TableOptions
from pyice.ice.scope import Scope, scope_of
from pyice.text import clean_name, repeated

NUMBERS = (1, 2, 3, 4, 5, 6)


@dataclass(frozen=True)
class Group:
    """All of one player's rolled dice of one characteristic, with the Ice placed on them.

    Under the option `lone_ice_speaks`, a group of Ice alone has the characteristic `ICE` and no `faces`.
    """

    characteristic: str
    faces: tuple[int, ...]
    ice: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "faces", _faces(self.faces))
        object.__setattr__(self, "ice", _faces(self.ice))
        if self.characteristic != ICE or self.faces:
            object.__setattr__(self, "characteristic", clean_characteristic(self.characteristic))
        if not (self.ice if self.characteristic == ICE else self.faces):
            raise RuleError(f"The {self.characteristic} group has no dice of its own.")

    @cached_property
    def number(self) -> int:
        """The highest face, Ice included: the round in which the group speaks."""
        return max(self.faces + self.ice)

    @property
    def size(self) -> int:
        """How many dice there are, Ice included."""
        return len(self.faces) + len(self.ice)

    @cached_property
    def scope(self) -> Scope:
        """How far the group's statement may reach."""
        return scope_of(self.size)

    @property
    def magical(self) -> bool:
        """Whether the statement must have magic in it."""
        return bool(self.ice)

    def with_ice(self, face: int) -> "Group":
        """This group with one more Ice die on it."""
        return Group(self.characteristic, self.faces, (*self.ice, face))


@dataclass(frozen=True)
class Hand:
    """What one character rolled. `loose_ice` is Ice on no group: not placed yet, or with none to join."""

    name: str
    groups: tuple[Group, ...] = ()
    loose_ice: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", clean_name(self.name))
        object.__setattr__(self, "groups", several(self.groups, "Groups", Group))
        object.__setattr__(self, "loose_ice", _faces(self.loose_ice))
        words = [group.characteristic for group in self.groups]
        twice = repeated(words)
        if twice:
            raise RuleError(f"{self.name} has two {twice} groups. Dice of one characteristic stay together.")
        if ICE in words and (len(words) > 1 or self.loose_ice):
            raise RuleError(f"{self.name} can have a group of Ice alone only if it is the whole hand.")
        if self.size > limits.DRAW:
            raise LimitError(f"A hand can be {limits.DRAW} dice at most, and {self.name} has {self.size}.")

    @property
    def size(self) -> int:
        """How many dice were rolled."""
        return sum([group.size for group in self.groups]) + len(self.loose_ice)

    @property
    def ice(self) -> int:
        """How many Ice dice were rolled."""
        return sum([len(group.ice) for group in self.groups]) + len(self.loose_ice)

    @property
    def must_place_ice(self) -> bool:
        """Whether Ice is waiting for a group, and there is one to join."""
        return bool(self.loose_ice and self.groups)

    def group(self, characteristic: str) -> Group:
        """The group of one characteristic."""
        expect(characteristic, str, "a characteristic")
        for group in self.groups:
            if group.characteristic == characteristic:
                return group
        raise RuleError(f"{self.name} has no {characteristic} group.")

    def place_ice(self, characteristic: str, die: int = 0) -> "Hand":
        """Move one loose Ice die, by its index in `loose_ice`, onto one of this hand's groups."""
        if not self.loose_ice:
            raise RuleError(f"{self.name} has no Ice to place.")
        whole(die, "The Ice die to place", 0, len(self.loose_ice) - 1)
        joined = self.group(characteristic).with_ice(self.loose_ice[die])
        groups = tuple([joined if group.characteristic == characteristic else group for group in self.groups])
        return Hand(self.name, groups, self.loose_ice[:die] + self.loose_ice[die + 1 :])


def gather(name: str, rolled: Iterable[tuple[str, int]], options: TableOptions = DEFAULT_OPTIONS) -> Hand:
    """Group rolled dice, given as (kind, face). Ice stays loose unless there is no choice of group."""
    dice = list(rolled)
    words: list[str] = []
    for kind, _ in dice:
        if kind != ICE and kind not in words:
            words.append(kind)
    groups = tuple([Group(word, tuple([face for kind, face in dice if kind == word])) for word in words])
    ice = tuple([face for kind, face in dice if kind == ICE])
    if len(groups) == 1:
        return Hand(name, (Group(words[0], groups[0].faces, ice),))
    if ice and not groups and options.lone_ice_speaks:
        return Hand(name, (Group(ICE, (), ice),))
    return Hand(name, groups, ice)


def check_hands(hands: Iterable[Hand], initiator: int) -> tuple[Hand, ...]:
    """The hands round a table as a tuple, or an error if they could not be seated."""
    seated = several(hands, "Hands", Hand)
    check_seats([hand.name for hand in seated], initiator)
    return seated


def _faces(given: Iterable[int]) -> tuple[int, ...]:
    faces = several(given, "faces")
    for face in faces:
        if type(face) is not int or face not in NUMBERS:
            raise RuleError(f"A die shows 1 to 6, not {shown(face)}.")
    return faces
