"""A control names the item that it is about, never a row, which shifts when another item comes or goes."""

from collections.abc import Sequence

from pyice.codec.json_text import digest
from pyice.errors import RuleError


def item_keys(names: Sequence[str]) -> list[str]:
    """A key for each item of a list. Items with the same name are told apart by their order."""
    marks = [digest(name, 8) for name in names]
    return [f"{mark}-{marks[:place].count(mark)}" for place, mark in enumerate(marks)]


def place_of(keys: Sequence[str], key: str) -> int:
    """Where the item with this key is now."""
    if key not in keys:
        raise RuleError("That entry is no longer there.")
    return keys.index(key)
