"""A situation as a link and as a file. Both are stored formats, and both hold its secrets."""

from collections.abc import Callable, Iterator

from pyice import limits
from pyice.codec.data import Data
from pyice.codec.files import FileFormat, unchanged
from pyice.codec.links import pack
from pyice.codec.schema import FILE, FLAG, LINK, TEXT, Layout, Many, Shape
from pyice.ice.table import fields
from pyice.ice.table.notebook import NOTEBOOK_LIMIT, NotebookEntry
from pyice.ice.table.situation import Situation
from pyice.share.ice.links import MOOK_LAYOUT, SACK, character_layout

SITUATION = "situation"
SITUATION_FILE = FileFormat("pyice-situation", "situation", (unchanged,))


def _entry(
    kind: str, name: str, text: str, secret: str, people: tuple[str, ...], stakes: str
) -> NotebookEntry:
    """With none of the fields that only a game's entries have."""
    return NotebookEntry(kind, name, text, secret, people=people, stakes=stakes)


_ENTRY: Layout[NotebookEntry] = Layout(
    _entry,  # type: ignore[arg-type]
    ("kind", TEXT),
    ("name", TEXT),
    ("text", TEXT, ""),
    ("secret", TEXT, ""),
    ("people", Many(TEXT, limits.CAST), ()),
    ("stakes", TEXT, ""),
)


def _layout(sack: Shape) -> Layout[Situation]:
    characters = Many(character_layout(sack), limits.CAST)
    return Layout(
        Situation,
        ("name", TEXT),
        ("notebook", Many(_ENTRY, NOTEBOOK_LIMIT), ()),
        ("characters", characters, ()),
        ("mooks", Many(MOOK_LAYOUT, limits.CAST), ()),
        ("players", characters, ()),
        ("solo", FLAG, False),
        ("picture", TEXT, ""),
    )


_IN_LINK, _IN_FILE = _layout(SACK), _layout(fields.SACK)


def situation_data(situation: Situation) -> object:
    return _IN_LINK.write(situation, LINK)


def situation_version(situation: Situation) -> int:
    """The lowest version of links that can hold it."""
    return 4 if situation.picture or any(entry.people or entry.stakes for entry in situation.notebook) else 2


def situation_link(situation: Situation) -> str:
    """The fragment of a link, which the Table opens."""
    return pack(SITUATION, situation_data(situation), situation_version(situation))


def read_situation(data: Data) -> Situation:
    return _IN_LINK.read(data, LINK)


def situation_text(situation: Situation) -> str:
    """The text of its file."""
    return SITUATION_FILE.write(_IN_FILE.write(situation, FILE))


def read_situation_file(text: str, entries: Callable[[Data], Iterator[Data]] | None = None) -> Situation:
    """Raises `SaveError`. `entries` reads a list that has come in pieces."""
    data = SITUATION_FILE.read(text)
    for name in sorted(data.fields()):
        if entries and isinstance(data[name].value, dict):
            data.fields()[name] = [entry.value for entry in entries(data[name])]
    return _IN_FILE.read(data, FILE)
