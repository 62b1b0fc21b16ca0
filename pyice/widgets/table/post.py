"""A conflict played by post, as a player sees it: she makes her choice and passes the link on."""

import json
from dataclasses import replace

from pyice.codec.data import Data
from pyice.dice import Dice
from pyice.errors import RuleError, SaveError
from pyice.share.table.post import Post, post_link
from pyice.widgets import controls as ui
from pyice.widgets import effects
from pyice.widgets.html import Child, Html, h
from pyice.widgets.ice.parts.aftermath import aftermath_view
from pyice.widgets.ice.parts.dice import legend_of, name, named_die
from pyice.widgets.ice.parts.moves import move_sentences
from pyice.widgets.ice.parts.put_back import draw_view, toggled
from pyice.widgets.table.conflict import seat_and_die, typed_words
from pyice.widgets.table.parts import dock, heading
from pyice.widgets.table.state import Handler, Table
from pyice.widgets.table.steps import hands, placing_step, queue, recap, speaking_step
from pyice.widgets.widget import Tap

# How far each game's links have got, as far as this device has seen.
_SEEN = "pyice:table/post/"


def as_player(table: Table) -> Table:
    post = _post(table)
    table = replace(table.showing("post"), say=f"A conflict from {post.game_name}. {_waiting(post)}")
    return table.doing(
        effects.set_fragment(post_link(post)), effects.read([_SEEN + post.game_id], "post-seen")
    )


def post_screen(table: Table) -> Child:
    post = _post(table)
    conflict, replied = post.conflict, bool(table.chosen("replied"))
    stale = "This link is stale: you have opened or made a later one. Use the last link in the thread."
    share = (ui.primary if replied else ui.button)(
        "Share your reply" if replied else "Share this", "share", "reply"
    )
    return [
        ui.hint(f"{post.game_name} · played by post"),
        bool(table.chosen("stale")) and ui.warning(stale),
        replied and h("p.table-news", "Nobody knows of your move until you post your reply."),
        _putting_back(table, post) if conflict.step == "put-back" else _rolled(table, post),
        ui.button("Go to my own games", "dismiss", class_="quiet"),
        dock(share) if replied or not post.awaited else None,
    ]


def _waiting(post: Post) -> str:
    return f"Waiting for {post.waiting_for}."


def _putting_back(table: Table, post: Post) -> Child:
    seats = post.conflict.conflictees
    mine = [seat for seat in post.players if table.chosen("seat") == str(seat) or len(post.players) == 1]
    choices = [ui.chip(seats[seat].name, "choose", f"seat={seat}", seat in mine) for seat in post.players]
    own = [
        h(
            "div.card.stack",
            draw_view(post.conflict, seat),
            seat not in post.settled and ui.primary("That is my choice", "settle", seat),
        )
        for seat in mine
    ]
    return [
        heading("Put back any dice?"),
        ui.hint(_waiting(post)),
        len(choices) > 1 and ui.chips("Which is your character?", choices),
        own,
        [_drawn(post, seat) for seat in range(len(seats)) if seat not in mine],
    ]


def _drawn(post: Post, seat: int) -> Html:
    one = post.conflict.conflictees[seat]
    decided = seat in post.settled
    dice = [named_die(kind, legend_of(one.who)) for kind in (one.kept if decided else one.drawn)]
    return h(
        "div.stack.tight", h("p", name(one.name), " will roll" if decided else " has"), h("div.draw", dice)
    )


def _rolled(table: Table, post: Post) -> Child:
    conflict = post.conflict
    said = any(post.said) and ui.disclosure("What has been said", recap(conflict, post.said), open_=True)
    waiting = hands(conflict) if conflict.step == "place-ice" else queue(table, conflict)
    if post.awaited and table.chosen("replied") not in ("", str(post.awaited[0])):
        # So that one tap too many does not make another player's move.
        mine = ui.button(f"I play {post.waiting_for} too", "choose", f"replied={post.awaited[0]}")
        return [heading(f"{post.waiting_for} is next"), waiting, said, mine]
    if post.awaited and conflict.step == "place-ice":
        return placing_step(conflict)
    if post.awaited:
        return [speaking_step(table, conflict, f"{post.game_id}-{post.number}-{len(post.said)}"), said]
    if conflict.step == "done":
        return [
            heading("The referee narrates next"),
            recap(conflict, post.said),
            aftermath_view(conflict, post.hidden),
        ]
    return [heading("It is the referee’s move"), waiting, said]


def _post(table: Table) -> Post:
    if table.post is None:
        raise RuleError("Open a link from your referee first.")
    return table.post


def _seen(table: Table, tap: Tap, dice: Dice) -> Table:
    post = _post(table)
    try:
        latest = list(Data(json.loads(tap.field(_SEEN + post.game_id)), SaveError, "").wholes())
    except (ValueError, SaveError):
        latest = []
    return table.choosing("stale", "on") if post.progress < latest else _remembered(table, post)


def _remembered(table: Table, post: Post) -> Table:
    if table.chosen("stale"):
        return table
    return table.doing(effects.store([(_SEEN + post.game_id, json.dumps(post.progress))]))


def _played(table: Table, post: Post, say: str) -> Table:
    """The address follows each move, so that a reload loses nothing."""
    return _remembered(replace(table, post=post, say=say), post).doing(effects.set_fragment(post_link(post)))


def _put_back(table: Table, tap: Tap, dice: Dice) -> Table:
    post = _post(table)
    seat, index = seat_and_die(post.conflict, tap)
    post = post.put_back(seat, tuple(toggled(post.conflict.conflictees[seat], index)))
    return _played(table, post, move_sentences(post.conflict, tap))


def _settle(table: Table, tap: Tap, dice: Dice) -> Table:
    return _played(
        table.choosing("replied", tap.value), _post(table).settle(tap.number), "Now share your reply."
    )


def _place_ice(table: Table, tap: Tap, dice: Dice) -> Table:
    seat = _post(table).conflict.placing or 0
    post = _post(table).place_ice(seat, tap.value, 0)
    return _played(table.choosing("replied", str(seat)), post, move_sentences(post.conflict, tap))


def _speak(table: Table, tap: Tap, dice: Dice) -> Table:
    post = _post(table).speak(tap.value, typed_words(tap))
    seat = post.conflict.order.statements[len(post.said) - 1].seat
    return _played(table.choosing("replied", str(seat)), post, move_sentences(post.conflict, tap))


HANDLERS: dict[str, Handler] = {"post-seen": _seen, "settle": _settle}
# On a player's screen the conflict's own buttons act on the link, not on any game.
MOVES: dict[str, Handler] = {"put-back": _put_back, "place-ice": _place_ice, "speak": _speak}
SCREENS = {"post": post_screen}
