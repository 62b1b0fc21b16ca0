"""Characters to try the game with. Their bonds, ideals and knacks are our own: the summary lists none."""

from pyice.icon.character import ACTIONS, Character, Mark, Rating
from pyice.icon.clock import Clock
from pyice.icon.health import Health


def _rated(*dice: int) -> tuple[Rating, ...]:
    return tuple([Rating(name, count) for name, count in zip(ACTIONS, dice)])


READY_MADE = Character(
    "Tamsin Roe",
    "Salvager",
    ratings=_rated(1, 1, 1, 2, 0, 0, 2, 0, 0, 1),
    ideals=(
        Mark("I went back for something that others had left."),
        Mark("I asked who had owned it before."),
        Mark("I mended a thing instead of breaking it."),
    ),
    knacks="Locks, weirs and old waterworks",
    health=Health(32, 32, armor=1),
    clocks=(Clock("Open the sluice", 6, 2),),
)
COMPANIONS = (
    Character(
        "Bram Ketch",
        "Ferryman",
        ratings=_rated(0, 2, 1, 0, 0, 1, 0, 1, 2, 1),
        ideals=(
            Mark("I got someone safely across."),
            Mark("I kept a promise that cost me."),
            Mark("I stood between a friend and harm."),
        ),
        knacks="Boats, tides and weather",
        health=Health(40, 40, armor=2),
    ),
    Character(
        "Oriel Fenn",
        "Balladeer",
        ratings=_rated(2, 0, 1, 1, 2, 1, 0, 1, 0, 0),
        ideals=(
            Mark("I learned a story that nobody had written down."),
            Mark("I talked a quarrel to its end."),
            Mark("I went where I had been told not to."),
        ),
        knacks="Songs, gossip and old family names",
        health=Health(28, 28),
    ),
)
