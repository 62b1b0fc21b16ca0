"""A type of document, and what its widget holds: the one on show, the others, and what can be undone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from pyice.dice import Dice
from pyice.store.documents import Document, Documents
from pyice.store.identity import Identity
from pyice.store.record_file import RecordFile
from pyice.widgets.html import Child
from pyice.widgets.widget import Effect, Tap

T = TypeVar("T")


@dataclass(frozen=True)
class DocumentType(Generic[T]):
    """A kind of sheet or draft.

    Attributes:
        name: The widget's name, which also names its documents in storage.
        noun: What a player calls one, such as "sheet".
        example: What is shown until the reader has one of her own.
        edit: The value after a tap on a tab, and a sentence on what happened. Typing has none.
        view: The HTML of a value, given the tab that is open.
        undone: An earlier value, with the dice of the present one. Undo never takes back a roll.
        tabs: (key, label) for each. A blank sheet opens at `blank_tab`.
        backup_after: The tap after which to offer a file.
        drafts: For what is worked on and then left, how many to keep. Each tab goes its own way with a draft.
        effects: What the browser must do, given the old value, the new one and the tap.
    """

    name: str
    title: str
    noun: str
    file: RecordFile[T]
    example: T
    blank: T
    name_of: Callable[[T], str]
    edit: Callable[[T, str, Tap, Dice], tuple[T, str]]
    view: Callable[[T, str], Child]
    undone: Callable[[T, T], T]
    tabs: tuple[tuple[str, str], ...] = ()
    blank_tab: str = ""
    backup_after: str = ""
    drafts: int = 0
    effects: Callable[[T, T, Tap], Sequence[Effect]] | None = None

    def title_of(self, value: T) -> str:
        return self.name_of(value) or f"Unnamed {self.noun}"


@dataclass(frozen=True)
class StoredDocument:
    """One of the reader's own. With a `fault` it has no value, and is kept just as it is."""

    document: Document
    text: str
    value: Any = None
    identity: Identity | None = None
    fault: str = ""


@dataclass(frozen=True)
class DocumentState:
    """The state of such a widget.

    Attributes:
        value: What is on show, and `text` the same as last written.
        document: Where it is stored, if it is.
        origin: Why it is not: it is the "example", came by "link" or "file", or was "deleted" in another tab.
        past: The texts that Undo goes back through, and `future` those that Redo does.
        last_tap: The last tap that changed it. More typing in one field is the same step to undo.
        said: What the last tap did, and `news` the last such thing that can be undone.
        trouble: Why storage is refusing: "full" or "unavailable".
        pending_delete: The key of a document that will be deleted if the reader confirms it.
        is_changed: Whether `value` has yet to be written.
    """

    value: Any
    tab: str = ""
    text: str = ""
    identity: Identity | None = None
    document: Document | None = None
    origin: str = "example"
    documents: Documents | None = None
    stored: tuple[StoredDocument, ...] = ()
    past: tuple[str, ...] = ()
    future: tuple[str, ...] = ()
    last_tap: str = ""
    said: str = ""
    news: str = ""
    backup: bool = False
    trouble: str = ""
    pending_delete: str = ""
    is_changed: bool = False

    @property
    def store(self) -> Documents:
        assert self.documents is not None  # it is given before any tap
        return self.documents

    @property
    def key(self) -> str:
        return self.document.key if self.document else ""

    @property
    def readable(self) -> list[StoredDocument]:
        return [one for one in self.stored if not one.fault]

    def showing(self, value: Any, origin: str, identity: Identity | None = None) -> "DocumentState":
        """A value that is not stored, with nothing to undo."""
        fresh = DocumentState(value, self.tab, "", identity, None, origin, self.documents, self.stored)
        return replace(fresh, trouble=self.trouble)

    def opening(self, one: StoredDocument) -> "DocumentState":
        return replace(self.showing(one.value, "", one.identity), text=one.text, document=one.document)

    def telling(self, news: str) -> "DocumentState":
        return replace(self, said=news, news=news)
