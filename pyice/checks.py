"""Checks on what a caller hands in, so that a wrong type gets one of our errors, there and then."""

from collections.abc import Iterable
from typing import TypeVar

from pyice.errors import RuleError

T = TypeVar("T")

_LONGEST_SHOWN = 40


def expect(value: object, kind: type | tuple[type, ...], what: str) -> None:
    """Refuse a value that is not of `kind`. `what` says what was wanted, such as "a Sack"."""
    if not isinstance(value, kind):
        raise RuleError(f"This takes {what}, not {shown(value)}.")


def several(values: Iterable[T], what: str, kind: type | tuple[type, ...] | None = None) -> tuple[T, ...]:
    """The values as a tuple, each of `kind` if one is given. Text is refused, not split into letters."""
    if not isinstance(values, tuple):
        try:
            each = None if isinstance(values, (str, bytes)) else iter(values)
        except TypeError:
            each = None
        if each is None:
            raise RuleError(f"This takes a list of {what}, not {shown(values)}.")
        values = tuple(each)
    if kind is not None:
        for value in values:
            if not isinstance(value, kind):
                expect(value, kind, what)
    return values


def whole(value: object, what: str, lowest: int = 0, highest: int | None = None) -> int:
    """Return `value` if it is a whole number in range, or refuse it, calling it `what`."""
    if type(value) is not int or value < lowest or (highest is not None and value > highest):
        span = f"{lowest} or more" if highest is None else f"from {lowest} to {highest}"
        raise RuleError(f"{what} must be a whole number, {span}, not {shown(value)}.")
    return value


def shown(value: object) -> str:
    """A refused value, short enough for a message."""
    if isinstance(value, str):
        return f"“{value[:_LONGEST_SHOWN]}{'…' if len(value) > _LONGEST_SHOWN else ''}”"
    if isinstance(value, int) and abs(value) >= 10**_LONGEST_SHOWN:
        return "so large a number"
    return (
        str(value) if value is None or isinstance(value, (bool, int, float)) else f"a {type(value).__name__}"
    )
