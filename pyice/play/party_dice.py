"""A party's dice. An undone die is held for whoever rolled it, and is the next of its shape that she rolls.

So adding a boon after an Undo adds one die, and rolls none again.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from pyice.dice import Dice, ScriptedDice, sides_thrown
from pyice.errors import RuleError
from pyice.play.move import Held, Move
from pyice.play.party_moves import OwnMove
from pyice.values import rolled_faces


@dataclass(frozen=True)
class RollingMove(OwnMove):
    """`faces` is empty until the authority has thrown the dice, unless they were `typed` from real ones."""

    faces: tuple[int, ...]
    typed: bool

    def terms(self, party: Any) -> Any:
        """What will be rolled. Its `roll` throws the dice."""
        raise NotImplementedError

    def keeps_terms(self, party: Any) -> bool:
        """Whether it is made on the terms that the GM has set. A player may only add to them."""
        return True

    def thrown(self, party: Any) -> Any:
        """The roll that its faces make."""
        roll: Callable[[Dice], object] = self.terms(party).roll
        return roll(ScriptedDice(rolled_faces(self.faces, sides_thrown(roll))))

    def check_player(self, game: Any, actor: str) -> None:
        OwnMove.check_player(self, game, actor)
        if self.faces or self.typed:
            raise RuleError("The GM’s device throws all the dice.")
        if not self.keeps_terms(game):
            raise RuleError("The GM has changed the terms. Look at them, and roll again.")


def resolve_dice(party: Any, move: Move, dice: Dice, held: Held) -> tuple[Move, ...]:
    if not isinstance(move, RollingMove) or move.typed:
        return (move,)
    waiting, faces = {key: list(held[key]) for key in held}, []
    for key, sides in _dice_of(party, move):
        faces.append(waiting[key].pop(0) if waiting.get(key) else dice.roll(sides))
    return (replace(move, faces=tuple(faces)),)


def hold_undone_dice(held: Held, party: Any, move: Move) -> Held:
    after = dict(held)
    for key, face in reversed(_thrown_here(party, move)):
        after[key] = (face, *after.get(key, ()))
    return after


def release_dice(held: Held, party: Any, move: Move) -> Held:
    after = dict(held)
    for key, face in _thrown_here(party, move) if held else ():
        if after.get(key, ())[:1] == (face,):
            after[key] = after[key][1:]
    return {key: after[key] for key in after if after[key]}


def _dice_of(party: Any, move: RollingMove) -> list[tuple[str, int]]:
    return [(f"{move.who} d{sides}", sides) for sides in sides_thrown(move.terms(party).roll)]


def _thrown_here(party: Any, move: Move) -> list[tuple[str, int]]:
    if not isinstance(move, RollingMove) or move.typed:
        return []
    return [(key, face) for (key, _), face in zip(_dice_of(party, move), move.faces)]
