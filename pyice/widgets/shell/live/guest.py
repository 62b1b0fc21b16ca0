"""A guest's taps at someone else's table, and what the loader tells her device."""

import json
from dataclasses import replace
from typing import Any

from pyice.codec.json_text import digest
from pyice.errors import LimitError, PyiceError, RuleError
from pyice.play.move import Move
from pyice.share.live import (
    AWARD_WISH,
    CLAIM,
    GUEST_BYTES,
    MOST_ASKED,
    MOVE,
    PAUSE,
    SCENE_WISH,
    Ask,
    Messages,
    PrivateState,
)
from pyice.store.documents import new_id
from pyice.widgets import effects
from pyice.widgets.html import Child
from pyice.widgets.on_demand import load_module
from pyice.widgets.shell.live.connection import HOLD_TAPS, ask, guest_code, read_status
from pyice.widgets.shell.live.guest_view import visit_view
from pyice.widgets.shell.live.seat import Seat, Visit, stored_seat
from pyice.widgets.shell.state import AnyTable, Question, T
from pyice.widgets.widget import Effect, Tap

_GRANTED = {SCENE_WISH: "The referee has your scene.", AWARD_WISH: "The referee has your suggestion."}


def seat_screen(table: AnyTable[Any]) -> Child:
    return visit_view(table, table.live if isinstance(table.live, Visit) else _fresh(table))


def _fresh(table: AnyTable[Any]) -> Visit:
    visit: Visit = load_module(table.guest_part).visit_of(table)
    return visit


def invited(table: T, link: str) -> T:
    """The loader reads the link. Nothing is sent until she agrees."""
    visit = table.live
    if isinstance(visit, Visit) and visit.seat and visit.seat.link == link:
        return replace(table.showing("seat", visit.id), link=link)
    if table.screen != "seat" or visit:
        table = (visit.stopped(table) if visit else table).showing("games").showing("seat")
    return replace(table, live=_fresh(table), link=link).doing(ask("read", fragment=link))


def returned(table: T, seat_id: str) -> T:
    seat = stored_seat(table, _fresh(table).messages, seat_id)
    return (
        invited(table, seat.link)
        if seat
        else table.showing("games").warning("That seat cannot be opened. Ask for the link again.")
    )


def on_guest_return(table: T, tap: Tap) -> T:
    return returned(table, tap.value)


def on_guest_ask_forget(table: T, tap: Tap) -> T:
    text = "Forget this table, with this device’s seat and its copy of your character?"
    return replace(table, question=Question(text, "Forget it", tap=Tap("guest-forget", tap.value)), say=text)


def on_guest_forget(table: T, tap: Tap) -> T:
    for document in table.store.of(table.seat_kind).all():
        if document.id == tap.value:
            table.store.delete(document.key)
    return table.showing("games")


def on_guest_event(table: T, tap: Tap) -> T:
    visit, event = table.live, json.loads(tap.text)
    if not isinstance(visit, Visit):
        return table
    if tap.value == "read":
        return _read(table, visit.messages, event)
    if tap.value == "state":
        return _heard(table, visit, event)
    if tap.value == "status":
        return replace(table, live=replace(visit, status=read_status(event)))
    if tap.value == "id":
        return replace(table, live=replace(visit, code=guest_code(event["id"])))
    return replace(table, live=replace(visit, fault=event["message"]), say=event["message"])


def _read(table: T, messages: Messages, event: dict[str, Any]) -> T:
    seat_id, link = digest(f"{event['referee']} {event['canPlay']}"), event["fragment"]
    known = stored_seat(table, messages, seat_id)
    seat = known or Seat("A live table", "Not seated", event["key"], link, event["canPlay"])
    seat = seat if digest(link) in seat.retired or link == seat.link else _relinked(seat, link)
    visit = replace(
        _fresh(table), id=seat_id, seat=seat, relays=() if known else tuple(event["relays"]), stored=known
    )
    try:
        if seat.shared:
            visit = replace(
                visit,
                shown=messages.read(messages.shown, seat.shared),
                own=messages.read(messages.own, seat.own) if seat.own else PrivateState(),
            )
    except PyiceError:
        pass  # kept by another release, and about to be sent again
    return replace(table, live=visit, subject=seat_id, link=seat.link)


def _relinked(seat: Seat, link: str) -> Seat:
    return replace(seat, link=link, retired=(*seat.retired, digest(seat.link))[-20:])


def _heard(table: T, visit: Visit, event: dict[str, Any]) -> T:
    seat, messages = visit.seat, visit.messages
    if seat is None:
        return table
    try:
        shown = (
            visit.shown
            if event["shared"] == seat.shared and visit.shown
            else messages.read(messages.shown, event["shared"])
        )
        own = messages.read(messages.own, event["own"]) if event["own"] else PrivateState()
    except PyiceError as error:
        return replace(table, live=replace(visit, fault=str(error)))
    if event["final"]:
        seat = _relinked(seat, own.link) if own.link else seat
        return replace(table, live=replace(visit, seat=seat, is_over=not own.link), link=seat.link)
    after = _answered(replace(visit, shown=shown, own=own, fault=""))
    seat = after.seat or seat
    character = own.character or seat.character
    about = (
        f"You play {character.name}"
        if character and own.seat
        else "Not seated"
        if seat.can_play
        else "Watching"
    )
    kept = replace(seat, name=shown.game.name, about=about, shared=event["shared"], character=character)
    after = replace(after, seat=replace(kept, own=seat.own if own.page else event["own"] or ""))
    return after.noticed(_noticed(replace(table, live=after), visit, after), visit)


def _answered(visit: Visit) -> Visit:
    answers, state, page = dict(visit.own.answers), visit.state, visit.own.page
    for asked in state.asks:
        if answers.get(asked.token):
            visit = replace(
                visit, refusal=answers[asked.token], words=getattr(asked.move, "text", asked.text)
            )
    state = replace(state, asks=tuple([asked for asked in state.asks if asked.token not in answers]))
    if page and page.wanted == state.reading:
        visit, state = replace(visit, page=page), replace(state, reading=None)
    return replace(visit, seat=replace(visit.seat, state=state)) if visit.seat else visit


def _noticed(table: T, before: Visit, after: Visit) -> T:
    """Say what is new, and buzz when it is her turn."""
    was, (now, is_hers) = before.turn()[0], after.turn()
    done = [asked for asked in before.state.asks if asked not in after.state.asks]
    granted = [_GRANTED[one.kind] for one in done if one.kind in _GRANTED and not after.refusal]
    is_paused = after.shown and after.shown.is_paused and not (before.shown and before.shown.is_paused)
    said = [
        "Someone has asked for a pause." if is_paused else "",
        after.refusal if done else "",
        *granted,
        now if now != was else "",
    ]
    table = replace(table, say=" ".join([text for text in said if text]), news=tuple(granted))
    if before.own.seat and not after.own.seat:
        table = table.warning(
            f"The {table.referee} has taken this phone out of its seat. "
            "You can still watch, or ask for one again."
        )
    elif after.own.seat and not before.own.seat:
        table = replace(table, problem="")
    if now == was:
        return table
    table = table.doing(HOLD_TAPS, Effect("buzz")) if is_hers else table.doing(HOLD_TAPS)
    return (
        table.choosing("tab", "").doing(effects.reveal(".table"))
        if is_hers and table.screen == "seat"
        else table
    )


def joined(table: AnyTable[Any]) -> Visit:
    if not isinstance(table.live, Visit) or table.live.seat is None:
        raise RuleError(f"Open your {table.referee}’s link first.")
    return table.live


def asking(table: T, kind: str, **given: Any) -> T:
    """It stays in her state, and so in storage, until it is answered. A later claim replaces an earlier."""
    visit = joined(table)
    assert visit.seat is not None
    asks = [one for one in visit.state.asks if not one.kind == kind == CLAIM]
    if len(asks) >= MOST_ASKED or kind in [one.kind for one in asks]:
        raise RuleError(f"Wait for the {table.referee}’s device to answer what you have sent.")
    state = replace(visit.state, asks=(*asks, Ask(new_id(table.dice), kind, **given)))
    size = len(visit.messages.text(state).encode())
    if size > GUEST_BYTES:
        raise LimitError(
            f"That is {size} bytes, and a phone can send {GUEST_BYTES} at a time. Shorten it, or give it "
            f"to the {table.referee} in another way."
        )
    visit = replace(visit, seat=replace(visit.seat, state=state), refusal="", words="")
    return replace(table, live=visit, question=None, problem="", news=(), say="Sent.")


def asking_move(table: T, move: Move) -> T:
    shown = joined(table).shown
    return asking(table, MOVE, revision=shown.revision if shown else "", move=move)


def on_join(table: T, tap: Tap) -> T:
    return replace(table, live=replace(joined(table), relays=())).doing(effects.keep_storage())


def on_claim(table: T, tap: Tap) -> T:
    return asking(table, CLAIM, who=tap.value)


def on_pause(table: T, tap: Tap) -> T:
    return asking(table, PAUSE)


def on_read(table: T, tap: Tap) -> T:
    visit = joined(table)
    assert visit.seat is not None
    seat = replace(visit.seat, state=replace(visit.state, reading=tap.number))
    return replace(table, live=replace(visit, seat=seat)).choosing("tab", "chronicle")


def on_tab(table: T, tap: Tap) -> T:
    return table.choosing("tab", tap.value)
