"""The story's dice. They are fixed, but the engine plays them, and the reader's choices change the rest."""

from dataclasses import dataclass
from functools import cache

from pyice.dice import ScriptedDice
from pyice.ice.cast import Character, Mook
from pyice.ice.conflict import Conflict
from pyice.ice.flow import award_scene_die, gain_ice
from pyice.ice.kinds import BLACK, ICE
from pyice.ice.ready_made import ready_made
from pyice.ice.sack import Sack

ODILE = ready_made("Odile")
LEGEND = ODILE.sack.words
REEVE = Mook("Reeve", ("Staff", "Hunger"))
HESPER = Character("Hesper", Sack.of([("Grief", 4), ("Apples", 2)], black=9))
GATE_DRAW = ("Mercy", "Mercy", "Mercy", "Temper", "Prayer")


@dataclass(frozen=True)
class Choices:
    """What is up to the reader. The defaults are the story as it is told without scripts.

    Attributes:
        back: The dice put back at the gate, by index into `GATE_DRAW`.
        iced: The group that the Ice joins in the orchard.
        award: The scene's die.
    """

    back: tuple[int, ...] = (4,)
    iced: str = "Mule"
    award: str = "Mercy"


@cache
def gate_drawn(back: tuple[int, ...]) -> Conflict:
    draws = [GATE_DRAW, ("Staff", "Staff", "Hunger", "Hunger")]
    return Conflict.start([ODILE, REEVE]).with_draws(draws).put_back(0, back)


@cache
def gate_rolled(back: tuple[int, ...]) -> Conflict:
    return gate_drawn(back).roll(ScriptedDice([1, 6, 4, 2, 3, 3, 4, 5]))


@cache
def orchard_drawn(back: tuple[int, ...]) -> Conflict:
    odile = Character(ODILE.name, sack_after(gate_drawn(back)))
    draws = [("Herbs", "Herbs", "Mule", "Mule", ICE), ("Grief", ICE, BLACK, BLACK, BLACK)]
    return Conflict.start([odile, HESPER]).with_draws(draws)


@cache
def orchard_rolled(back: tuple[int, ...]) -> Conflict:
    return orchard_drawn(back).roll(ScriptedDice([1, 2, 3, 5, 4, 2, 3]))


@cache
def orchard_placed(back: tuple[int, ...], iced: str) -> Conflict:
    return orchard_rolled(back).place_ice(0, iced)


def sack_after(conflict: Conflict) -> Sack:
    """Odile's, once this conflict is over."""
    sack = conflict.sacks_after[0]
    assert sack is not None  # she is no mook
    return sack


def sack_with_shard(choices: Choices) -> Sack:
    """Odile's, once she has taken Hesper's shard."""
    return gain_ice(sack_after(orchard_drawn(choices.back)))


def odile_afterwards(choices: Choices) -> Character:
    history = "A travelling midwife. She ended the spring at Coldharbour, and carries the shard that made it."
    return Character(ODILE.name, award_scene_die(sack_with_shard(choices), choices.award), history)
