"""Where chance comes from. Everything else in the package is handed one of these sources."""

import os
from collections.abc import Callable, Iterable

from pyice.checks import expect, several, shown
from pyice.errors import RuleError

_SPAN = 1 << 32
_MASK = _SPAN - 1


class Dice:
    """A source of chance. A subclass supplies `bits`; fair rolls and draws follow from it."""

    def bits(self) -> int:
        """Return 32 random bits."""
        raise NotImplementedError

    def below(self, count: int) -> int:
        """Return one of 0 to `count - 1`, each equally likely."""
        _check_count(count)
        # The last, partial run of `count` values would favour low results, so it is thrown away.
        fair = _SPAN - _SPAN % count
        while True:
            value = self.bits()
            if value < fair:
                return value % count

    def roll(self, sides: int = 6) -> int:
        """Roll one die and return its face."""
        return self.below(sides) + 1


class SecureDice(Dice):
    """Dice from the platform's secure generator: the ones to play with."""

    def bits(self) -> int:
        return int.from_bytes(os.urandom(4), "big")


class SeededDice(Dice):
    """Repeatable dice: one seed gives the same rolls on every interpreter and in every release."""

    def __init__(self, seed: int) -> None:
        if type(seed) is not int:
            raise RuleError(f"A seed must be a whole number, not {shown(seed)}.")
        # Every bit of the seed counts, and its sign.
        rest = 2 * seed if seed >= 0 else -2 * seed - 1
        self._state = 0
        while rest:
            self._state = _mix(self._state ^ (rest & _MASK))
            rest >>= 32

    def bits(self) -> int:
        # SplitMix32: integer arithmetic alone, as `random` differs between interpreters.
        self._state = (self._state + 0x9E3779B9) & _MASK
        return _mix(self._state)


class ScriptedDice(Dice):
    """Faces given beforehand, such as those read off real dice. They come up in the order given."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = several(faces, "faces")
        self._used = 0

    @property
    def unused(self) -> int:
        """How many of the faces have yet to come up."""
        return len(self._faces) - self._used

    def below(self, count: int) -> int:
        _check_count(count)
        if not self.unused:
            raise RuleError(f"More faces are needed than the {len(self._faces)} given.")
        face = self._faces[self._used]
        if type(face) is not int or not 1 <= face <= count:
            raise RuleError(f"A die with {count} sides cannot show {shown(face)}.")
        self._used += 1
        return face - 1


class _SidesAsked(Dice):
    def __init__(self) -> None:
        self.sides: list[int] = []

    def below(self, count: int) -> int:
        self.sides.append(count)
        return 0


def sides_thrown(roll: Callable[[Dice], object]) -> tuple[int, ...]:
    """Internal: the sides of each die that `roll` throws, in order."""
    asked = _SidesAsked()
    roll(asked)
    return tuple(asked.sides)


def check_dice(dice: Dice) -> None:
    """Refuse anything but a source of dice, such as a seed or the standard library's generator."""
    expect(dice, Dice, "a source of dice, such as SecureDice()")


def _check_count(count: int) -> None:
    if type(count) is not int or not 1 <= count <= _SPAN:
        raise RuleError(f"There is no way to pick one of {shown(count)} things.")


def _mix(value: int) -> int:
    value = ((value ^ (value >> 16)) * 0x21F0AAAD) & _MASK
    value = ((value ^ (value >> 15)) * 0x735A2D97) & _MASK
    return value ^ (value >> 15)
