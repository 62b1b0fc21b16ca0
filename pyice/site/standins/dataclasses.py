"""The base that the bundler gives each dataclass, along with its `__init__`, `_fields` and `_values`."""

from typing import Any

MISSING = object()


class Record:
    _fields: tuple[str, ...] = ()
    _hash: int | None = None

    def _values(self) -> list[Any]:
        raise NotImplementedError

    def __eq__(self, other: Any) -> bool:
        return self is other or (type(self) is type(other) and self._values() == other._values())

    def __hash__(self) -> int:
        # Kept, as records never change and views are cached by them.
        if self._hash is None:
            self._hash = hash(tuple(self._values()))
        return self._hash

    def __repr__(self) -> str:
        shown = ", ".join([f"{name}={getattr(self, name)!r}" for name in self._fields])
        return f"{type(self).__name__}({shown})"


class Field:
    def __init__(self, name: str, type: str, default: object) -> None:
        self.name, self.type, self.default = name, type, default


def fields(record: Any) -> list[Field]:
    names, defaults = record._fields, getattr(record, "_defaults", [])
    types = getattr(record, "_types", names)
    return [Field(*parts) for parts in zip(names, types, [MISSING] * (len(names) - len(defaults)) + defaults)]


def is_dataclass(value: object) -> bool:
    return hasattr(value, "_fields")


def replace(record: Record, **changes: Any) -> Record:
    values = record._values()
    for name in changes:
        values[record._fields.index(name)] = changes[name]
    return type(record)(*values)
