"""What a compact page holds: a sheet or a tracker, which is a small party with a file of its own."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self, TypeAlias

from pyice.codec.files import FileFormat
from pyice.codec.json_text import digest
from pyice.errors import SaveError
from pyice.limits import ROLLS_KEPT
from pyice.play.log import Log, Logged, Pages, new_log
from pyice.play.party import P
from pyice.play.party_dice import RollingMove
from pyice.play.party_moves import Begin
from pyice.screens.party.state import PartyTable
from pyice.share.party import PartyFormat
from pyice.store.documents import Document, Documents
from pyice.store.identity import Identity
from pyice.store.log_format import LogFormat
from pyice.store.record_file import RecordFile
from pyice.store.stored_records import file_in

# The key of a sheet's one character.
HER_KEY = "a"
# A log that is longer, in bytes, begins again when it is opened. So a sheet never fills up.
_LONGEST_LOG = 500_000


def log_format_of(form: PartyFormat[P], kind: str, noun: str) -> LogFormat[P]:
    """It is stored with a party's moves, so its version rises with the party's."""
    return replace(form.log, stored=FileFormat(f"pyice-{kind}-storage", noun, form.log.stored.migrations))


@dataclass(frozen=True)
class CompactTable(PartyTable[P]):
    """Each sheet and tracker extends this. Its first tab is the screen "play".

    Attributes:
        record: What its file holds. The log keeps the party's part of that in step. The rest, such as the
            terms of the next roll, is changed with `setting`.
        identity: What it is in files and links. The example has none.
        origin: Why it is not stored: it is the "example", or came by "link" or "file".
    """

    # The widget's name, which is also the kind of its documents and links.
    kind: ClassVar[str]
    file: ClassVar[RecordFile[Any]]
    example: ClassVar[Any]
    blank_record: ClassVar[Any]
    # A label for each of the `tabs`, and the screen at which a blank one opens.
    tab_labels: ClassVar[tuple[str, ...]] = ()
    blank_tab: ClassVar[str] = "play"

    record: Any = None
    identity: Identity | None = None
    origin: str = ""

    def name_of(self, record: Any) -> str:
        raise NotImplementedError

    def party_of(self, record: Any) -> P:
        """The party at which its log begins."""
        raise NotImplementedError

    def in_step(self, move: Any, is_undone: bool) -> Any:
        """The record with the party as it now is, after a move or its Undo."""
        raise NotImplementedError

    @property
    def about(self) -> str:
        return str(self.game.players[0].key) if self.game.players else ""

    def title_of(self, record: Any) -> str:
        return self.name_of(record) or f"Unnamed {self.noun}"

    def setting(self, record: Any, say: str = "") -> Self:
        """Change a part of the record that is no move, and that Undo leaves alone."""
        return replace(self, record=record, say=say)

    def beginning(self, record: Any) -> Logged:
        return Logged(Begin(replace(self.party_of(record), name=self.kind)))

    def _log_of(self, record: Any, pages: Pages | None = None) -> Log[P]:
        return new_log(self.log_format.rules, self.log_format.start, pages).record(self.beginning(record))

    def unkept(self, record: Any, origin: str, identity: Identity | None = None) -> Self:
        """With a record on show that is stored only once she keeps it or changes it."""
        # It keeps this id when it is stored, and with it her drafts.
        game_id = digest(self.file.write(record, identity) if identity else self.kind, 8)
        log, table = self._log_of(record), self.with_library(offer=None).showing("play")
        table = replace(table, campaign=log, saved=log, document=None, game_id=game_id)
        return replace(table, record=record, identity=identity, origin=origin)

    def stored_text(self) -> str:
        file = self.file.write(self.record, self.identity)
        return self.log_format.stored_text(self.open, name=self.title_of(self.record), about="", file=file)

    def described(self, stored: str) -> tuple[str, str]:
        """For a list of what is stored."""
        file = file_in(stored)
        if file != stored:
            return self.log_format.stored.read(stored)["name"].text(), ""
        return self.title_of(self.file.read(file)[0]), ""

    def read_from(self, store: Documents, document: Document) -> Self:
        stored = store.read(document)
        file, form = file_in(stored), self.log_format
        store.need_parts(document.id)
        if file != stored:
            form.stored.read(stored)  # what a newer release has stored is left alone
        record, identity = self.file.read(file)
        try:
            log = form.read_stored(store, document) if file != stored else None
        except SaveError:
            log = None  # the file has everything but the steps to undo
        if log is None or log.tally[1] > _LONGEST_LOG:
            log = self._log_of(record, form.stored_pages(store, document.id))
        table = replace(self.with_library(offer=None), campaign=log, saved=log)
        return replace(table, record=record, identity=identity, origin="")


Compact: TypeAlias = CompactTable[Any]


def rolls_after(rolls: tuple[Any, ...], move: Any, is_undone: bool, made: Any) -> tuple[Any, ...]:
    """A record's latest rolls after a move or its Undo. `made()` gives the entry for a roll just made."""
    if not isinstance(move, RollingMove):
        return rolls
    if not is_undone:
        return (made(), *rolls)[:ROLLS_KEPT]
    return rolls[1:] if rolls and rolls[0].roll and rolls[0].roll.faces == move.faces else rolls
