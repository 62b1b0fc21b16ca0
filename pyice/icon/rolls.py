"""Every sort of roll under one name, for whatever treats them alike."""

from collections.abc import Sequence
from dataclasses import replace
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


def same_dice(first: Terms, second: Terms) -> bool:
    """Whether both throw the same dice to the same end, so that one's faces will do for the other."""
    if isinstance(first, (Action, Fortune)) and isinstance(second, (Action, Fortune)):
        return first.pool.size == second.pool.size
    if isinstance(first, Damage) and isinstance(second, Damage):
        return (first.die, first.rolled) == (second.die, second.rolled)
    if isinstance(first, (Attack, Save)) and isinstance(second, (Attack, Save)):
        return type(first) is type(second) and first.d20.net == second.d20.net
    return False


def same_sort(first: Terms, second: Terms) -> bool:
    """Whether both are narrative rolls, or attacks, or saves, or damage."""
    return type(first) is type(second) or all(
        isinstance(terms, (Action, Fortune)) for terms in (first, second)
    )


def reread(rolled: Terms, now: Terms) -> Terms:
    """The terms on which to read a roll once they have been changed. Its dice stay those that were thrown."""
    if isinstance(rolled, (Action, Fortune)) and isinstance(now, (Action, Fortune)):
        return replace(now, pool=rolled.pool)
    return now if same_dice(rolled, now) else rolled
