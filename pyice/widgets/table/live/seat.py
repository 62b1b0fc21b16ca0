"""A guest's end of a live table: what her device keeps, and what it publishes after each tap."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pyice.codec.schema import FILE, layout_of
from pyice.errors import SaveError
from pyice.ice.cast import Character
from pyice.ice.table.game import Member
from pyice.share.ice.links import CHARACTER_LAYOUT
from pyice.share.table.live import GUEST_STATE, GuestState, Own, Page, Shown, state_text
from pyice.store.documents import Documents
from pyice.widgets.table.live.connection import Status, ask
from pyice.widgets.table.saving import SEAT_FILE
from pyice.widgets.table.state import Live, Table

KIND = "seat"
_NOTHING_ASKED, _NO_SEAT, _UNCONNECTED = GuestState(), Own(), Status()


@dataclass(frozen=True)
class Seat:
    """What lasts from one week to the next.

    Attributes:
        name: The game's, and `about` says who she is in it.
        key: What the referee's device knows this one by.
        link: The invitation. `retired` has a hash of each that it has replaced.
        shared: The text of the last state that came, and of her `own` part of it.
        character: Hers, as it last stood.
        state: What she has asked, and not had answered.
    """

    name: str
    about: str
    key: str
    link: str
    can_play: bool
    retired: tuple[str, ...] = ()
    shared: str = ""
    own: str = ""
    character: Character | None = None
    state: GuestState = _NOTHING_ASKED


_SEAT = layout_of(Seat, {"Character": CHARACTER_LAYOUT, "GuestState": GUEST_STATE})


@dataclass(frozen=True)
class Visit(Live):
    """A seat, and what is known only while this tab is at it.

    Attributes:
        id: What the seat is stored under. It is empty until the link has been read.
        relays: Those that the link names, until she has agreed to `join` through them.
        stored: The seat as last written, and `sent` its state as last published.
        connected: The link that the loader is connected with.
        code: What she and the referee compare before she is admitted.
        refusal: Why the last thing that she asked was refused, with any `words` that she had typed.
        is_over: Whether the invitation has been replaced without her.
    """

    id: str = ""
    seat: Seat | None = None
    relays: tuple[str, ...] = ()
    stored: Seat | None = None
    sent: GuestState | None = None
    connected: str = ""
    status: Status = _UNCONNECTED
    code: str = ""
    shown: Shown | None = None
    own: Own = _NO_SEAT
    page: Page | None = None
    refusal: str = ""
    words: str = ""
    fault: str = ""
    is_over: bool = False

    @property
    def member(self) -> Member | None:
        """Her character, if she has a seat and it is onstage."""
        found = [one for one in self.shown.game.cast if one.key == self.own.seat] if self.shown else []
        return found[0] if found else None

    @property
    def state(self) -> GuestState:
        return self.seat.state if self.seat else _NOTHING_ASKED

    def synced(self, table: Table) -> Table:
        if table.screen not in ("seat", "newcomer"):
            return replace(self.saved(table), live=None).doing(ask("stop", end="guest"))
        seat, visit = self.seat, self
        if seat is None or self.relays:
            return table
        if seat.link != self.connected:
            visit = replace(self, connected=seat.link, status=_UNCONNECTED, sent=None, is_over=False)
            table = table.doing(ask("join", key=seat.key, fragment=seat.link))
        state, sent = seat.state, visit.sent or _NOTHING_ASKED
        is_asking = any(one not in sent.asks for one in state.asks) or state.reading not in (
            None,
            sent.reading,
        )
        # That an ask has been answered is not worth an event, but it is that a page need no longer be sent.
        if is_asking or state.reading != sent.reading:
            visit = replace(visit, sent=state)
            table = table.doing(ask("send", text=state_text(GUEST_STATE, state), expectsAnswer=is_asking))
        return table if visit is self else replace(table, live=visit)

    def saved(self, table: Table) -> Table:
        if self.seat is self.stored or self.seat is None or self.relays:
            return table
        seats = table.store.of(KIND)
        known = [one for one in seats.all() if one.id == self.id]
        seats.write(SEAT_FILE.write(_SEAT.write(self.seat, FILE)), self.id, known[0] if known else None)
        return replace(table, live=replace(self, stored=self.seat))


def stored_seat(documents: Documents, seat_id: str) -> Seat | None:
    """None too for one that is damaged: she can join again."""
    for document in documents.of(KIND).all():
        try:
            if document.id == seat_id:
                return _SEAT.read(SEAT_FILE.read(documents.read(document)), FILE)
        except SaveError:
            continue
    return None
