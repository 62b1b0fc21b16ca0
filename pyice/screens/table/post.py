"""A conflict played by post, as a player sees it: she makes her move and passes the link on."""

from dataclasses import replace

from pyice.errors import RuleError
from pyice.ice.table.conflict_moves import PutBack
from pyice.ice.table.conflicts import as_it_stands
from pyice.ice.table.game import Member
from pyice.play.move import Move
from pyice.screens.ice.board.announce import move_sentences
from pyice.screens.ice.board.controller import move_for
from pyice.screens.ice.board.declaring import declaring_view
from pyice.screens.ice.board.witnessing import comparing_view
from pyice.screens.ice.parts.aftermath import aftermath_view
from pyice.screens.ice.parts.dice import name
from pyice.screens.ice.parts.leaves import leaves_view
from pyice.screens.ice.parts.put_back import draw_view
from pyice.screens.table.own_replies import keep_reply, reply_to
from pyice.screens.table.parts import character_view
from pyice.screens.table.state import Reply, Table
from pyice.screens.table.steps import (
    drawn_dice,
    hands,
    placing_step,
    queue,
    recap,
    speaking_step,
    stakes_view,
)
from pyice.share.table.post import Post
from pyice.share.table.post_reports import orders_stopped
from pyice.text import listed
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell.parts import dock, heading, words
from pyice.widgets.shell.router import Handler, Screen
from pyice.widgets.widget import Tap

ON_DEMAND = True


def _fragment(table: Table) -> str:
    return _reply(table).post.link


def as_player(table: Table, tap: Tap, post: Post) -> Table:
    reply, is_stale = reply_to(tap.store, post)
    table = _played(
        table.showing("post"), tap, reply, f"A conflict from {post.view.name}. {_waiting(reply.post)}"
    )
    stale = "This link is stale: you have opened a later one. Use the last link in the thread."
    return table.warning(stale) if is_stale else table


def post_screen(table: Table) -> Child:
    reply = _reply(table)
    post, conflict = reply.post, reply.post.game.under_way()
    has_moved = bool(post.requests) and post.requests[-1].id in reply.mine
    replied = has_moved and not reply.choosing
    share = (
        ui.primary("Share your reply", "share", "reply")
        if replied
        else ui.button("Share this", "share", "reply")
    )
    # With no storage, a reload forgets which of the link's moves are hers.
    may_be_hers = replied or (bool(table.library.trouble and post.requests) and not reply.choosing)
    undo = has_moved and ui.quiet("Undo", "undo", data_repeats=True)
    return [
        ui.setting(ui.hint(f"{post.view.name} · played by post"), undo),
        stakes_view(post.game),
        replied and h("p.table-news", "Nobody knows of your move until you post your reply."),
        _putting_back(reply) if conflict.step == "put-back" else [_rolled(table, reply), _character(reply)],
        comparing_view(conflict, post.game.witness, post.hidden),
        ui.quiet("Go to my own games", "show", "play"),
        dock(share) if may_be_hers or not (post.awaited or reply.choosing) else None,
    ]


def _waiting(post: Post) -> str:
    return f"Waiting for {post.waiting_for}." if post.outcome is None else "It is over."


def _mine(reply: Reply) -> Member | None:
    """The character whose dice she is choosing."""
    players = reply.post.players
    chosen = [one for key in reply.plays for one in players if one.key == key]
    return chosen[-1] if chosen else players[0] if len(players) == 1 else None


def _character(reply: Reply) -> Child:
    """Her own character, or the question of which that is."""
    post = reply.post
    own = [one for one in post.players if one.key in reply.plays or len(post.players) == 1]
    if not own:
        choices = [ui.chip(one.name, "play-as", one.key) for one in post.players]
        return bool(choices) and ui.chips("Which is your character?", choices)
    if post.outcome is not None or post.game.under_way().step == "done":
        return ui.hint("You play ", listed([one.name for one in own]), ".")  # the sacks are on show already
    return [
        h("div.card.stack.tight", h("p", "You play ", name(one.name)), character_view(one.character))
        for one in own
    ]


def _putting_back(reply: Reply) -> Child:
    post, mine = reply.post, _mine(reply)
    choices = [ui.chip(one.name, "play-as", one.key, one is mine) for one in post.players]
    has_chosen = any(one.id in reply.mine and mine and one.actor == mine.key for one in post.requests)
    own = mine is not None and h(
        "div.card.stack",
        draw_view(as_it_stands(post.game), post.game.seat_of(mine.name)),
        declaring_view(post.game, post.game.seat_of(mine.name)),
        (reply.choosing or not has_chosen) and ui.primary("That is my choice", "settle"),
    )
    return [
        heading("Put back any dice?"),
        len(choices) > 1 and ui.chips("Which is your character?", choices),
        own,
        # Below her dice, which would otherwise move at her first tap.
        not reply.choosing and ui.hint(_waiting(post), " ", " ".join(orders_stopped(post.game))),
        [_drawn(post, seat) for seat, one in enumerate(post.seats) if one is not mine],
    ]


def _drawn(post: Post, seat: int) -> Html:
    leaves = post.seats[seat].role == "player" and leaves_view(as_it_stands(post.game), seat)
    return drawn_dice(post.game, post.game.under_way().conflictees[seat], leaves)


def _rolled(table: Table, reply: Reply) -> Child:
    post, game = reply.post, reply.post.game
    conflict = game.under_way()
    if post.outcome is not None:
        after = aftermath_view(as_it_stands(game), post.hidden)
        return [heading("The conflict is over"), words(post.outcome), recap(game), after]
    waiting = hands(conflict) if conflict.step == "place-ice" else queue(table, game)
    if post.awaited and reply.plays and post.awaited[0].key not in reply.plays:
        # So that one tap too many does not make another player's move.
        mine = ui.button(f"I play {post.waiting_for} too", "play-as", post.awaited[0].key)
        return [heading(f"{post.waiting_for} is next"), waiting, mine]
    if post.awaited and conflict.step == "place-ice":
        return placing_step(conflict)
    if post.awaited:
        return speaking_step(table, game, f"{post.game_id}-{game.conflicts}-{len(game.said)}")
    if conflict.step == "done":
        after = aftermath_view(as_it_stands(game), post.hidden)
        return [heading("The referee narrates next"), recap(game), after]
    return [heading("It is the referee’s move"), waiting]


def _reply(table: Table) -> Reply:
    if table.reply is None:
        raise RuleError("Open a link from your referee first.")
    return table.reply


def _played(table: Table, tap: Tap, reply: Reply, say: str) -> Table:
    keep_reply(tap.store, reply)
    return replace(table, reply=reply, say=say, problem="")


def _asked(reply: Reply, move: Move, choosing: bool) -> Reply:
    """With one more request, which takes the place of a put-back that she was still choosing."""
    post = reply.post
    actor = _mine(reply) if isinstance(move, PutBack) else post.awaited[0] if post.awaited else None
    if actor is None:
        raise RuleError("That move is not yours.")
    post = (replace(post, requests=post.requests[:-1]) if reply.choosing else post).asking((actor.key, move))
    mine = [one.id for one in post.requests if one.id in reply.mine or one is post.requests[-1]]
    return Reply(post, tuple(mine), _playing(reply, actor.key), choosing)


def _playing(reply: Reply, key: str) -> tuple[str, ...]:
    return (*[one for one in reply.plays if one != key], key)


def _move(table: Table, tap: Tap) -> Table:
    reply = _asked(
        _reply(table), move_for(_reply(table).post.game, tap), tap.name in ("put-back", "declare-ice")
    )
    return _played(table, tap, reply, move_sentences(as_it_stands(reply.post.game), tap, reply.post.hidden))


def on_settle(table: Table, tap: Tap) -> Table:
    reply = _reply(table)
    game, mine = reply.post.game, _mine(reply)
    seat = game.under_way().conflictees[game.seat_of(mine.name) if mine else 0]
    move = PutBack(seat.name, seat.put_back, dict(game.declared).get(seat.name, ""))
    return _played(table, tap, _asked(reply, move, False), "Now share your reply.")


def on_play_as(table: Table, tap: Tap) -> Table:
    reply = _reply(table)
    if reply.choosing and tap.value not in reply.plays[-1:]:
        reply = _undone(reply)  # she had tapped the wrong character's dice
    # Choosing a character at the draw says who she is. Later it adds one more.
    is_first = not reply.mine and reply.post.game.under_way().step == "put-back"
    plays = (tap.value,) if is_first else _playing(reply, tap.value)
    return _played(table, tap, replace(reply, plays=plays), "")


def _undone(reply: Reply) -> Reply:
    requests = reply.post.requests
    if not requests or requests[-1].id not in reply.mine:
        raise RuleError("There is nothing of yours to undo.")
    mine = tuple([one for one in reply.mine if one != requests[-1].id])
    return Reply(replace(reply.post, requests=requests[:-1]), mine, reply.plays)


# On a player's screen the conflict's own buttons act on the link, not on any game.
_MOVES: dict[str, Handler] = {
    **dict.fromkeys(("put-back", "declare-ice", "place-ice", "speak"), _move),
    "undo": lambda table, tap: _played(table, tap, _undone(_reply(table)), "Undone."),
}


SCREENS = {
    "post": Screen(post_screen, lambda table: table.reply, taps=_MOVES, fragment=_fragment, is_apart=True)
}
TAPS = {"settle": on_settle, "play-as": on_play_as}
