"""What a move is, and what else a game must supply to have a log and an authority."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeAlias, TypeVar

from pyice.codec.schema import Either
from pyice.dice import Dice
from pyice.errors import RuleError

G = TypeVar("G")
# Dice that were seen and then undone, by whatever the game knows them by.
Held: TypeAlias = Mapping[Any, tuple[Any, ...]]
# An actor or an audience is one of these, or else a player's key.
REFEREE, ONLOOKER = "", " "


@dataclass(frozen=True)
class Move:
    """A game's move extends this with its fields. `verb` is stored, and `called` is what Undo calls it."""

    verb, called = "", ""
    # Whether it is logged along with the move that follows it, and so is undone with that.
    is_unasked = False
    # Whether a run of such moves that leaves the game as it was is no part of its story.
    is_tentative = False

    @classmethod
    def candidates(cls, game: Any) -> Sequence[Self]:
        """Each way in which somebody could make it now, without words or dice. See `seat.choices`."""
        return ()

    def apply(self, game: Any) -> Any:
        """The game after it. There is no chance in this: a logged move holds its own dice."""
        raise NotImplementedError

    def check_player(self, game: Any, actor: str) -> None:
        """Refuse unless this player may make it now. No player's move may carry dice."""
        raise RuleError("That move is the referee’s.")

    def stale_reason(self, later: "Move") -> str:
        """Why it cannot stand if `later` was taken without its maker's knowing. Empty if it can."""
        return "the game has moved on"

    def tell(self, before: Any, after: Any) -> list[Any]:
        """Its lines in the chronicle."""
        return []


@dataclass(frozen=True)
class Rules(Generic[G]):
    """One game's part in its log.

    Attributes:
        moves: The schema of its moves.
        resolve_dice: The moves to log for one that is asked for: as a rule itself, with its dice thrown.
        hold_undone_dice: The held dice once a move is undone, given the game before that move.
        release_dice: The same once it is taken.
        view_for: All of a game that a player or an onlooker may know.
    """

    moves: Either
    resolve_dice: Callable[[G, Move, Dice, Held], tuple[Move, ...]]
    hold_undone_dice: Callable[[Held, G, Move], Held]
    release_dice: Callable[[Held, G, Move], Held]
    view_for: Callable[[G, str], G]
