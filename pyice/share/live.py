"""What a live table's devices tell each other. Each publishes one state, and only its latest counts.

A guest's state has what she has asked and not had answered. The referee's has the players' view, and for
each guest her seat and her answers. Nothing that is read here is trusted.
"""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from pyice.codec.data import Data
from pyice.codec.schema import LINK, TEXT, Layout, Many, Row, Shape, layout_of
from pyice.errors import LinkError
from pyice.play.move import G, Move

T = TypeVar("T")
# Each game has its own: a character, with a `name`, and a part of its chronicle.
Character: TypeAlias = Any
Told: TypeAlias = Any

# A device refuses a later version's states, and says to reload. Stored seats have earlier ones.
VERSION = 2
MOST_ASKED = 4
# The transport carries no more from a guest, or from the referee: see `live/limits.js`.
GUEST_BYTES, STATE_BYTES = 20_000, 1_000_000
CLAIM, MOVE, SCENE_WISH, AWARD_WISH, PAUSE = "claim", "move", "scene", "award", "pause"


@dataclass(frozen=True)
class Ask:
    """One thing that a guest asks for, of one of the kinds above.

    Attributes:
        token: What its answer is known by, so that it is done once however often it comes.
        who: The key of the character that she claims, or suggests an award for.
        text: The scene that she wants, or the award's characteristic.
        move: Her move, made at `revision`.
        character: Whom she claims, if she has made her own.
    """

    token: str
    kind: str
    who: str = ""
    text: str = ""
    revision: str = ""
    move: Move | None = None
    character: Character | None = None


@dataclass(frozen=True)
class GuestState:
    """What one guest tells the referee.

    Attributes:
        reading: Where in the log she wants the chronicle from: -1 for its end, and -1 - n for up to n.
        is_away: Whether she is on another page of the site.
    """

    asks: tuple[Ask, ...] = ()
    reading: int | None = None
    is_away: bool = False


@dataclass(frozen=True)
class PublicState(Generic[G]):
    """What everyone is shown.

    Attributes:
        game: The onlooker's view at `revision`.
        taken: The keys of the characters whose players have a seat.
        news: The text and the words of each line that the last move gave, if the screen does not show it.
        is_ending: Whether the referee is ending the scene.
    """

    game: G
    revision: str
    taken: tuple[str, ...] = ()
    news: tuple[tuple[str, str], ...] = ()
    is_paused: bool = False
    is_ending: bool = False


@dataclass(frozen=True)
class Page:
    """The part of the players' chronicle that was `wanted`, and where the parts on either side begin."""

    wanted: int
    scenes: tuple[Told, ...]
    earlier: int | None = None
    later: int | None = None


@dataclass(frozen=True)
class PrivateState:
    """What one guest alone is told.

    Attributes:
        seat: Her character's key, if she has been admitted.
        answers: For each of her last few asks, its token and why it was refused, if it was.
        character: Hers, with what the others are not shown of it.
        link: The invitation that replaces this one.
        due: While she is away, what she is wanted for, if anything. The loader's `live/away.js` reads it.
    """

    seat: str = ""
    answers: tuple[tuple[str, str], ...] = ()
    character: Character | None = None
    link: str = ""
    page: Page | None = None
    due: str | None = None


class Messages:
    """The states of one game's devices, given the shapes of its moves, its view, a character and a scene."""

    def __init__(self, name: str, moves: Shape, game: Shape, character: Shape, told: Shape) -> None:
        shapes = {"Move": moves, "G": game, "Character": character, "Told": told}
        shapes["tuple[tuple[str, str], ...]"] = Many(Row(TEXT, TEXT), None)
        self.name, self.character = name, character
        self.guest = layout_of(GuestState, {"tuple[Ask, ...]": Many(layout_of(Ask, shapes), MOST_ASKED)})
        self.shown: Layout[PublicState[Any]] = layout_of(PublicState, shapes)
        self.own = layout_of(PrivateState, {**shapes, "Page": layout_of(Page, shapes)}).reusing(
            "answers", "character"
        )

    def text(self, state: GuestState | PublicState[Any] | PrivateState) -> str:
        layout = (
            self.shown
            if isinstance(state, PublicState)
            else self.own
            if isinstance(state, PrivateState)
            else self.guest
        )
        written = [VERSION, self.name, layout.write(state, LINK)]  # type: ignore[arg-type]
        return json.dumps(written, ensure_ascii=False, separators=(",", ":"))

    def read(self, layout: Layout[T], text: str) -> T:
        """Raises `LinkError`."""
        try:
            found: Any = json.loads(text)
        except (ValueError, RuntimeError):
            found = None
        version, name, state = Data(
            found, LinkError, "A message cannot be read, so reload the page on both devices"
        ).row(3)
        if version.value not in (1, VERSION):
            raise LinkError("Two devices at this table have different releases of the site. Reload both.")
        if name.value != self.name:
            raise LinkError("This invitation is to another game: put it in your browser’s address bar.")
        return layout.read(state, LINK)
