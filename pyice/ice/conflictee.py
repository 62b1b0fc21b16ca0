"""One seat in a conflict: the dice drawn, kept and rolled there, and what that does to the sack."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from pyice.checks import several, whole
from pyice.dice import Dice
from pyice.errors import RuleError
from pyice.ice.cast import Character, Mook
from pyice.ice.groups import Hand
from pyice.ice.kinds import BLACK, ICE
from pyice.ice.options import TableOptions
from pyice.ice.sack import Sack
from pyice.text import counted


@dataclass(frozen=True)
class Conflictee:
    """A character or mook as far into a conflict as it has gone.

    Attributes:
        who: The character, with her sack as it was when the conflict began, or the mook.
        drawn: The kinds of dice drawn, or picked for a mook.
        put_back: Indexes into `drawn` of the dice put back by choice. Black dice go back anyway.
        faces: What the kept dice show, in the order of `kept`.
        hand: Those dice in their groups, once rolled.
    """

    who: Character | Mook
    drawn: tuple[str, ...] = ()
    put_back: tuple[int, ...] = ()
    faces: tuple[int, ...] = ()
    hand: Hand | None = None

    @property
    def name(self) -> str:
        """The character's or the mook's name."""
        return self.who.name

    @property
    def sack(self) -> Sack | None:
        """The sack before the conflict. A mook has none."""
        return self.who.sack if isinstance(self.who, Character) else None

    @cached_property
    def kept(self) -> tuple[str, ...]:
        """The kinds of the dice that are rolled."""
        return tuple(
            [kind for at, kind in enumerate(self.drawn) if kind != BLACK and at not in self.put_back]
        )

    def dice_due(self, size: int) -> int:
        """Internal: how many dice this seat gets in a conflict of `size`: a mook gets one fewer."""
        return size - 1 if self.sack is None else min(size, self.sack.total)

    def blind_draw(self, size: int, dice: Dice) -> tuple[str, ...]:
        """Internal: kinds drawn from the sack, or picked at random from a mook's list."""
        if isinstance(self.who, Character):
            return self.who.sack.draw(size, dice)
        words = self.who.characteristics
        return tuple(
            [words[at] for at in sorted([dice.below(len(words)) for _ in range(self.dice_due(size))])]
        )

    def with_draw(self, kinds: Iterable[str], size: int) -> "Conflictee":
        """Internal: this seat holding the given dice, with none put back."""
        who = self.who
        if isinstance(who, Character):
            drawn = who.sack.in_order(kinds)
        else:
            who, drawn = who.picking(kinds)
        due = self.dice_due(size)
        if len(drawn) != due:
            raise RuleError(f"{self.name} gets {counted(due, 'die', 'dice')} here, not {len(drawn)}.")
        return Conflictee(who, drawn)

    def with_put_back(self, indexes: Iterable[int]) -> "Conflictee":
        """Internal: this seat with exactly these dice put back, by index into `drawn`."""
        indexes = several(indexes, "indexes")
        if indexes and not self.drawn:
            raise RuleError(f"{self.name} has no dice to put back.")
        chosen = sorted({whole(at, "The die to put back", 0, len(self.drawn) - 1) for at in indexes})
        if any(self.drawn[at] == ICE for at in chosen):
            raise RuleError("Ice cannot be put back: once drawn, it must be rolled.")
        after = replace(self, put_back=tuple([at for at in chosen if self.drawn[at] != BLACK]))
        if after.put_back and set(after.kept) == {ICE}:
            raise RuleError(f"{self.name} drew Ice, so must keep at least one other die for it to join.")
        return after

    def sack_after(self, options: TableOptions) -> Sack | None:
        """The sack once the kept dice are rolled and the rest are home. No face changes it."""
        sack = self.sack
        return None if sack is None else spent(sack, self.kept, options.ice_is_spent)


# Every step of a conflict asks again, to warn of stone.
@lru_cache(maxsize=64)
def spent(sack: Sack, kept: tuple[str, ...], ice_is_spent: bool) -> Sack:
    """Internal: a sack once these dice out of it have been rolled."""
    ice = kept.count(ICE)
    return Sack(
        tuple([(word, count - kept.count(word)) for word, count in sack.characteristics]),
        sack.ice - ice if ice_is_spent else sack.ice,
        sack.black + ice,
    )
