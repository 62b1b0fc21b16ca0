"""A result described once, for `pyice.share.formats` to write out for any forum.

Everything in a report is plain text, never markup: each format escapes all of it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Strong:
    """Words in bold. Follow them with a space or a punctuation mark."""

    text: str


@dataclass(frozen=True)
class Words:
    """What somebody wrote, such as a statement. It may run right to left."""

    text: str


Line: TypeAlias = "str | Sequence[str | Strong | Words]"


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    line: Line


@dataclass(frozen=True)
class Items:
    """A list, with bullets or numbers. Plain text has no bullets."""

    lines: Sequence[Line]
    numbered: bool = False


@dataclass(frozen=True)
class Grid:
    """A table in Markdown. The other formats give each row a line, led by its first cell."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


Block: TypeAlias = "Heading | Paragraph | Items | Grid"


@dataclass(frozen=True)
class Report:
    """A title and what stands under it. `link_label` names the link that a format may put at the end."""

    title: str
    blocks: Sequence[Block]
    link_label: str = "Open it"
