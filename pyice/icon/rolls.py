"""Every sort of roll under one name, for whatever treats them alike."""

from collections.abc import Sequence
from typing import TypeAlias

from pyice.dice import ScriptedDice
from pyice.errors import RuleError
from pyice.icon.damage import Damage, DamageRoll
from pyice.icon.narrative import Action, ActionRoll, Fortune, FortuneRoll
from pyice.icon.tactical import Attack, AttackRoll, Save, SaveRoll
from pyice.text import counted

# A roll that is yet to be made, and one that has been.
Terms: TypeAlias = "Action | Fortune | Attack | Save | Damage"
Roll: TypeAlias = "ActionRoll | FortuneRoll | AttackRoll | SaveRoll | DamageRoll"


def with_faces(terms: Terms, faces: Sequence[int]) -> Roll:
    """The roll in which these faces came up."""
    dice = ScriptedDice(faces)
    roll = terms.roll(dice)
    if dice.unused:
        raise RuleError(f"This roll takes {counted(len(roll.faces), 'die', 'dice')}, not {len(faces)}.")
    return roll
