"""What a game remembers of a scene, so that "Previously" needs no replay of its log."""

from __future__ import annotations

from dataclasses import dataclass

# So much is kept of the latest scenes. The chronicle has the rest.
RECENT_SCENES, RECENT_OUTCOMES = 12, 6


@dataclass(frozen=True)
class Outcome:
    """A conflict that is over: its number in the game, who was in it, its stakes, and what changed."""

    number: int
    names: str
    stakes: str = ""
    text: str = ""


@dataclass(frozen=True)
class Scene:
    """All of it is optional.

    Attributes:
        asked_by: The key of the character whose player asked for it.
        opening: The words that open it.
        summary: What happened in it, besides its conflicts.
        session: Its game session and its `number` in that, once it has ended.
    """

    title: str = ""
    place: str = ""
    asked_by: str = ""
    opening: str = ""
    outcomes: tuple[Outcome, ...] = ()
    summary: str = ""
    session: int = 0
    number: int = 0


UNSET_SCENE = Scene()


def scene_title(number: int, scene: Scene) -> str:
    return f"Scene {number}: {scene.title}" if scene.title else f"Scene {number}"
