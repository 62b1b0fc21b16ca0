"""A shelf of sheets of one kind: which is open, what can be undone, and what has yet to be saved."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from pyice.dice import Dice
from pyice.errors import SaveError
from pyice.share.sheet_files import SheetFile
from pyice.widgets.html import Html
from pyice.widgets.widget import Tap

T = TypeVar("T")

UNDO_STEPS = 50


@dataclass(frozen=True)
class SheetType(Generic[T]):
    """A kind of sheet.

    Attributes:
        name: The widget's name, which also names its keys in storage.
        noun: What a player calls one, such as "sheet".
        example: What is shown until the reader has one of her own.
        edit: The sheet after an action on a tab, and a sentence on what happened. Typing has none.
        view: The HTML of a sheet, given the tab that is open.
        undone: An earlier sheet, with the dice of the present one. Undo never takes back a roll.
        tabs: (key, label) for each. A blank sheet opens at `blank_tab`.
        backup_after: The action after which to offer a file.
    """

    name: str
    title: str
    noun: str
    file: SheetFile[T]
    example: T
    blank: T
    name_of: Callable[[T], str]
    edit: Callable[[T, str, Tap, Dice], tuple[T, str]]
    view: Callable[[T, str], Html]
    undone: Callable[[T, T], T]
    tabs: tuple[tuple[str, str], ...] = ()
    blank_tab: str = ""
    backup_after: str = ""

    @property
    def prefix(self) -> str:
        return f"pyice:{self.name}:"

    @property
    def open_key(self) -> str:
        """Where storage has the key of the sheet that was last open."""
        return f"pyice:{self.name}-open"


@dataclass(frozen=True)
class Kept:
    """A sheet on the shelf. `stored` is its text as last seen in storage; with a `fault` it has no sheet."""

    key: str
    text: str
    stored: str
    sheet: Any = None
    fault: str = ""


@dataclass(frozen=True)
class SheetsState:
    """The state of a sheet's widget.

    Attributes:
        sheet: The sheet on show.
        key: Its key, or "" while it is not on the shelf.
        origin: Why it is not: it is the "example", came by "link", or was "deleted" in another tab.
        typing: The field that the last edit typed in: more typing there is the same step to undo.
        said: What the last action did, and `news` the last such thing that can be undone.
        trouble: Why storage last refused: "full" or "unavailable".
        doomed: The key of a sheet that will be deleted if the reader confirms it.
    """

    sheet: Any
    tab: str = ""
    key: str = ""
    origin: str = "example"
    kept: tuple[Kept, ...] = ()
    past: tuple[Any, ...] = ()
    future: tuple[Any, ...] = ()
    typing: str = ""
    said: str = ""
    news: str = ""
    backup: bool = False
    trouble: str = ""
    doomed: str = ""
    started: bool = False

    @property
    def unsaved(self) -> list[Kept]:
        return [kept for kept in self.kept if kept.text != kept.stored]

    def find(self, key: str) -> Kept | None:
        for kept in self.kept:
            if kept.key == key:
                return kept
        return None

    def without(self, key: str) -> "SheetsState":
        return replace(self, kept=tuple([kept for kept in self.kept if kept.key != key]))

    def holding(self, kept: Kept) -> "SheetsState":
        return replace(self, kept=(*self.without(kept.key).kept, kept))

    def showing(self, sheet: Any, key: str = "", origin: str = "") -> "SheetsState":
        """Another sheet on show, with nothing to undo."""
        return SheetsState(
            sheet, self.tab, key, origin, self.kept, trouble=self.trouble, started=self.started
        )


def new_key(kind: SheetType[Any], shelf: SheetsState, dice: Dice) -> str:
    # Random, so that two tabs never pick the same one.
    while True:
        key = f"{kind.prefix}{dice.below(1 << 30)}"
        if shelf.find(key) is None:
            return key


def from_storage(kind: SheetType[Any], key: str, text: str) -> Kept:
    try:
        return Kept(key, text, text, kind.file.read(text))
    except SaveError as error:
        return Kept(key, text, text, None, str(error))


def written(kind: SheetType[Any], shelf: SheetsState, sheet: Any, dice: Dice) -> SheetsState:
    """The sheet on show, changed. One that was not on the shelf gets a place of its own."""
    before = shelf.find(shelf.key)
    key = before.key if before else new_key(kind, shelf, dice)
    kept = Kept(key, kind.file.write(sheet), before.stored if before else "", sheet)
    return replace(shelf.holding(kept), sheet=sheet, key=key, origin="")


def added(kind: SheetType[Any], shelf: SheetsState, sheet: Any, dice: Dice) -> SheetsState:
    """Open a sheet as a new one, unless the shelf has the very same already."""
    for kept in shelf.kept:
        if kept.sheet == sheet:
            return shelf.showing(sheet, kept.key)
    return written(kind, shelf.showing(sheet), sheet, dice)


def edited(kind: SheetType[Any], shelf: SheetsState, tap: Tap, dice: Dice) -> SheetsState:
    sheet, said = kind.edit(shelf.sheet, shelf.tab, tap, dice)
    backup = tap.name == kind.backup_after
    if sheet == shelf.sheet:
        return replace(shelf, said=said, news=said, backup=True) if backup else replace(shelf, said=said)
    after = replace(written(kind, shelf, sheet, dice), said=said, backup=backup)
    if kind.undone(shelf.sheet, sheet) == sheet:
        return replace(after, typing="")
    typing = "" if said else f"{tap.name} {tap.value}"
    past = shelf.past if typing and typing == shelf.typing else (*shelf.past, shelf.sheet)[-UNDO_STEPS:]
    # A roll stands. What can be undone is what it cost or paid, which its last sentence says.
    news = said.split(". ")[-1] if tap.name == "roll" else said or "Edited."
    return replace(after, past=past, future=(), typing=typing, news=news)


def stepped(kind: SheetType[Any], shelf: SheetsState, back: bool, dice: Dice) -> SheetsState:
    """Undo if `back`, and otherwise redo."""
    source, other = (shelf.past, shelf.future) if back else (shelf.future, shelf.past)
    if not source:
        return replace(shelf, said=f"There is nothing to {'undo' if back else 'redo'}.")
    after = written(kind, shelf, kind.undone(source[-1], shelf.sheet), dice)
    source, other = source[:-1], (*other, shelf.sheet)
    past, future = (source, other) if back else (other, source)
    said = "Undone." if back else "Redone."
    return replace(after, past=past, future=future, typing="", said=said, news=said, backup=False)
