"""A sheet or a tracker as a file."""

from typing import Generic, TypeVar

from pyice.codec.files import FileFormat
from pyice.codec.schema import Layout

T = TypeVar("T")

# How many past rolls a sheet remembers.
ROLLS_KEPT = 8


class SheetFile(Generic[T]):
    """A file format that holds one record."""

    def __init__(self, envelope: FileFormat, layout: Layout[T]) -> None:
        self.envelope = envelope
        self.layout = layout

    def write(self, sheet: T) -> str:
        return self.envelope.write(self.layout.write(sheet, True))

    def read(self, text: str) -> T:
        """The whole sheet, or a `SaveError`."""
        return self.layout.read(self.envelope.read(text), True)
