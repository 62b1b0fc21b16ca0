"""What the roller holds, and how that is stored."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from pyice.codec.schema import Shape, layout_of
from pyice.ice.cast import Character, Mook
from pyice.ice.conflict import Conflict
from pyice.ice.table.conflict_moves import Narrate
from pyice.ice.table.conflicts import as_it_stands
from pyice.ice.table.game import Game, LineUp, Member
from pyice.ice.witness import UNWITNESSED, Witness
from pyice.play.move import Held
from pyice.play.seat import Seat
from pyice.screens.ice.parts.hand_editor import Rolled
from pyice.screens.ice.roller.seating import Seating
from pyice.share.ice.links import CHARACTER_LAYOUT, OPTIONS, WHO, hands_data, read_hands
from pyice.share.table.snapshot import GAME, HELD
from pyice.store.record_file import RecordFile
from pyice.text import fold

# Links rely on this order: add only at the end.
CAPTIONS = EXAMPLE, TYPED, LAST = ("A worked example", "Your dice", "The last conflict")


@dataclass(frozen=True)
class Roller:
    """The seating, and a game of just one conflict if one is under way.

    Attributes:
        shown: What stands below the set-up, as `caption`.
        received: A character who came by link.
        skipped: In what earlier releases stored, that the narration has begun.
        number: Counts the conflicts, as each has dice of its own.
        held: The dice that have been seen, which come up again after an undo.
        at_once: Whether a dice bot would be asked just once, for the draw and the roll.
    """

    seating: Seating
    game: Game | None = None
    shown: Rolled | None = None
    caption: str = ""
    received: Character | None = None
    skipped: bool = False
    number: int = 0
    held: Held | None = None
    at_once: bool = False

    @cached_property
    def seat(self) -> Seat[Game]:
        """Whoever has the roller acts for everyone."""
        return Seat(self.game or Game(), pending=(Narrate(),) if self.skipped else ())

    @cached_property
    def conflict(self) -> Conflict | None:
        """With each character whole, as the next seating is made from it."""
        return as_it_stands(self.seat.game) if self.game and self.game.conflict else None


def game_of(seating: Seating, conflict: Conflict | None = None, witness: Witness = UNWITNESSED) -> Game:
    """A game that is about to draw for this seating, or that is in a conflict out of a link."""
    cast = tuple([_member(who, draws=int(bool(conflict))) for who in seating.cast])
    if conflict:
        return Game(
            options=seating.options,
            cast=cast,
            conflict=conflict,
            said=("",) * len(conflict.spoken),
            witness=witness,
        )
    begun = seating.begin()
    line_up = LineUp(tuple([one.name for one in cast]), cast[begun.initiator].name, begun.size)
    return Game(options=seating.options, cast=cast, line_up=line_up)


def _member(who: Character | Mook, draws: int) -> Member:
    return Member(fold(who.name), who, "mook" if isinstance(who, Mook) else "player", draws=draws)


ROLLED = Shape(
    lambda data: Rolled(*read_hands(data)), lambda one: hands_data(one.hands, one.initiator, one.options)
)
_SHAPES = {"Character | Mook": WHO, "Character": CHARACTER_LAYOUT, "TableOptions": OPTIONS, "Rolled": ROLLED}
_ROLLER = layout_of(Roller, {**_SHAPES, "Seating": layout_of(Seating, _SHAPES), "Game": GAME, "Held": HELD})
ROLLER_FILE: RecordFile[Roller] = RecordFile("pyice-roller", "conflict", _ROLLER)
