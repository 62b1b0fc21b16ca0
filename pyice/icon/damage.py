"""Rolling an attack's damage, by playtest 1.5, and its exact odds."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from pyice.checks import expect, whole
from pyice.dice import Dice, check_dice
from pyice.values import one_of, rolled_faces, yes_or_no

ATTACK_OUTCOMES = ("miss", "hit", "critical")
LARGEST_DIE = 12
MOST_FRAY = 20
MOST_BONUS_DAMAGE = 4


@dataclass(frozen=True)
class Damage:
    """A damage roll that is yet to be made.

    Attributes:
        die: The sides of the attacker's damage die.
        fray: Fixed damage, dealt even on a miss.
        heavy: A heavy attack keeps two dice, and a light one keeps one.
        outcome: miss, hit or critical. A critical keeps one die more, and a miss rolls none.
        bonus: Each bonus damage rolls one more die, without keeping more.
    """

    die: int = 6
    fray: int = 0
    heavy: bool = False
    outcome: str = "hit"
    bonus: int = 0

    def __post_init__(self) -> None:
        whole(self.die, "A damage die's sides", 2, LARGEST_DIE)
        whole(self.fray, "Fray", 0, MOST_FRAY)
        yes_or_no(self.heavy, "“heavy”")
        object.__setattr__(self, "outcome", one_of(self.outcome, ATTACK_OUTCOMES, "An attack's outcome"))
        whole(self.bonus, "Bonus damage", 0, MOST_BONUS_DAMAGE)

    @property
    def kept(self) -> int:
        """How many dice count."""
        return 0 if self.outcome == "miss" else 1 + int(self.heavy) + int(self.outcome == "critical")

    @property
    def rolled(self) -> int:
        """How many dice hit the table."""
        return self.kept + self.bonus if self.kept else 0

    def odds(self) -> tuple[tuple[int, Fraction], ...]:
        """Each possible total with its exact chance, lowest first."""
        # Deal the faces out from the highest down: the first dice to be given a face are the ones kept.
        rolled, kept = self.rolled, self.kept
        ways = {(0, 0): 1}
        for face in range(self.die, 0, -1):
            after: dict[tuple[int, int], int] = {}
            for (dealt, total), count in ways.items():
                left = rolled - dealt
                for more in range(left if face == 1 else 0, left + 1):
                    state = (dealt + more, total + face * max(0, min(more, kept - dealt)))
                    after[state] = after.get(state, 0) + count * comb(left, more)
            ways = after
        rolls = self.die**rolled
        return tuple([(state[1] + self.fray, Fraction(ways[state], rolls)) for state in sorted(ways)])

    def roll(self, dice: Dice) -> "DamageRoll":
        """Make the roll."""
        check_dice(dice)
        return DamageRoll(self, tuple([dice.roll(self.die) for _ in range(self.rolled)]))


@dataclass(frozen=True)
class DamageRoll:
    """A damage roll and its faces."""

    damage: Damage
    faces: tuple[int, ...]

    def __post_init__(self) -> None:
        expect(self.damage, Damage, "a Damage")
        object.__setattr__(self, "faces", rolled_faces(self.faces, [self.damage.die] * self.damage.rolled))

    @property
    def counting(self) -> tuple[int, ...]:
        """Internal: the places of the dice that are kept: the highest."""
        places = sorted(range(len(self.faces)), key=lambda place: -self.faces[place])
        return tuple(sorted(places[: self.damage.kept]))

    @property
    def total(self) -> int:
        """The kept dice plus fray, before the target's armor."""
        return sum([self.faces[place] for place in self.counting]) + self.damage.fray
