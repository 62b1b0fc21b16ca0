"""A record's stored shape, stated once: named fields in a file, and a bare list in a link or in storage.

A field that is added later comes last and has a default, so that what was written without it still opens.
"""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, fields
from typing import Any, Generic, TypeVar

from pyice.codec.data import LARGEST, Data
from pyice.text import is_ascii

T = TypeVar("T")


class Form:
    """Where a value is written. Storage has a form of its own, which keeps each long text once."""

    def __init__(self, named: bool) -> None:
        self.named = named

    def write_text(self, text: str) -> object:
        return _composed(text)

    def read_text(self, data: Data) -> str:
        return data.text()


FILE, LINK = Form(True), Form(False)


class Shape:
    """A plain value, which `read` checks. The record that it goes into decides whether it is in range."""

    def __init__(self, read: Callable[[Data], object], write: Callable[[Any], object] | None = None) -> None:
        self._read, self._write = read, write

    def write(self, value: Any, form: Form) -> Any:
        return self._write(value) if self._write else value

    def read(self, data: Data, form: Form) -> Any:
        """The value that `write` wrote. Raises the error of the file or the link."""
        return self._read(data)


class _Text(Shape):
    def write(self, value: Any, form: Form) -> Any:
        return form.write_text(value)

    def read(self, data: Data, form: Form) -> Any:
        return _composed(form.read_text(data))


def _composed(text: str) -> str:
    """Some editors split a letter from its accent. Joined again, words match as they did."""
    return text if is_ascii(text) else unicodedata.normalize("NFC", text)


TEXT = _Text(str)
FLAG = Shape(lambda data: data.flag())
# No number on a sheet or in a roll goes beyond this.
WHOLE = Shape(lambda data: data.whole(-999, 999))
COUNT = Shape(lambda data: data.whole(-LARGEST))


class Many(Shape):
    """A list of `most` entries at most."""

    def __init__(self, entry: Shape, most: int | None = 32) -> None:
        self._entry = entry
        self._most = most

    def write(self, value: Any, form: Form) -> Any:
        return [self._entry.write(entry, form) for entry in value]

    def read(self, data: Data, form: Form) -> Any:
        return tuple([self._entry.read(entry, form) for entry in data.items(self._most)])


class Row(Shape):
    """A tuple, with a shape for each place."""

    def __init__(self, *shapes: Shape) -> None:
        self._shapes = shapes

    def write(self, value: Any, form: Form) -> Any:
        return [shape.write(entry, form) for shape, entry in zip(self._shapes, value)]

    def read(self, data: Data, form: Form) -> Any:
        return tuple([one.read(entry, form) for one, entry in zip(self._shapes, data.row(len(self._shapes)))])


class Maybe(Shape):
    """A value that may be None."""

    def __init__(self, shape: Shape) -> None:
        self._shape = shape

    def write(self, value: Any, form: Form) -> Any:
        return None if value is None else self._shape.write(value, form)

    def read(self, data: Data, form: Form) -> Any:
        return None if data.is_none else self._shape.read(data, form)


class Layout(Shape, Generic[T]):
    """A dataclass, with (name, shape) or (name, shape, default) for each field. Both are a stored format."""

    def __init__(self, record: type[T], *parts: tuple[str, Shape] | tuple[str, Shape, object]) -> None:
        self.record = record
        self.names = [part[0] for part in parts]
        self.defaults: dict[str, object] = {part[0]: part[-1] for part in parts if len(part) == 3}
        self._shapes = [part[1] for part in parts]

    def shape_of(self, name: str) -> Shape:
        return self._shapes[self.names.index(name)]

    def write(self, value: T, form: Form) -> Any:
        """Fields at their defaults are left out: in a bare list, those at its end."""
        parts = [(name, shape, getattr(value, name)) for name, shape in zip(self.names, self._shapes)]
        given = [at for at, (name, _, held) in enumerate(parts) if self.defaults.get(name, MISSING) != held]
        if form.named:
            return {parts[at][0]: parts[at][1].write(parts[at][2], form) for at in given}
        return [shape.write(held, form) for _, shape, held in parts[: given[-1] + 1 if given else 0]]

    def read(self, data: Data, form: Form) -> T:
        if form.named:
            given = data.only(*self.names).fields()
            found = {name: data[name] for name in self.names if name in given or name not in self.defaults}
        else:
            length = max(len(data.items(len(self.names))), len(self.names) - len(self.defaults))
            found = dict(zip(self.names, data.row(length)))
        parts = zip(self.names, self._shapes)
        values = [
            one.read(found[name], form) if name in found else self.defaults[name] for name, one in parts
        ]
        with data:
            return self.record(*values)


def layout_of(record: type[T], known: Mapping[str, Shape]) -> Layout[T]:
    """The layout that a dataclass's annotations, kept as text, describe, given its own types' shapes."""
    parts: list[Any] = []
    for field in fields(record):  # type: ignore[arg-type]
        part = (field.name, _shape_of(str(field.type), known))
        parts.append(part if field.default is MISSING else (*part, field.default))
    return Layout(record, *parts)


def _shape_of(annotation: str, known: Mapping[str, Shape]) -> Shape:
    if annotation in known:
        return known[annotation]
    if annotation.endswith(" | None"):
        return Maybe(_shape_of(annotation[:-7], known))
    if annotation.startswith("tuple[") and annotation.endswith(", ...]"):
        return Many(_shape_of(annotation[6:-6], known), None)
    return {"str": TEXT, "int": COUNT, "bool": FLAG}[annotation]


class Either(Shape):
    """One of several records, stored as its name and then itself, or in a file with its name as `tag`."""

    def __init__(self, choices: Sequence[tuple[str, Layout[Any]]], tag: str = "") -> None:
        self.layouts = dict(choices)
        self._names = {layout.record: name for name, layout in choices}
        self._tag = tag

    def write(self, value: Any, form: Form) -> Any:
        name = self._names[type(value)]
        written = self.layouts[name].write(value, form)
        if not (self._tag and form.named):
            return [name, written]
        written[self._tag] = name
        return written

    def read(self, data: Data, form: Form) -> Any:
        name, record = (data[self._tag], data.without(self._tag)) if self._tag and form.named else data.row(2)
        if name.text() not in self.layouts:
            what = "action" if self._tag else "choice"
            raise name.fault(f"There is no {what} called “{name.text()[:60]}”.")
        return self.layouts[name.text()].read(record, form)
