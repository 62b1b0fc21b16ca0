"""A guest's end of a live table: what her device keeps, and what it publishes after each tap."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from pyice.codec.schema import FILE, Layout, layout_of
from pyice.errors import LimitError, RuleError, SaveError
from pyice.play.move import ONLOOKER, Move
from pyice.play.seat import BY_RELAY, Seat
from pyice.share.live import (
    CLAIM,
    GUEST_BYTES,
    MOST_ASKED,
    MOVE,
    Ask,
    Character,
    GuestState,
    Messages,
    Page,
    PrivateState,
    PublicState,
)
from pyice.store.documents import Documents, new_id
from pyice.widgets.html import Child
from pyice.widgets.shell.live.connection import Status, ask
from pyice.widgets.shell.saving import SEAT_FILE
from pyice.widgets.shell.state import AnyTable, T, Visit
from pyice.widgets.widget import Tap

_NOTHING_ASKED, _NO_SEAT, _UNCONNECTED = GuestState(), PrivateState(), Status()


@dataclass(frozen=True)
class StoredSeat:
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
class GuestSession(Visit):
    """A seat, and what is known only while this tab is at it.

    Each game extends it, and its `guest_module` makes one with `new_session(table)`.

    Attributes:
        id: What the seat is stored under. It is empty until the link has been read.
        kept: What lasts of it.
        relays: Those that the link names, until she has agreed to `join` through them.
        added: Those that the table has since moved to.
        stored: The seat as last written, and `sent` its state as last published.
        connected: The link that the loader is connected with.
        for_away: Her link and her asks, as last left for the site's other pages.
        code: What she and the referee compare before she is admitted.
        refusal: Why the last thing that she asked was refused.
        is_over: Whether the invitation has been replaced without her.
    """

    # What a game that is `given_back` is without, in a sentence.
    missing = ""

    messages: Messages
    id: str = ""
    kept: StoredSeat | None = None
    relays: tuple[str, ...] = ()
    added: tuple[str, ...] = ()
    stored: StoredSeat | None = None
    sent: GuestState | None = None
    connected: str = ""
    for_away: tuple[str, tuple[Ask, ...]] | None = None
    status: Status = _UNCONNECTED
    code: str = ""
    shown: PublicState[Any] | None = None
    own: PrivateState = _NO_SEAT
    page: Page | None = None
    refusal: str = ""
    fault: str = ""
    is_over: bool = False

    @property
    def state(self) -> GuestState:
        return self.kept.state if self.kept else _NOTHING_ASKED

    def turn(self) -> tuple[str, bool]:
        """What is due, and whether she has something to do, or soon will."""
        return "", False

    def noticed(self, table: T, before: GuestSession) -> T:
        """Whatever more a game makes of a new state."""
        return table

    def choices_view(self, members: list[Any], shown: PublicState[Any]) -> Child:
        """Whom she can ask to be: one of these `members`, or somebody new."""
        raise NotImplementedError

    def character_view(self, table: AnyTable[Any], character: Character) -> Child:
        raise NotImplementedError

    def watching_view(self, table: AnyTable[Any], notices: Child) -> Child:
        raise NotImplementedError

    def seated_view(self, table: T, notices: Child, view: Callable[[T], Child]) -> Child:
        raise NotImplementedError

    def given_back(self, own: Character) -> list[Move]:
        """The first moves of a game that goes on from what this device holds, with her `own` character."""
        raise NotImplementedError

    def known(self) -> Any:
        """The game as she is shown it."""
        assert self.shown is not None
        return self.shown.game

    def module(self, table: AnyTable[Any]) -> str:
        return table.guest_module

    def seat(self) -> Seat[Any]:
        if self.shown is None:
            raise RuleError("The game has yet to arrive.")
        sent = tuple([asked.move for asked in self.state.asks if asked.move])
        return Seat(self.known(), self.own.seat or ONLOOKER, BY_RELAY, sent)

    def position(self) -> int:
        moves = [asked for asked in self.state.asks if asked.move]
        return int(self.shown.revision.partition("-")[0]) + len(moves) if self.shown else 0

    def last_token(self) -> str:
        return self.state.asks[-1].token if self.state.asks else ""

    def submit(self, table: T, tap: Tap, move: Move) -> T:
        """What the rules refuse is refused at once. The dice of that trial are never shown."""
        seat = table.seat
        if not (self.shown and self.own.seat):
            raise RuleError("You have no seat at this table.")
        move.check_player(seat.game, seat.actor)
        table.log_format.rules.resolve_dice(seat.game, move, tap.dice, {})[-1].apply(seat.game)
        return self.asking(table, tap, MOVE, revision=self.shown.revision, move=move)

    def asking(self, table: T, tap: Tap, kind: str, **given: Any) -> T:
        """It stays in her state, and so in storage, until it is answered. A new claim replaces the last."""
        assert self.kept is not None
        asks = [asked for asked in self.state.asks if not asked.kind == kind == CLAIM]
        # A roll cannot show until it is answered, so the same again is an impatient tap.
        is_again = (kind, given.get("move")) in [(asked.kind, asked.move) for asked in asks]
        if len(asks) >= MOST_ASKED or is_again:
            raise RuleError(f"Wait for the {table.referee}’s device to answer what you have sent.")
        state = replace(self.state, asks=(*asks, Ask(new_id(tap.dice), kind, **given)))
        size = len(self.messages.text(state).encode())
        if size > GUEST_BYTES:
            raise LimitError(
                f"That is {size} bytes, and a phone can send {GUEST_BYTES} at a time. Shorten it, or give it "
                f"to the {table.referee} in another way."
            )
        visit = replace(self, kept=replace(self.kept, state=state), refusal="")
        return replace(table, visit=visit, question=None, problem="", news=(), say="Sent.")

    def fragment(self, table: AnyTable[Any]) -> str:
        return table.link

    def left(self, table: T, store: Documents) -> T:
        self.saved(table, store)
        return table.doing(ask("stop", end="guest"), ask("keep"))

    def synced(self, table: T) -> T:
        seat, visit = self.kept, self
        if seat is None or self.relays:
            return table
        if seat.link != self.connected:
            visit = replace(self, connected=seat.link, status=_UNCONNECTED, sent=None, is_over=False)
            table = table.doing(ask("join", key=seat.key, fragment=seat.link))
        state, sent = seat.state, visit.sent or _NOTHING_ASKED
        is_asking = any(asked not in sent.asks for asked in state.asks) or state.reading not in (
            None,
            sent.reading,
        )
        # That an ask has been answered is not worth an event, but it is that a page need no longer be sent.
        is_back = visit.sent is None and self.own.due is not None
        if is_asking or is_back or state.reading != sent.reading:
            visit = replace(visit, sent=state)
            table = table.doing(ask("send", text=self.messages.text(state), expectsAnswer=is_asking))
        for_away = (seat.link, state.asks) if self.own.seat and not visit.is_over else None
        if for_away != self.for_away:
            text = self.messages.text(GuestState(state.asks, is_away=True))
            left = (
                {"key": seat.key, "fragment": seat.link, "page": table.page, "text": text} if for_away else {}
            )
            visit, table = replace(visit, for_away=for_away), table.doing(ask("keep", **left))
        return table if visit is self else replace(table, visit=visit)

    def saved(self, table: T, store: Documents) -> T:
        if self.kept is self.stored or self.kept is None or self.relays:
            return table
        seats = store.of(table.seat_kind)
        known = [document for document in seats.all() if document.id == self.id]
        seats.write(
            SEAT_FILE.write(_layout(self.messages).write(self.kept, FILE)),
            self.id,
            known[0] if known else None,
        )
        return replace(table, visit=replace(self, stored=self.kept))


def stored_seat(
    table: AnyTable[Any], store: Documents, messages: Messages, seat_id: str
) -> StoredSeat | None:
    """None too for one that is damaged: she can join again."""
    seats = store.of(table.seat_kind)
    for document in seats.all():
        try:
            if document.id == seat_id:
                return _layout(messages).read(SEAT_FILE.read(seats.read(document)), FILE)
        except SaveError:
            continue
    return None


@cache
def _layout(messages: Messages) -> Layout[StoredSeat]:
    return layout_of(StoredSeat, {"Character": messages.character, "GuestState": messages.guest})
