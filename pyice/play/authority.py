"""The one way into a log: a request from an actor, at a revision. The one way out is a view."""

from collections.abc import Sequence
from dataclasses import dataclass

from pyice.codec.json_text import digest
from pyice.dice import Dice
from pyice.errors import RuleError
from pyice.play.log import Log, Logged
from pyice.play.move import REFEREE, G, Move, Rules


@dataclass(frozen=True)
class Request:
    """A move that someone asks for, having seen the game at `revision`. Make one with `request`.

    `after` has the ids of the requests that she had seen besides, and that this one follows from.
    """

    actor: str
    id: str
    revision: str
    move: Move
    after: tuple[str, ...] = ()


def request(rules: Rules[G], actor: str, revision: str, move: Move, seen: Sequence[Request] = ()) -> Request:
    """Its id comes from what it asks, so the same choice made twice, or on two devices, is one request."""
    after = tuple([one.id for one in seen if move.stale_reason(one.move)])
    asked = " ".join([revision, *after, Logged(move, actor).line(rules.moves)])
    return Request(actor, digest(asked, 10), revision, move, after)


def take(log: Log[G], asked: Request, dice: Dice) -> Log[G]:
    """The log with the move taken, or the same log if it had been. Raises `RuleError` with the reason."""
    start = log.position_of(asked.revision)
    if start is None:
        raise RuleError("It was made at a point that has been undone, or in another copy of the game.")
    missing = set(asked.after)
    for place in range(start, log.done):
        later = log.at(place)
        if later.request and later.request == asked.id:
            return log
        why = asked.move.stale_reason(later.move)
        if why and later.request not in asked.after:
            raise RuleError(f"It is stale: {why}.")
        missing.discard(later.request)
    if missing:
        raise RuleError("It follows from a move that has not been taken.")
    if asked.actor == REFEREE:
        return log.act(asked.move, dice)
    asked.move.check_player(log.game, asked.actor)
    return log.act(asked.move, dice, asked.actor, asked.id)


def take_now(log: Log[G], move: Move, dice: Dice, actor: str = REFEREE) -> Log[G]:
    """Take a move from someone who is looking at this very log."""
    return take(log, Request(actor, "", log.revision, move), dice)


def view_for(log: Log[G], audience: str) -> G:
    """All that one audience may know. Nothing else is ever shown or sent to it."""
    return log.game if audience == REFEREE else log.rules.view_for(log.game, audience)
