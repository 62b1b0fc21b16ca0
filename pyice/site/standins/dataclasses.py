"""The base that the bundler gives each dataclass, along with its `__init__` and `_fields`."""

from typing import Any


class Record:
    _fields: tuple[str, ...] = ()
    _hash: int | None = None

    def __eq__(self, other: Any) -> bool:
        if self is other:
            return True
        if type(self) is not type(other):
            return False
        for name in self._fields:  # noqa: SIM110 (a generator would cost more than the comparison)
            if getattr(self, name) != getattr(other, name):
                return False
        return True

    def __hash__(self) -> int:
        # Kept, as records never change and views are cached by them.
        if self._hash is None:
            self._hash = hash(tuple([getattr(self, name) for name in self._fields]))
        return self._hash

    def __repr__(self) -> str:
        shown = ", ".join([f"{name}={getattr(self, name)!r}" for name in self._fields])
        return f"{type(self).__name__}({shown})"


def replace(record: Record, **changes: Any) -> Record:
    values = [changes.pop(name) if name in changes else getattr(record, name) for name in record._fields]
    return type(record)(*values, **changes)
