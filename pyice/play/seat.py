"""A seat at a game: who sits there, what she knows, and what she may do now."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from pyice.errors import PyiceError, RuleError
from pyice.play.move import ONLOOKER, REFEREE, G, Move

M = TypeVar("M", bound=Move)
# How a seat's moves reach the authority: on this device, in a link that she posts, or through a relay.
LOCAL, BY_LINK, BY_RELAY = "local", "link", "relay"


@dataclass(frozen=True)
class Seat(Generic[G]):
    """The referee, a player by post, a live guest and the big screen differ only in `actor` and `carrier`.

    Attributes:
        view: The game as the authority last showed it to her.
        sent: Her moves that the authority has yet to answer.
        pending: Choices that she has not made final, and that only this device knows.
    """

    view: G
    actor: str = REFEREE
    carrier: str = LOCAL
    sent: tuple[Move, ...] = ()
    pending: tuple[Move, ...] = ()

    @cached_property
    def game(self) -> G:
        """The view with her own taps in it, so that they show at once."""
        game = self.view
        for move in (*self.sent, *self.pending):
            try:
                game = move.apply(game)
            except PyiceError:
                continue  # it waits for the authority's dice, or the game has left it behind
        return game

    def may(self, kind: type[M]) -> list[M]:
        """Her choices of one kind of move. A screen offers exactly these."""
        return choices(self.game, self.actor, [kind])


def choices(game: object, actor: str, kinds: Sequence[type[M]]) -> list[M]:
    """What an actor may do now. The check is the authority's own, so the two cannot disagree."""
    if actor == ONLOOKER:
        return []
    moves = [move for kind in kinds for move in kind.candidates(game)]
    return moves if actor == REFEREE else [move for move in moves if _is_hers(game, actor, move)]


def _is_hers(game: object, actor: str, move: Move) -> bool:
    try:
        move.check_player(game, actor)
    except RuleError:
        return False
    return True
