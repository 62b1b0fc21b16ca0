"""A guest's end of a live table: what her device keeps, and what it publishes after each tap."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from pyice.codec.schema import FILE, Layout, layout_of
from pyice.errors import SaveError
from pyice.share.live import Character, GuestState, Messages, Page, PrivateState, PublicState
from pyice.widgets.html import Child
from pyice.widgets.shell.live.connection import Status, ask
from pyice.widgets.shell.saving import SEAT_FILE
from pyice.widgets.shell.state import VISITING, AnyTable, Live, T

_NOTHING_ASKED, _NO_SEAT, _UNCONNECTED = GuestState(), PrivateState(), Status()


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


@dataclass(frozen=True)
class Visit(Live):
    """A seat, and what is known only while this tab is at it.

    Each game extends it, and its `guest_part` makes one with `visit_of(table)`.

    Attributes:
        id: What the seat is stored under. It is empty until the link has been read.
        relays: Those that the link names, until she has agreed to `join` through them.
        stored: The seat as last written, and `sent` its state as last published.
        connected: The link that the loader is connected with.
        code: What she and the referee compare before she is admitted.
        refusal: Why the last thing that she asked was refused, with any `words` that she had typed.
        is_over: Whether the invitation has been replaced without her.
    """

    own_character = "Make my own character"

    messages: Messages
    id: str = ""
    seat: Seat | None = None
    relays: tuple[str, ...] = ()
    stored: Seat | None = None
    sent: GuestState | None = None
    connected: str = ""
    status: Status = _UNCONNECTED
    code: str = ""
    shown: PublicState[Any] | None = None
    own: PrivateState = _NO_SEAT
    page: Page | None = None
    refusal: str = ""
    words: str = ""
    fault: str = ""
    is_over: bool = False

    @property
    def state(self) -> GuestState:
        return self.seat.state if self.seat else _NOTHING_ASKED

    def turn(self) -> tuple[str, bool]:
        """What is due, and whether she has something to do, or soon will."""
        return "", False

    def noticed(self, table: T, before: Visit) -> T:
        """Whatever more a game makes of a new state."""
        return table

    def character_view(self, table: AnyTable[Any], character: Character) -> Child:
        raise NotImplementedError

    def watching_view(self, table: AnyTable[Any], notices: Child) -> Child:
        raise NotImplementedError

    def seated_view(self, table: AnyTable[Any], notices: Child) -> Child:
        raise NotImplementedError

    def stopped(self, table: T) -> T:
        return replace(self.saved(table), live=None).doing(ask("stop", end="guest"))

    def synced(self, table: T) -> T:
        if table.screen not in VISITING:
            return self.stopped(table)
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
            table = table.doing(ask("send", text=self.messages.text(state), expectsAnswer=is_asking))
        return table if visit is self else replace(table, live=visit)

    def saved(self, table: T) -> T:
        if self.seat is self.stored or self.seat is None or self.relays:
            return table
        seats = table.store.of(table.seat_kind)
        known = [one for one in seats.all() if one.id == self.id]
        seats.write(
            SEAT_FILE.write(_layout(self.messages).write(self.seat, FILE)),
            self.id,
            known[0] if known else None,
        )
        return replace(table, live=replace(self, stored=self.seat))


def stored_seat(table: AnyTable[Any], messages: Messages, seat_id: str) -> Seat | None:
    """None too for one that is damaged: she can join again."""
    seats = table.store.of(table.seat_kind)
    for document in seats.all():
        try:
            if document.id == seat_id:
                return _layout(messages).read(SEAT_FILE.read(seats.read(document)), FILE)
        except SaveError:
            continue
    return None


@cache
def _layout(messages: Messages) -> Layout[Seat]:
    return layout_of(Seat, {"Character": messages.character, "GuestState": messages.guest})
