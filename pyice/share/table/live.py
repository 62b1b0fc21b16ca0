"""What a live table's devices tell each other. Each publishes one state, and only its latest counts.

A guest's state has what she has asked and not had answered. The referee's has the players' view, and for
each guest her seat and her answers. Nothing that is read here is trusted.
"""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any, TypeVar

from pyice.codec.data import Data
from pyice.codec.schema import LINK, TEXT, Layout, Many, Row, Shape, layout_of
from pyice.errors import LinkError
from pyice.ice.cast import Character
from pyice.ice.table.campaign import MOVES
from pyice.ice.table.chronicle import Line
from pyice.ice.table.game import Game
from pyice.play.move import Move
from pyice.share.ice.links import CHARACTER_LAYOUT
from pyice.share.table.snapshot import GAME, SCENE
from pyice.share.table.story import ToldScene

T = TypeVar("T")

# Devices with different versions refuse each other's states, and say to reload.
VERSION = 1
MOST_ASKED = 4
ASKS = CLAIM, MOVE, SCENE_WISH, AWARD_WISH, PAUSE = ("claim", "move", "scene", "award", "pause")


@dataclass(frozen=True)
class Ask:
    """One thing that a guest asks for, of one of the kinds in `ASKS`.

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
    """`reading` is where in the log she wants the chronicle from, or -1 for its end."""

    asks: tuple[Ask, ...] = ()
    reading: int | None = None


@dataclass(frozen=True)
class Shown:
    """What everyone is shown.

    Attributes:
        game: The onlooker's view at `revision`.
        taken: The keys of the characters whose players have a seat.
        news: The text and the words of each line that the last move gave, if the screen does not show it.
        is_ending: Whether the referee is ending the scene.
    """

    game: Game
    revision: str
    taken: tuple[str, ...] = ()
    news: tuple[tuple[str, str], ...] = ()
    is_paused: bool = False
    is_ending: bool = False


@dataclass(frozen=True)
class Page:
    """The part of the players' chronicle that was `wanted`, and where the parts on either side begin."""

    wanted: int
    scenes: tuple[ToldScene, ...]
    earlier: int | None = None
    later: int | None = None


@dataclass(frozen=True)
class Own:
    """What one guest alone is told.

    Attributes:
        seat: Her character's key, if she has been admitted.
        answers: For each of her last few asks, its token and why it was refused, if it was.
        history: Her character's, which the others are not shown.
        link: The invitation that replaces this one.
    """

    seat: str = ""
    answers: tuple[tuple[str, str], ...] = ()
    history: str = ""
    link: str = ""
    page: Page | None = None


_PAIRS = Many(Row(TEXT, TEXT), None)
_LINE = layout_of(Line, {"Mark": TEXT})
_TOLD = layout_of(
    ToldScene,
    {"Place": Row(*[Shape(lambda data: data.whole())] * 2), "Scene": SCENE, "list[Line]": Many(_LINE, None)},
)
_SHAPES: dict[str, Shape] = {
    "Move": MOVES,
    "Character": CHARACTER_LAYOUT,
    "Game": GAME,
    "tuple[tuple[str, str], ...]": _PAIRS,
}
GUEST_STATE = layout_of(GuestState, {"tuple[Ask, ...]": Many(layout_of(Ask, _SHAPES), MOST_ASKED)})
SHOWN = layout_of(Shown, _SHAPES)
OWN = layout_of(Own, {**_SHAPES, "Page": layout_of(Page, {"ToldScene": _TOLD})})


def state_text(layout: Layout[T], state: T) -> str:
    return json.dumps([VERSION, layout.write(state, LINK)], ensure_ascii=False, separators=(",", ":"))


def read_state(layout: Layout[T], text: str) -> T:
    """Raises `LinkError`."""
    try:
        found: Any = json.loads(text)
    except (ValueError, RuntimeError):
        found = None
    version, state = Data(found, LinkError, "A message cannot be read").row(2)
    if version.value != VERSION:
        raise LinkError("Two devices at this table have different releases of the site. Reload both.")
    return layout.read(state, LINK)
