"""The referee's notebook. It is our aid, and no part of the rules."""

from __future__ import annotations

from dataclasses import dataclass

from pyice.errors import RuleError
from pyice.text import listed

NOTEBOOK_LIMIT = 200
KINDS = SCENE, PERSON, PLACE, THREAD, COUNTDOWN = ("scene", "person", "place", "thread", "countdown")
HEADINGS = (
    (COUNTDOWN, "The countdown"),
    (SCENE, "Prepared scenes"),
    (PERSON, "People"),
    (PLACE, "Places"),
    (THREAD, "Threads"),
)


@dataclass(frozen=True)
class NotebookEntry:
    """A prepared scene, a person, a place, a thread, or one step of the countdown.

    Attributes:
        kind: One of `KINDS`.
        name: One short line.
        text: What the players learn when it is revealed. For a scene, the words that open it.
        secret: What stays with the referee even then.
        revealed: Whether the players know its name and its text.
        closed: Whether a thread is settled, or a scene has been played.
        number: What it is known by in its game, through any change. A situation's entries have none.
        people: For a scene, the names of the referee's people who are in it, and `stakes` what is at stake.
    """

    kind: str
    name: str
    text: str = ""
    secret: str = ""
    revealed: bool = False
    closed: bool = False
    number: int = 0
    people: tuple[str, ...] = ()
    stakes: str = ""

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            kinds = listed([f"“{kind}”" for kind in KINDS], "or")
            raise RuleError(f"An entry in the notebook is a {kinds}, not a “{self.kind[:20]}”.")
