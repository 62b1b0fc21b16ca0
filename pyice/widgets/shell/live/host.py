"""The referee's taps at a live table, and what the loader tells her device."""

import json
from dataclasses import replace
from typing import Any

from pyice.codec.json_text import to_json
from pyice.errors import LinkError, PyiceError, RuleError, SaveError
from pyice.share.live import PrivateState
from pyice.widgets import effects
from pyice.widgets.html import Child
from pyice.widgets.on_demand import load_module
from pyice.widgets.shell.live.answering import check_claim, heard, read_for_guests
from pyice.widgets.shell.live.connection import HOLD_TAPS, ask, read_status
from pyice.widgets.shell.live.host_view import STOOD_DOWN, invite_view
from pyice.widgets.shell.live.hosting import Hosting
from pyice.widgets.shell.live.invitation import (
    FROM_BACKUP,
    KIND,
    TAKEN_OVER,
    Invitation,
    invitation_text,
    read_invitation,
    stored_invitation,
)
from pyice.widgets.shell.router import Screen
from pyice.widgets.shell.state import AnyTable, T
from pyice.widgets.widget import Tap, read_words


def invite_screen(table: AnyTable[Any]) -> Child:
    return invite_view(
        table,
        table.live if isinstance(table.live, Hosting) else load_module(table.host_module).hosting_of(table),
    )


def _hosting(table: AnyTable[Any], tap: Tap) -> Hosting:
    """As it stands or, in a tab that is not running it, as it was stored."""
    if isinstance(table.live, Hosting) and not table.live.is_elsewhere:
        return table.live
    document = stored_invitation(tap.store, table.game_id)
    fresh: Hosting = load_module(table.host_module).hosting_of(table)
    try:
        invitation = read_invitation(tap.store.read(document)) if document else None
    except SaveError as error:
        return replace(fresh, fault=f"{error} Invite the players again.")
    return replace(fresh, invitation=invitation, stored=invitation)


def invitation_of(table: AnyTable[Any], tap: Tap) -> Invitation:
    invitation = _hosting(table, tap).invitation
    if invitation is None:
        raise RuleError("Invite the players first.")
    return invitation


def _with(table: T, tap: Tap, invitation: Invitation, **changes: Any) -> T:
    return replace(table, live=replace(_hosting(table, tap), invitation=invitation, **changes))


def on_host_resume(table: T, tap: Tap) -> T:
    return replace(table, live=_hosting(table, tap)) if table.campaign and not table.is_away else table


def on_host_carried(table: T, tap: Tap) -> T:
    """A backup has brought a game's live table. One that is here stays, unless it is behind."""
    game_id, fields = json.loads(tap.value)
    document = stored_invitation(tap.store, game_id)
    try:
        carried = replace(read_invitation(to_json(fields)), elsewhere=FROM_BACKUP)
    except SaveError as error:
        return table.warning(f"The file’s live table is left out. {error}")
    try:
        ours = document and read_invitation(tap.store.read(document))
    except SaveError:
        ours = None
    if ours and (carried.term < ours.term or (carried.term == ours.term and not ours.elsewhere)):
        return table
    if game_id == table.game_id and not table.is_away:
        return _with(table, tap, carried)
    key, revision = (document.key, document.revision) if document else ("", "")
    return table.writing("write", KIND, key, revision, game_id, invitation_text(carried))


def on_take_over(table: T, tap: Tap) -> T:
    table = _with(table, tap, invitation_of(table, tap), is_taking_over=True)
    return replace(table, say="Taking over the live table.")


def on_invite(table: T, tap: Tap) -> T:
    hosting, table = _hosting(table, tap), table.showing("invite")
    if hosting.is_trying or (hosting.invitation and not tap.value):
        return replace(table, live=hosting).doing(effects.KEEP_FORM)
    relays = [word if "://" in word else f"wss://{word}" for word in read_words(tap.field("relays")[:5000])]
    return _trying(replace(table, live=hosting), tap, tuple(relays)).doing(effects.KEEP_FORM)


def _trying(table: T, tap: Tap, relays: tuple[str, ...]) -> T:
    hosting = _hosting(table, tap)
    key = hosting.invitation.key if hosting.invitation else ""
    table = replace(table, live=replace(hosting, is_trying=True, fault=""), say="Trying the relays.")
    return table.doing(ask("invite", key=key, relays=relays))


def on_host_event(table: T, tap: Tap) -> T:
    hosting, event = table.live, json.loads(tap.text)
    if not isinstance(hosting, Hosting):
        return table
    if tap.value == "invited":
        return _invited(table, hosting, event)
    if tap.value == "guest" and hosting.connected:
        return _heard(table, tap, hosting, event["id"], event["text"])
    if tap.value == "settings" and hosting.invitation:
        invitation = replace(
            hosting.invitation, relays=tuple(event["relays"]), term=event["term"], elsewhere=""
        )
        return replace(table, live=replace(hosting, invitation=invitation, is_taking_over=False))
    if tap.value == "elsewhere" and event.get("device") and hosting.invitation:
        invitation = replace(hosting.invitation, elsewhere=TAKEN_OVER)
        return replace(
            table, live=replace(hosting, invitation=invitation, is_taking_over=False), say=STOOD_DOWN
        )
    if tap.value == "replaced" and hosting.invitation:
        # Going on with it would let back in whoever it was replaced to keep out.
        table = replace(table.showing("invite"), live=replace(hosting, is_taking_over=False))
        return _trying(table, tap, hosting.invitation.own_relays).warning(
            "The invitation was replaced after this backup was made. Send the players this new one: "
            "they keep their seats."
        )
    changes: dict[str, dict[str, Any]] = {
        "links": {"links": tuple(event.get("links", ()))},
        "elsewhere": {"is_elsewhere": True},
        "fault": {"is_trying": False, "fault": event.get("message", "")},
    }
    changed = {"status": read_status(event)} if tap.value == "status" else changes.get(tap.value, {})
    return replace(table, live=replace(hosting, **changed), say=event.get("message", ""))


def _invited(table: T, hosting: Hosting, event: dict[str, Any]) -> T:
    """The old invitation's last state gives the new link to those who have a seat, and to nobody else."""
    old, fresh = (
        hosting.invitation,
        (event["key"], event["secret"], tuple(event["relays"]), tuple(event["own"])),
    )
    invitation = (
        Invitation(*fresh, True, old.guests, old.wishes, old.is_paused, old.term)
        if old
        else Invitation(*fresh)
    )
    if old and hosting.shown:
        own = {
            guest.id: hosting.messages.text(PrivateState(guest.seat, link=event["link"]))
            for guest in old.guests
            if guest.seat
        }
        table = table.doing(ask("end", shared=hosting.messages.text(hosting.shown), own=own))
    hosting = replace(hosting, invitation=invitation, is_trying=False, is_taking_over=False, links=())
    table = replace(table, live=hosting, say="The invitation is ready.")
    return table.telling("The invitation is replaced.") if old else table


def _heard(table: T, tap: Tap, hosting: Hosting, guest_id: str, text: str) -> T:
    try:
        state = hosting.messages.read(hosting.messages.guest, text)
    except LinkError:
        return table  # she can read what we send no better, and is told so there
    after = heard(table, tap.dice, hosting, guest_id, state)
    say = _remark(hosting, _hosting(after, tap))
    if after.campaign is not table.campaign:
        after = _hosting(after, tap).synced(after, tap.store)
        shown = _hosting(after, tap).shown
        # A move with nothing to tell carries the last news on, which she may have put away already.
        is_old = shown and hosting.shown and shown.news is hosting.shown.news
        news = [f"{text} {said}".strip() for text, said in shown.news] if shown and not is_old else []
        after = replace(after, news=table.news if is_old else tuple(news), latest=None)
        say = say or " ".join(news)
    return replace(
        after.doing(HOLD_TAPS) if say or hosting.step(after.game) != hosting.step(table.game) else after,
        say=say,
    )


def _remark(before: Hosting, after: Hosting) -> str:
    was, now = before.invitation, after.invitation
    if was and now and now.is_paused > was.is_paused:
        return "Someone has asked for a pause."
    if was and now and now.wishes != was.wishes:
        return "A player is asking for something."
    return "Someone asks to join." if len(after.join_requests) > len(before.join_requests) else ""


def on_host_read_on(table: T, tap: Tap) -> T:
    hosting = table.live
    return read_for_guests(table, hosting) if isinstance(hosting, Hosting) and hosting.readings else table


def on_admit(table: T, tap: Tap) -> T:
    hosting = _hosting(table, tap)
    asked = dict(hosting.join_requests).get(tap.value)
    if asked is None:
        raise RuleError("That phone is no longer asking.")
    seat = asked.who
    try:
        check_claim(table.game, asked)
        noted = hosting.noted(table, tap, asked)
        table = hosting.joined(noted, tap, asked.character) if asked.character else noted
        if asked.character:
            seat = hosting.joined_key(table)
    except PyiceError as error:
        return _answered(table, tap, str(error)).warning(str(error))
    invitation = invitation_of(table, tap)
    guests = [replace(guest, seat="") if guest.seat == seat else guest for guest in invitation.guests]
    invitation = replace(invitation, guests=tuple(guests)).with_guest(
        replace(invitation.guest(tap.value), seat=seat)
    )
    return replace(_answered(_with(table, tap, invitation), tap, ""), say="Admitted.")


def on_host_turn_away(table: T, tap: Tap) -> T:
    return _answered(table, tap, f"The {table.referee} has not let you in.")


def _answered(table: T, tap: Tap, refusal: str) -> T:
    guest_id = tap.value
    invitation, join_requests = invitation_of(table, tap), _hosting(table, tap).join_requests
    for asked in [asked for waiting, asked in join_requests if waiting == guest_id]:
        invitation = invitation.with_guest(invitation.guest(guest_id).answered(asked.token, refusal))
    return _with(
        table,
        tap,
        invitation,
        join_requests=tuple([waiting for waiting in join_requests if waiting[0] != guest_id]),
    )


def on_host_remove(table: T, tap: Tap) -> T:
    invitation = invitation_of(table, tap)
    table = _with(table, tap, invitation.with_guest(replace(invitation.guest(tap.value), seat="")))
    return table.telling("That phone can no longer move. To stop it watching too, replace the invitation.")


def on_host_open(table: T, tap: Tap) -> T:
    return _with(table, tap, replace(invitation_of(table, tap), is_open=bool(tap.value)))


def on_host_copy(table: T, tap: Tap) -> T:
    return table.doing(effects.copy(tap.value))


def on_host_go_on(table: T, tap: Tap) -> T:
    return _with(table, tap, replace(invitation_of(table, tap), is_paused=False))


def on_host_drop_wish(table: T, tap: Tap) -> T:
    invitation = invitation_of(table, tap)
    return _with(
        table,
        tap,
        replace(invitation, wishes=tuple([wish for wish in invitation.wishes if wish.name != tap.value])),
    )


SCREENS = {"invite": Screen(invite_screen)}
TAPS = {
    "invite": on_invite,
    "admit": on_admit,
    "take-over": on_take_over,
    "host-resume": on_host_resume,
    "host-turn-away": on_host_turn_away,
    "host-remove": on_host_remove,
    "host-open": on_host_open,
    "host-copy": on_host_copy,
    "host-go-on": on_host_go_on,
    "host-drop-wish": on_host_drop_wish,
}
EVENTS = {
    "invite": on_invite,
    "host-carried": on_host_carried,
    "host-resume": on_host_resume,
    "host-event": on_host_event,
    "host-read-on": on_host_read_on,
}
