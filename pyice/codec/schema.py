"""A record's stored shape, stated once: named fields in a file, and a bare list in a link."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from pyice.codec.data import Data

T = TypeVar("T")

# No number on a sheet or in a roll goes beyond this.
_LARGEST = 999


class Shape:
    """A plain value, which `check` reads. The record that it goes into decides whether it is in range."""

    def __init__(self, check: Callable[[Data], object]) -> None:
        self._check = check

    def write(self, value: Any, named: bool) -> Any:
        """The value as a file has it if `named`, and otherwise as a link does."""
        return value

    def read(self, data: Data, named: bool) -> Any:
        """The value that `write` wrote. Raises the error of the file or the link."""
        return self._check(data)


TEXT = Shape(lambda data: data.text())
FLAG = Shape(lambda data: data.flag())
WHOLE = Shape(lambda data: data.whole(-_LARGEST, _LARGEST))


class Many(Shape):
    """A list of `most` entries at most."""

    def __init__(self, entry: Shape, most: int = 32) -> None:
        self._entry = entry
        self._most = most

    def write(self, value: Any, named: bool) -> Any:
        return [self._entry.write(entry, named) for entry in value]

    def read(self, data: Data, named: bool) -> Any:
        return tuple([self._entry.read(entry, named) for entry in data.items(self._most)])


class Maybe(Shape):
    """A value that may be None."""

    def __init__(self, shape: Shape) -> None:
        self._shape = shape

    def write(self, value: Any, named: bool) -> Any:
        return None if value is None else self._shape.write(value, named)

    def read(self, data: Data, named: bool) -> Any:
        return None if data.is_none else self._shape.read(data, named)


class Layout(Shape, Generic[T]):
    """A dataclass, with a (name, shape) for each field in order. Names and order are a stored format."""

    def __init__(self, record: type[T], *parts: tuple[str, Shape]) -> None:
        self.record = record
        self.names = [name for name, _ in parts]
        self._parts = parts

    def write(self, value: T, named: bool) -> Any:
        values = [shape.write(getattr(value, name), named) for name, shape in self._parts]
        return dict(zip(self.names, values)) if named else values

    def read(self, data: Data, named: bool) -> T:
        if named:
            data.only(*self.names)
        found = [data[name] for name in self.names] if named else data.row(len(self.names))
        values = [shape.read(entry, named) for entry, (_, shape) in zip(found, self._parts)]
        with data:
            return self.record(*values)


class Either(Shape):
    """One of several records, stored as its name and then itself."""

    def __init__(self, choices: Sequence[tuple[str, Layout[Any]]]) -> None:
        self._choices = choices

    def write(self, value: Any, named: bool) -> Any:
        name, layout = next(choice for choice in self._choices if type(value) is choice[1].record)
        return [name, layout.write(value, named)]

    def read(self, data: Data, named: bool) -> Any:
        name, record = data.row(2)
        return dict(self._choices)[name.one_of([key for key, _ in self._choices])].read(record, named)
