"""The referee's taps at a live table, and what the loader tells her device."""

import json
from dataclasses import replace
from typing import Any

from pyice.errors import LinkError, PyiceError, RuleError, SaveError
from pyice.ice.table.cast_moves import joining
from pyice.ice.table.flow_moves import Award
from pyice.ice.table.story_moves import SetScene
from pyice.share.table.live import GUEST_STATE, OWN, SHOWN, Own, read_state, state_text
from pyice.widgets import effects
from pyice.widgets.html import Child
from pyice.widgets.table.live.answering import check_claim, heard, read_for_guests
from pyice.widgets.table.live.connection import HOLD_TAPS, ask, read_status
from pyice.widgets.table.live.host_view import invite_view
from pyice.widgets.table.live.hosting import Hosting
from pyice.widgets.table.live.invitation import Invitation, read_invitation, stored_invitation
from pyice.widgets.table.moves import take
from pyice.widgets.table.state import AWAY_FROM_GAME, Table
from pyice.widgets.widget import Effect, Tap, read_words

ON_DEMAND = True


def invite_screen(table: Table) -> Child:
    return invite_view(table, table.live if isinstance(table.live, Hosting) else None)


def _hosting(table: Table) -> Hosting:
    """As it stands or, in a tab that is not running it, as it was stored."""
    if isinstance(table.live, Hosting) and not table.live.is_elsewhere:
        return table.live
    document = stored_invitation(table.store, table.game_id)
    try:
        invitation = read_invitation(table.store, document) if document else None
    except SaveError as error:
        return Hosting(table.game_id, fault=f"{error} Invite the players again.")
    return Hosting(table.game_id, invitation, invitation)


def _invitation(table: Table) -> Invitation:
    invitation = _hosting(table).invitation
    if invitation is None:
        raise RuleError("Invite the players first.")
    return invitation


def _with(table: Table, invitation: Invitation, **changes: Any) -> Table:
    return replace(table, live=replace(_hosting(table), invitation=invitation, **changes))


def on_host_resume(table: Table, tap: Tap) -> Table:
    return (
        replace(table, live=_hosting(table))
        if table.campaign and table.screen not in AWAY_FROM_GAME
        else table
    )


def on_invite(table: Table, tap: Tap) -> Table:
    hosting, table = _hosting(table), table.showing("invite")
    if hosting.is_trying or (hosting.invitation and not tap.value):
        return replace(table, live=hosting)
    relays = [word if "://" in word else f"wss://{word}" for word in read_words(tap.field("relays")[:5000])]
    key = hosting.invitation.key if hosting.invitation else ""
    table = replace(table, live=replace(hosting, is_trying=True, fault=""), say="Trying the relays.")
    return table.doing(ask("invite", key=key, relays=relays), Effect("keep-typing"))


def on_host_event(table: Table, tap: Tap) -> Table:
    hosting, event = table.live, json.loads(tap.text)
    if not isinstance(hosting, Hosting):
        return table
    if tap.value == "invited":
        return _invited(table, hosting, event)
    if tap.value == "guest" and hosting.connected:
        return _heard(table, hosting, event["id"], event["text"])
    changes: dict[str, dict[str, Any]] = {
        "links": {"links": tuple(event.get("links", ()))},
        "elsewhere": {"is_elsewhere": True},
        "fault": {"is_trying": False, "fault": event.get("message", "")},
    }
    changed = {"status": read_status(event)} if tap.value == "status" else changes.get(tap.value, {})
    return replace(table, live=replace(hosting, **changed), say=event.get("message", ""))


def _invited(table: Table, hosting: Hosting, event: dict[str, Any]) -> Table:
    """The old invitation's last state gives the new link to those who have a seat, and to nobody else."""
    old, fresh = (
        hosting.invitation,
        (event["key"], event["secret"], tuple(event["relays"]), tuple(event["own"])),
    )
    invitation = (
        Invitation(*fresh, True, old.guests, old.wishes, old.is_paused) if old else Invitation(*fresh)
    )
    if old and hosting.shown:
        own = {
            guest.id: state_text(OWN, Own(guest.seat, link=event["link"]))
            for guest in old.guests
            if guest.seat
        }
        table = table.doing(ask("end", shared=state_text(SHOWN, hosting.shown), own=own))
    hosting = replace(hosting, invitation=invitation, is_trying=False, links=())
    return replace(table, live=hosting).telling(
        "The invitation is replaced." if old else "The invitation is ready."
    )


def _heard(table: Table, hosting: Hosting, guest_id: str, text: str) -> Table:
    try:
        state = read_state(GUEST_STATE, text)
    except LinkError:
        return table  # she can read what we send no better, and is told so there
    after = heard(table, hosting, guest_id, state)
    say = _remark(hosting, _hosting(after))
    if after.campaign is not table.campaign:
        after = _hosting(after).synced(after)
        shown = _hosting(after).shown
        after = replace(after, news=tuple([text for text, _ in shown.news]) if shown else (), latest=None)
        say = say or " ".join(after.news)
    return replace(after.doing(HOLD_TAPS) if say or _step(after) != _step(table) else after, say=say)


def _remark(before: Hosting, after: Hosting) -> str:
    was, now = before.invitation, after.invitation
    if was and now and now.is_paused > was.is_paused:
        return "Someone has asked for a pause."
    if was and now and now.wishes != was.wishes:
        return "A player is asking for something."
    return "Someone asks to join." if len(after.knocks) > len(before.knocks) else ""


def _step(table: Table) -> object:
    conflict = table.game.conflict
    return conflict and (conflict.spoken, conflict.hands)


def on_host_read_on(table: Table, tap: Tap) -> Table:
    hosting = table.live
    return read_for_guests(table, hosting) if isinstance(hosting, Hosting) and hosting.readings else table


def on_admit(table: Table, tap: Tap) -> Table:
    asked = dict(_hosting(table).knocks).get(tap.value)
    if asked is None:
        raise RuleError("That phone is no longer asking.")
    seat = asked.who
    try:
        check_claim(table.game, asked)
        if asked.character:
            table = take(
                table, joining(replace(asked.character, name=table.game.free_name(asked.character.name)))
            )
            seat = table.game.cast[-1].key
    except PyiceError as error:
        return _answered(table, tap.value, str(error)).warning(str(error))
    invitation = _invitation(table)
    guests = [replace(guest, seat="") if guest.seat == seat else guest for guest in invitation.guests]
    invitation = replace(invitation, guests=tuple(guests)).with_guest(
        replace(invitation.guest(tap.value), seat=seat)
    )
    return replace(_answered(_with(table, invitation), tap.value, ""), say="Admitted.")


def on_host_turn_away(table: Table, tap: Tap) -> Table:
    return _answered(table, tap.value, "The referee has not let you in.")


def _answered(table: Table, guest_id: str, refusal: str) -> Table:
    invitation, knocks = _invitation(table), _hosting(table).knocks
    for asked in [asked for one, asked in knocks if one == guest_id]:
        invitation = invitation.with_guest(invitation.guest(guest_id).answered(asked.token, refusal))
    return _with(table, invitation, knocks=tuple([knock for knock in knocks if knock[0] != guest_id]))


def on_host_remove(table: Table, tap: Tap) -> Table:
    invitation = _invitation(table)
    table = _with(table, invitation.with_guest(replace(invitation.guest(tap.value), seat="")))
    return table.telling("That phone can no longer move. To stop it watching too, replace the invitation.")


def on_host_open(table: Table, tap: Tap) -> Table:
    return _with(table, replace(_invitation(table), is_open=bool(tap.value)))


def on_host_copy(table: Table, tap: Tap) -> Table:
    return table.doing(effects.copy(tap.value))


def on_host_go_on(table: Table, tap: Tap) -> Table:
    return _with(table, replace(_invitation(table), is_paused=False))


def on_host_drop_wish(table: Table, tap: Tap) -> Table:
    invitation = _invitation(table)
    return _with(
        table, replace(invitation, wishes=tuple([one for one in invitation.wishes if one.name != tap.value]))
    )


def on_host_grant(table: Table, tap: Tap) -> Table:
    """A scene that has begun ends first, and the wish waits for that."""
    game, names = table.game, {member.key: member.name for member in table.game.cast}
    for wish in [one for one in _invitation(table).wishes if one.name == tap.value]:
        if wish.to:
            table = take(table, Award(names.get(wish.to, wish.to), wish.text, "evocative"))
        elif game.scene_has_begun:
            return table.showing("end-scene")
        else:
            table = take(
                table, SetScene(game.session, game.scene, asked_by=names.get(wish.by), opening=wish.text)
            )
    return on_host_drop_wish(table, tap)
