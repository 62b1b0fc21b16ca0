"""Moves in the referee's notebook. Only revealing an entry tells the players anything."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pyice import limits
from pyice.errors import LimitError, RuleError
from pyice.ice.table.chronicle import Line, event
from pyice.ice.table.fields import line, prose
from pyice.ice.table.game import Game
from pyice.ice.table.notebook import COUNTDOWN, NOTEBOOK_LIMIT, PERSON, PLACE, THREAD, NotebookEntry
from pyice.play.move import Move
from pyice.text import clean_name

_REVEALED = {
    PERSON: "Someone to know: ",
    PLACE: "A place: ",
    THREAD: "A thread: ",
    COUNTDOWN: "The countdown: ",
}


@dataclass(frozen=True)
class WriteEntry(Move):
    """A new entry or, given its number, other words for an old one."""

    verb, called = "write-entry", "the notebook’s entry"
    kind: str
    name: str
    text: str = ""
    secret: str = ""
    entry: int | None = None
    people: tuple[str, ...] = ()
    stakes: str = ""

    def apply(self, game: Game) -> Game:
        if len(self.people) > limits.CAST:
            raise LimitError(f"A scene can have {limits.CAST} people at most.")
        entry = NotebookEntry(self.kind, clean_name(self.name), prose(self.text), prose(self.secret))
        entry = replace(entry, people=tuple(map(clean_name, self.people)), stakes=line(self.stakes))
        if self.entry is not None:
            old = game.entry(self.entry)
            return game.with_entry(
                replace(entry, revealed=old.revealed, closed=old.closed, number=old.number)
            )
        if len(game.notebook) >= NOTEBOOK_LIMIT:
            raise LimitError(f"The notebook has room for {NOTEBOOK_LIMIT} entries. Delete one first.")
        entry = replace(entry, number=game.entries_made + 1)
        return replace(game, notebook=(*game.notebook, entry), entries_made=entry.number)

    def tell(self, before: Game, after: Game) -> list[Line]:
        entry = after.entry(self.entry or after.entries_made)
        words = "\n".join([text for text in (entry.text, entry.secret) if text])
        return [Line(f"In the notebook: {entry.name}", words, private=True)]


@dataclass(frozen=True)
class Reveal(Move):
    verb, called = "reveal", "revealing the entry"
    entry: int

    def apply(self, game: Game) -> Game:
        return game.with_entry(replace(game.entry(self.entry), revealed=True))

    def tell(self, before: Game, after: Game) -> list[Line]:
        entry = after.entry(self.entry)
        return [event(_REVEALED.get(entry.kind, "") + entry.name, entry.text)]


@dataclass(frozen=True)
class Conceal(Move):
    """The chronicle keeps what was revealed. Only Undo takes that back."""

    verb, called = "conceal", "making the entry private"
    entry: int

    def apply(self, game: Game) -> Game:
        return game.with_entry(replace(game.entry(self.entry), revealed=False, closed=False))


@dataclass(frozen=True)
class CloseThread(Move):
    verb, called = "close-thread", "the change to the thread"
    entry: int
    closed: bool = True

    def apply(self, game: Game) -> Game:
        entry = game.entry(self.entry)
        if entry.kind != THREAD:
            raise RuleError("Only a thread can be closed.")
        return game.with_entry(replace(entry, closed=self.closed))

    def tell(self, before: Game, after: Game) -> list[Line]:
        entry = after.entry(self.entry)
        told = event(f"A thread {'is closed' if self.closed else 'opens again'}: {entry.name}")
        return [replace(told, private=not entry.revealed)]


@dataclass(frozen=True)
class RaiseEntry(Move):
    """It changes places with the entry of its kind that is above it."""

    verb, called = "raise-entry", "moving the entry"
    entry: int

    def apply(self, game: Game) -> Game:
        entry, entries = game.entry(self.entry), list(game.notebook)
        at = entries.index(entry)
        above = [place for place in range(at) if entries[place].kind == entry.kind]
        if not above:
            raise RuleError("That entry is the first already.")
        entries[at], entries[above[-1]] = entries[above[-1]], entry
        return replace(game, notebook=tuple(entries))


@dataclass(frozen=True)
class DeleteEntry(Move):
    verb, called = "delete-entry", "deleting the entry"
    entry: int

    def apply(self, game: Game) -> Game:
        entry = game.entry(self.entry)
        return replace(game, notebook=tuple([other for other in game.notebook if other is not entry]))
