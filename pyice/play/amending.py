"""A change to a sheet as what it was and what it becomes, so that two people's changes can both be kept."""

from __future__ import annotations

from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, TypeAlias

from pyice.errors import RuleError

# The name and the value of some fields of a character.
Changes: TypeAlias = tuple[tuple[str, Any], ...]


class Clash(RuleError):
    """What a change was made from has been changed since."""


@dataclass(frozen=True)
class Change:
    """One field of a character, or with a `row` one item of a list, which `was` and `now` then hold alone.

    The item is found by what it was. Its `row` only tells it from others that are just like it.
    """

    was: Changes
    now: Changes
    row: int | None = None

    @property
    def field(self) -> str:
        return self.was[0][0]


def changes_between(before: Any, after: Any) -> tuple[Change, ...]:
    # A field that holds a row's number means something only beside the list as it was.
    tied = [
        name
        for number, rows in getattr(before, "_ROW_NUMBERS", ())
        for name in (number, rows)
        if getattr(before, number) != getattr(after, number)
        or len(getattr(after, rows)) < len(getattr(before, rows))
    ]
    changes = []
    for name in [field.name for field in fields(before)]:
        was, now = getattr(before, name), getattr(after, name)
        if name in tied or (was != now and not isinstance(was, tuple)):
            changes.append(Change(((name, was),), ((name, now),)))
        elif was != now:
            changes += [Change(((name, old),), ((name, new),), row) for row, old, new in _rows(was, now)]
    return tuple(changes)


def _rows(was: tuple[Any, ...], now: tuple[Any, ...]) -> list[tuple[int, tuple[Any, ...], tuple[Any, ...]]]:
    """Each row that is rewritten, removed or added, with the item that it had and the item that it has."""
    rows, rest = [], list(now)
    for row, item in enumerate(was):
        later = was[row + 1 :]
        is_gone = not rest or (rest[0] != item and rest[0] in later and _is_shifted(rest, later))
        new = () if is_gone else (rest.pop(0),)
        if new != (item,):
            rows.append((row, (item,), new))
    return [*rows, *[(len(was), (), (item,)) for item in rest]]


def _is_shifted(rest: list[Any], later: tuple[Any, ...]) -> bool:
    """Whether the items have moved up a row, and it is not that one now reads like a later one."""
    return len(rest) <= len(later) or rest[1:] != list(later)


def amended(character: Any, changes: tuple[Change, ...], made_from: Any = None) -> Any:
    """The character with the changes made. Raises `Clash`, unless the sheet that they were `made_from` is
    given: they then win."""
    values: dict[str, Any] = {}
    lists: dict[str, list[Any]] = {}
    for change in changes:
        name, was, now = _parts(change)
        present = getattr(character, name)
        if change.row is None:
            values[name] = _merged(name, was, now, present, made_from is not None)
            continue
        if not all(isinstance(items, tuple) for items in (was, now, present)):
            raise RuleError("Only a list has rows.")
        # A row that has been dealt with holds its new items, so that it is not found twice.
        rows = lists.setdefault(name, list(present))
        row = _row_of(was[0], change.row, rows) if was else None
        if row is not None and now:
            rows[row] = (_merged(name, was[0], now[0], rows[row], made_from is not None),)
        elif was and made_from is None and (row is None or rows[row] != was[0]):
            raise _clash(name)
        elif row is not None:
            rows[row] = ()
        elif was and made_from is not None and len(getattr(made_from, name)) == len(present):
            rows[change.row] = now
        else:
            rows.append(now)
    for name, rows in lists.items():
        values[name] = tuple([item for row in rows for item in (row if isinstance(row, tuple) else (row,))])
    return replace(character, **values)


def clashing_fields(character: Any, changes: tuple[Change, ...]) -> list[str]:
    names = []
    for name in sorted({change.field for change in changes}):
        try:
            amended(character, tuple([change for change in changes if change.field == name]))
        except Clash:
            names.append(name)
        except RuleError:
            continue  # it needs another of the changes
    return names


def _parts(change: Change) -> tuple[str, Any, Any]:
    if len(change.was) != 1 or [name for name, _ in change.now] != [change.field]:
        raise RuleError("A change is to one field.")
    return change.field, change.was[0][1], change.now[0][1]


def words_of(item: Any) -> str:
    """What an item is known by: its name, or its text."""
    return str(getattr(item, "name", "") or getattr(item, "action", "") or getattr(item, "text", ""))


def _row_of(item: Any, row: int, rows: list[Any]) -> int | None:
    found = [at for at, other in enumerate(rows) if other == item] or [
        at for at, other in enumerate(rows) if words_of(item) and words_of(other) == words_of(item)
    ]
    return min(found, key=lambda at: (abs(at - row), at)) if found else None


def _merged(name: str, was: Any, now: Any, present: Any, wins: bool) -> Any:
    if present == was:
        return now
    if is_dataclass(present):
        parts = [part.name for part in fields(present) if getattr(was, part.name) != getattr(now, part.name)]
        merged = {
            part: _merged(name, getattr(was, part), getattr(now, part), getattr(present, part), wins)
            for part in parts
        }
        return replace(present, **merged)  # type: ignore[type-var]
    # Two who each add 1 to a number have not made the same change.
    if wins or (present == now and type(now) is not int):
        return now
    raise _clash(name)


def _clash(name: str) -> Clash:
    return Clash(f"The sheet’s {name.replace('_', ' ')} changed while this was being written.")
