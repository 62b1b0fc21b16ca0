"""A document that is one record, such as a sheet: the same text in storage and in a file."""

from typing import Generic, TypeVar

from pyice.codec.data import Data
from pyice.codec.files import FileFormat, unchanged
from pyice.codec.json_text import digest, to_json
from pyice.codec.schema import FILE, LINK, Row, Shape
from pyice.store.identity import IDENTITY, Identity

T = TypeVar("T")


class RecordFile(Generic[T]):
    """Version 2 of each such format that had a version 1 added `identity`."""

    def __init__(self, name: str, noun: str, layout: Shape, version: int = 2) -> None:
        self.envelope = FileFormat(name, noun, (unchanged,) * (version - 1))
        self.layout = layout

    def write(self, record: T, identity: Identity | None = None) -> str:
        named = {"identity": IDENTITY.write(identity, FILE)} if identity else {}
        return self.envelope.write({**self.layout.write(record, FILE), **named})

    def read(self, text: str) -> tuple[T, Identity]:
        """The whole record, or a `SaveError`."""
        data = self.envelope.read(text)
        record, given = self.layout.read(data.without("identity"), FILE), data.get("identity")
        return record, self.identity_of(record) if given.is_none else IDENTITY.read(given, FILE)

    def link_data(self, record: T, identity: Identity) -> object:
        return Row(self.layout, IDENTITY).write((record, identity), LINK)

    def read_link(self, data: Data, version: int) -> tuple[T, Identity]:
        """A link of version 1 has no identity."""
        if version > 1:
            record, identity = Row(self.layout, IDENTITY).read(data, LINK)
            return record, identity
        record = self.layout.read(data, LINK)
        return record, self.identity_of(record)

    def identity_of(self, record: T) -> Identity:
        """For a file or a link that has none. The same one is then known each time that it comes."""
        return Identity(digest(to_json(self.layout.write(record, FILE)), 8))
