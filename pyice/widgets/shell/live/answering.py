"""What the referee's device does with a guest's asks. Each is answered once, and only a seat may move."""

from dataclasses import replace
from typing import Any

from pyice.dice import Dice
from pyice.errors import PyiceError, RuleError
from pyice.play.authority import Request, request, take
from pyice.play.move import Rules
from pyice.share.live import CLAIM, MOVE, PAUSE, Ask, GuestState, Page, PrivateState
from pyice.store.log_file import check_room
from pyice.widgets import effects
from pyice.widgets.shell.excerpts import page_length, read_on
from pyice.widgets.shell.live.hosting import Hosting
from pyice.widgets.shell.live.invitation import Invitation
from pyice.widgets.shell.state import Excerpt, T

_MOST_WAITING = 8
# Of each player's, so that nobody can fill the referee's screen.
_MOST_WISHES = 5
_PAGE_BYTES = 80_000


def heard(table: T, dice: Dice, hosting: Hosting, guest_id: str, state: GuestState) -> T:
    invitation = hosting.invitation
    assert invitation is not None
    join_requests = [waiting for waiting in hosting.join_requests if waiting[0] != guest_id]
    for asked in state.asks:
        guest = invitation.guest(guest_id)
        if len(asked.token) > 32 or asked.token in [token for token, _ in guest.answers]:
            continue
        try:
            if asked.kind == CLAIM:
                check_claim(table.game, asked)
                if len(join_requests) >= _MOST_WAITING:
                    raise RuleError("Too many people are waiting. Ask again in a moment.")
                join_requests = [
                    *[waiting for waiting in join_requests if waiting[0] != guest_id],
                    (guest_id, asked),
                ]
                continue
            table, invitation = _done(table, dice, hosting, invitation, guest.seat, asked, state)
            refusal = ""
        except PyiceError as error:
            refusal = str(error)
        invitation = invitation.with_guest(guest.answered(asked.token, refusal))
    away = [other for other in hosting.away if other != guest_id] + ([guest_id] if state.is_away else [])
    hosting = replace(hosting, invitation=invitation, join_requests=tuple(join_requests), away=tuple(away))
    return _reading(table, hosting, guest_id, state.reading if invitation.guest(guest_id).seat else None)


def check_claim(game: Any, asked: Ask) -> None:
    if asked.character is None and asked.who not in [member.key for member in game.players]:
        raise RuleError("That character cannot be claimed.")


def _done(
    table: T, dice: Dice, hosting: Hosting, invitation: Invitation, seat: str, asked: Ask, state: GuestState
) -> tuple[T, Invitation]:
    if seat not in dict(hosting.characters(table.game)):
        raise RuleError("You have no seat at this table.")
    if asked.kind == MOVE and asked.move:
        campaign = take(table.open, _request(table.open.rules, seat, asked, state), dice)
        check_room(table.log_format, table.game_id, campaign)
        return replace(table, campaign=campaign, is_back=False), invitation
    if asked.kind == PAUSE:
        return table, replace(invitation, is_paused=True)
    wish = hosting.wish(table.game, seat, asked)
    others = [other for other in invitation.wishes if other.name != wish.name]
    if [other.by for other in others].count(seat) >= _MOST_WISHES:
        raise RuleError(f"The {table.referee} has yet to answer your last {_MOST_WISHES} suggestions.")
    return table, replace(invitation, wishes=(*others, wish))


def _request(rules: Rules[Any], seat: str, asked: Ask, state: GuestState) -> Request:
    """She need not wait for an answer between moves, so each follows from those that she sent before it."""
    made: list[Request] = []
    for earlier in state.asks[: state.asks.index(asked) + 1]:
        made += [request(rules, seat, earlier.revision, earlier.move, made)] if earlier.move else []
    return made[-1]


def _reading(table: T, hosting: Hosting, guest_id: str, wanted: int | None) -> T:
    """A page is sent with each state until she says that she has it."""
    pages = tuple(
        [(guest, page) for guest, page in hosting.pages if guest != guest_id or page.wanted == wanted]
    )
    readings = tuple(
        [reading for reading in hosting.readings if reading[0] != guest_id or reading[1] == wanted]
    )
    if wanted is not None and guest_id not in [guest for guest, _ in pages] + [
        guest for guest, _, _ in readings
    ]:
        excerpt = _excerpt(table, hosting, wanted, page_length(table.open))
        readings, table = (*readings, (guest_id, wanted, excerpt)), table.doing(effects.later("host-read-on"))
    # Letting a page go is not worth an event of its own, unless another waits for its room.
    is_let_go = wanted is None and not hosting.is_crowded
    own = [
        (guest, replace(hers, page=None) if guest == guest_id and is_let_go else hers)
        for guest, hers in hosting.own
    ]
    return replace(table, live=replace(hosting, pages=pages, readings=readings, own=tuple(own)))


def _excerpt(table: T, hosting: Hosting, wanted: int, length: int) -> Excerpt:
    if wanted >= -1:
        return hosting.excerpt(table.open, None if wanted < 0 else wanted, length)
    length = min(length, -1 - wanted)
    return hosting.excerpt(table.open, -1 - wanted - length, length)


def read_for_guests(table: T, hosting: Hosting) -> T:
    """One slice more of the first part of the chronicle that is waited for."""
    (guest_id, wanted, excerpt), rest = hosting.readings[0], hosting.readings[1:]
    try:
        excerpt = read_on(excerpt)
    except PyiceError:
        excerpt = replace(excerpt, steps=None)  # she gets as much as could be read
    start, stop = excerpt.start, excerpt.stop
    earlier, later = -1 - start if start else None, stop if stop < table.open.done else None
    page = Page(wanted, tuple(excerpt.scenes), earlier, later)
    size = 0 if excerpt.steps else len(hosting.messages.text(PrivateState(page=page)).encode())
    if size > _PAGE_BYTES and stop - start > 1:
        # A short move can tell a long text, so only a page that has been read can be measured.
        excerpt = _excerpt(table, hosting, wanted, max(1, (stop - start) * _PAGE_BYTES // size * 3 // 4))
    if excerpt.steps:
        hosting = replace(hosting, readings=((guest_id, wanted, excerpt), *rest))
    else:
        hosting = replace(hosting, readings=rest, pages=(*hosting.pages, (guest_id, page)))
    table = replace(table, live=hosting)
    return table.doing(effects.later("host-read-on")) if hosting.readings else table
