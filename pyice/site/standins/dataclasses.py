"""The base that the bundler gives each dataclass, along with its `__init__` and `_fields`."""

from typing import Any


class Record:
    _fields: tuple[str, ...] = ()

    def _values(self) -> list[Any]:
        return [getattr(self, name) for name in self._fields]

    def __eq__(self, other: Any) -> bool:
        return self is other or (type(self) is type(other) and self._values() == other._values())

    def __hash__(self) -> int:
        return hash(tuple(self._values()))

    def __repr__(self) -> str:
        shown = ", ".join([f"{name}={getattr(self, name)!r}" for name in self._fields])
        return f"{type(self).__name__}({shown})"


def replace(record: Record, **changes: Any) -> Record:
    values = [changes.pop(name) if name in changes else getattr(record, name) for name in record._fields]
    return type(record)(*values, **changes)
