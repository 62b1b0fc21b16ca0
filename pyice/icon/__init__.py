"""The dice and sheets of ICON, a game by Tom Parkinson-Morgan. Every value is immutable."""

from pyice.icon.character import Character, Mark, Rating
from pyice.icon.clock import Clock
from pyice.icon.damage import Damage, DamageRoll
from pyice.icon.health import Blow, Health
from pyice.icon.narrative import Action, ActionRoll, Fortune, FortuneRoll
from pyice.icon.pool import Pool
from pyice.icon.tactical import D20, Attack, AttackRoll, Save, SaveRoll

__all__ = [
    "D20",
    "Action",
    "ActionRoll",
    "Attack",
    "AttackRoll",
    "Blow",
    "Character",
    "Clock",
    "Damage",
    "DamageRoll",
    "Fortune",
    "FortuneRoll",
    "Health",
    "Mark",
    "Pool",
    "Rating",
    "Save",
    "SaveRoll",
]
