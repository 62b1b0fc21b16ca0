"""The handful of six-sided dice behind every narrative roll, and its exact odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from pyice.checks import whole
from pyice.dice import Dice, check_dice
from pyice.icon.boons import cancelling, check_boons
from pyice.values import rolled_faces

HIGHEST_RATING = 4
MOST_BONUS_DICE = 2


@dataclass(frozen=True)
class Pool:
    """An action rating from 0 to 4, with the boons and curses on the roll."""

    rating: int
    boons: int = 0
    curses: int = 0

    def __post_init__(self) -> None:
        whole(self.rating, "An action rating", 0, HIGHEST_RATING)
        check_boons(self.boons, self.curses)

    @property
    def size(self) -> int:
        """The rating, moved two dice at most by boons or curses, and never below zero."""
        return max(0, self.rating + max(-MOST_BONUS_DICE, min(MOST_BONUS_DICE, self.boons - self.curses)))

    @property
    def rolled(self) -> int:
        """Internal: how many dice hit the table: a pool of zero rolls two, and takes the lower."""
        return self.size or 2

    @property
    def reasons(self) -> tuple[str, ...]:
        """A sentence for each rule that made the pool other than rating plus boons less curses."""
        found = cancelling(self.boons, self.curses)
        if abs(self.boons - self.curses) > MOST_BONUS_DICE:
            found.append(f"Only two {'boons' if self.boons > self.curses else 'curses'} count.")
        if not self.size:
            found.append("With zero dice, roll two and take the lower.")
        return tuple(found)

    def roll(self, dice: Dice) -> tuple[int, ...]:
        """Internal: roll the pool, and return the faces."""
        check_dice(dice)
        return tuple([dice.roll() for _ in range(self.rolled)])

    def checked(self, faces: Sequence[int]) -> tuple[int, ...]:
        """Internal: these faces, if the pool could have rolled them."""
        return rolled_faces(faces, [6] * self.rolled)

    def counting(self, faces: Sequence[int]) -> tuple[int, ...]:
        """Internal: the places of the dice that decide the roll: one die, or every 6 of a critical."""
        if self.size and faces.count(6) > 1:
            return tuple([place for place, face in enumerate(faces) if face == 6])
        return (faces.index(max(faces) if self.size else min(faces)),)

    def tier(self, faces: Sequence[int]) -> int:
        """Internal: 0 for a 1 to 3, 1 for a 4 or 5, 2 for a 6, and 3 for several sixes."""
        places = self.counting(faces)
        face = faces[places[0]]
        return 3 if len(places) > 1 else 2 if face == 6 else 1 if face >= 4 else 0

    def tier_odds(self) -> tuple[Fraction, ...]:
        """Internal: the exact chance of each tier."""
        size = self.size
        if size:
            one_six = size * 5 ** (size - 1)
            ways = (3**size, 5**size - 3**size, one_six, 6**size - 5**size - one_six)
        else:
            ways = (6**2 - 3**2, 3**2 - 1, 1, 0)
        return tuple([Fraction(count, 6**self.rolled) for count in ways])
