"""A guest's taps at someone else's table, and what the loader tells her device."""

import json
from dataclasses import replace
from typing import Any

from pyice.codec.json_text import digest
from pyice.errors import PyiceError, RuleError
from pyice.ice.table.conflict_moves import PutBack
from pyice.ice.table.fields import line
from pyice.ice.table.flow_moves import ChooseDie, LastWords, UseIce
from pyice.ice.table.game import Game, Member
from pyice.ice.table.stone import stone_warning
from pyice.play.move import Move
from pyice.share.table.live import (
    AWARD_WISH,
    CLAIM,
    MOST_ASKED,
    MOVE,
    OWN,
    PAUSE,
    SCENE_WISH,
    SHOWN,
    Ask,
    Own,
    read_state,
)
from pyice.store.documents import new_id
from pyice.widgets import effects
from pyice.widgets.conflict.announce import move_sentences
from pyice.widgets.conflict.controller import move_for
from pyice.widgets.html import Child
from pyice.widgets.table.live.connection import HOLD_TAPS, ask, guest_code, read_status
from pyice.widgets.table.live.guest_view import visit_view
from pyice.widgets.table.live.player_view import as_she_has_it, choice_key, turn_sentence
from pyice.widgets.table.live.seat import KIND, Seat, Visit, stored_seat
from pyice.widgets.table.state import Question, Table
from pyice.widgets.widget import Effect, Tap

ON_DEMAND = True
_GRANTED = {SCENE_WISH: "The referee has your scene.", AWARD_WISH: "The referee has your suggestion."}


def seat_screen(table: Table) -> Child:
    return visit_view(table, table.live if isinstance(table.live, Visit) else Visit())


def invited(table: Table, link: str) -> Table:
    """The loader reads the link. Nothing is sent until she agrees."""
    visit = table.live
    if isinstance(visit, Visit) and visit.seat and visit.seat.link == link:
        return replace(table.showing("seat", visit.id), link=link)
    table = _left(table) if table.screen != "seat" or visit else table
    return replace(table, live=Visit(), link=link).doing(ask("read", fragment=link))


def returned(table: Table, seat_id: str) -> Table:
    seat = stored_seat(table.store, seat_id)
    return (
        invited(table, seat.link)
        if seat
        else table.showing("games").warning("That seat cannot be opened. Ask for the link again.")
    )


def _left(table: Table) -> Table:
    """At the seat's screen, with any other end of a live table let go."""
    table = table.showing("games")
    return (table.live.synced(table.showing("present")) if table.live else table).showing("seat")


def on_guest_return(table: Table, tap: Tap) -> Table:
    return returned(table, tap.value)


def on_guest_forget(table: Table, tap: Tap) -> Table:
    if not tap.value.startswith("!"):
        text = "Forget this table, with this device’s seat and its copy of your character?"
        return replace(
            table, question=Question(text, "Forget it", tap=Tap("guest-forget", "!" + tap.value)), say=text
        )
    for document in table.store.of(KIND).all():
        if document.id == tap.value[1:]:
            table.store.delete(document.key)
    return table.showing("games")


def on_guest_event(table: Table, tap: Tap) -> Table:
    visit, event = table.live, json.loads(tap.text)
    if not isinstance(visit, Visit):
        return table
    if tap.value == "read":
        return _read(table, event)
    if tap.value == "state":
        return _heard(table, visit, event)
    if tap.value == "status":
        return replace(table, live=replace(visit, status=read_status(event)))
    if tap.value == "id":
        return replace(table, live=replace(visit, code=guest_code(event["id"])))
    return replace(table, live=replace(visit, fault=event["message"]), say=event["message"])


def _read(table: Table, event: dict[str, Any]) -> Table:
    seat_id, link = digest(f"{event['referee']} {event['canPlay']}"), event["fragment"]
    known = stored_seat(table.store, seat_id)
    seat = known or Seat("A live table", "Not seated", event["key"], link, event["canPlay"])
    seat = seat if digest(link) in seat.retired or link == seat.link else _relinked(seat, link)
    visit = Visit(seat_id, seat, () if known else tuple(event["relays"]), known)
    try:
        if seat.shared:
            visit = replace(
                visit,
                shown=read_state(SHOWN, seat.shared),
                own=read_state(OWN, seat.own) if seat.own else Own(),
            )
    except PyiceError:
        pass  # kept by another release, and about to be sent again
    return replace(table, live=visit, subject=seat_id, link=seat.link)


def _relinked(seat: Seat, link: str) -> Seat:
    return replace(seat, link=link, retired=(*seat.retired, digest(seat.link))[-20:])


def _heard(table: Table, visit: Visit, event: dict[str, Any]) -> Table:
    seat = visit.seat
    if seat is None:
        return table
    try:
        shown = (
            visit.shown
            if event["shared"] == seat.shared and visit.shown
            else read_state(SHOWN, event["shared"])
        )
        own = read_state(OWN, event["own"]) if event["own"] else Own()
    except PyiceError as error:
        return replace(table, live=replace(visit, fault=f"{error} Reload the page, and ask the referee to."))
    if event["final"]:
        seat = _relinked(seat, own.link) if own.link else seat
        return replace(table, live=replace(visit, seat=seat, is_over=not own.link), link=seat.link)
    after = _answered(replace(visit, shown=shown, own=own, fault=""))
    member, seat = after.member, after.seat or seat
    character = replace(member.character, history=own.history) if member else seat.character
    about = (
        f"You play {character.name}"
        if character and own.seat
        else "Not seated"
        if seat.can_play
        else "Watching"
    )
    kept = replace(seat, name=shown.game.name, about=about, shared=event["shared"], character=character)
    after = replace(after, seat=replace(kept, own=seat.own if own.page else event["own"] or ""))
    return _noticed(replace(table, live=after), visit, after)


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


def _noticed(table: Table, before: Visit, after: Visit) -> Table:
    """Say what is new, and buzz when it is her turn."""
    was, now = turn_sentence(before), turn_sentence(after)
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
            "The referee has taken this phone out of its seat. You can still watch, or ask for one again."
        )
    if now == was:
        return table
    table = table.doing(HOLD_TAPS, Effect("buzz")) if now.startswith("You") else table.doing(HOLD_TAPS)
    is_hers = now.startswith("You") and table.screen == "seat"
    return table.choosing("tab", "").doing(effects.reveal(".table")) if is_hers else table


def visit_of(table: Table) -> Visit:
    if not isinstance(table.live, Visit) or table.live.seat is None:
        raise RuleError("Open your referee’s link first.")
    return table.live


def _playing(table: Table) -> tuple[Game, Member]:
    visit = visit_of(table)
    if visit.shown is None or visit.member is None:
        raise RuleError("You have no seat at this table.")
    return visit.shown.game, visit.member


def asking(table: Table, kind: str, **given: Any) -> Table:
    """It stays in her state, and so in storage, until it is answered. A later claim replaces an earlier."""
    visit = visit_of(table)
    assert visit.seat is not None
    asks = [one for one in visit.state.asks if not one.kind == kind == CLAIM]
    if len(asks) >= MOST_ASKED or kind in [one.kind for one in asks]:
        raise RuleError("Wait for the referee’s device to answer what you have sent.")
    state = replace(visit.state, asks=(*asks, Ask(new_id(table.dice), kind, **given)))
    visit = replace(visit, seat=replace(visit.seat, state=state), refusal="", words="")
    return replace(table, live=visit, question=None, problem="", news=(), say="Sent.")


def _moving(table: Table, move: Move) -> Table:
    game, member = _playing(table)
    move.check_player(game, member.key)
    if not isinstance(move, UseIce):
        move.apply(game)  # what the rules refuse is refused at once
    shown = visit_of(table).shown
    return asking(table, MOVE, revision=shown.revision if shown else "", move=move)


def on_join(table: Table, tap: Tap) -> Table:
    return replace(table, live=replace(visit_of(table), relays=())).doing(
        effects.keep_storage(), Effect("has-game", ("yes",))
    )


def on_claim(table: Table, tap: Tap) -> Table:
    return asking(table, CLAIM, who=tap.value)


def on_put_back(table: Table, tap: Tap) -> Table:
    """Her choice stays on her phone until she settles it."""
    game, member = _playing(table)
    move = move_for(as_she_has_it(table, game, member), tap)
    assert isinstance(move, PutBack)
    move.check_player(game, member.key)
    said = move_sentences(move.apply(game).under_way(), tap)
    return replace(
        table.choosing(choice_key(game, member), ",".join(map(str, (-1, *move.indexes)))), say=said
    )


def on_settle(table: Table, tap: Tap) -> Table:
    game, member = _playing(table)
    seat = as_she_has_it(table, game, member).under_way().conflictees[game.seat_of(member.name)]
    return _moving(table, PutBack(member.name, seat.put_back))


def on_speak(table: Table, tap: Tap) -> Table:
    return _moving(table, move_for(_playing(table)[0], tap))


on_place_ice = on_speak


def on_choose_die(table: Table, tap: Tap) -> Table:
    return _moving(table, ChooseDie(_playing(table)[1].name, tap.value))


def on_use_ice(table: Table, tap: Tap) -> Table:
    game, member = _playing(table)
    move = UseIce(member.name, tap.numbers[0])
    warning = stone_warning(game, move)
    if warning and len(tap.numbers) == 1:
        return replace(
            table, question=Question(warning, "Go ahead", tap=Tap("use-ice", f"{move.shards}:1")), say=warning
        )
    return _moving(table, move)


def on_last_words(table: Table, tap: Tap) -> Table:
    return _moving(table, LastWords(_playing(table)[1].name, tap.field("text")))


def on_ask_scene(table: Table, tap: Tap) -> Table:
    return asking(table, SCENE_WISH, text=line(tap.field("text")))


def on_suggest(table: Table, tap: Tap) -> Table:
    word, _, key = tap.value.partition(" ")
    return asking(table, AWARD_WISH, who=key, text=word)


def on_pause(table: Table, tap: Tap) -> Table:
    return asking(table, PAUSE)


def on_read(table: Table, tap: Tap) -> Table:
    visit = visit_of(table)
    assert visit.seat is not None
    seat = replace(visit.seat, state=replace(visit.state, reading=tap.number))
    return replace(table, live=replace(visit, seat=seat)).choosing("tab", "chronicle")


def on_tab(table: Table, tap: Tap) -> Table:
    return table.choosing("tab", tap.value)
