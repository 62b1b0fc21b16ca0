"""Built-ins that differ on MicroPython: its sort is unstable, and its letter case is ASCII only."""

from collections.abc import Callable, Iterable
from typing import Any

import js


def stable_sorted(
    items: Iterable[Any], key: Callable[[Any], Any] | None = None, reverse: bool = False
) -> list[Any]:
    if key is None:
        return sorted(items, reverse=reverse)
    values = list(items)
    sign = -1 if reverse else 1
    ranked = sorted([(key(value), sign * at) for at, value in enumerate(values)], reverse=reverse)
    return [values[sign * at] for _, at in ranked]


def string_method(text: str, method: str, *arguments: str) -> str:
    """Call one of JavaScript's string methods. A NUL would cut the text short on its way across."""
    function = getattr(js.String.prototype, method)
    return "\0".join([function.call(part, *arguments) for part in text.split("\0")])


def unicode_lower(text: str) -> str:
    return text.lower() if len(text.encode()) == len(text) else string_method(text, "toLowerCase")


def unicode_upper(text: str) -> str:
    return text.upper() if len(text.encode()) == len(text) else string_method(text, "toUpperCase")
