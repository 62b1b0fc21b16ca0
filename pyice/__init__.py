"""Rules, dice and odds for three tabletop games: `pyice.ice`, `pyice.nsr` and `pyice.icon`."""

from pyice.chances import percent
from pyice.dice import Dice, ScriptedDice, SecureDice, SeededDice
from pyice.errors import LimitError, LinkError, NotationError, PyiceError, RuleError, SaveError

__all__ = [
    "Dice",
    "LimitError",
    "LinkError",
    "NotationError",
    "PyiceError",
    "RuleError",
    "SaveError",
    "ScriptedDice",
    "SecureDice",
    "SeededDice",
    "percent",
]
