"""The roll of Icy NSR: an aspect against a difficulty, and its exact odds."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import product

from pyice.checks import expect, whole
from pyice.dice import Dice, check_dice
from pyice.errors import RuleError
from pyice.nsr.dials import DIFFICULTIES, RANKS, classes_over, clean_rank, dice_of, target_of
from pyice.values import at_most, one_of, rolled_faces, step, yes_or_no

STATUSES = ("advantage", "disadvantage", "prepared", "blindsided")
LARGEST_BONUS = 20
MOST_BONUSES = 10


@dataclass(frozen=True)
class Check:
    """A roll that is yet to be made.

    Attributes:
        rank: The aspect's own rank: poor, average, good or elite.
        difficulty: What the GM called for: fair, hard or brutal.
        advantage: Makes the difficulty one step easier.
        disadvantage: Makes the difficulty one step harder.
        prepared: Raises the rank one step.
        blindsided: Lowers the rank one step.
        bonuses: Every bonus to the result. Only the largest counts.
    """

    rank: str
    difficulty: str
    advantage: bool = False
    disadvantage: bool = False
    prepared: bool = False
    blindsided: bool = False
    bonuses: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "rank", clean_rank(self.rank))
        object.__setattr__(self, "difficulty", one_of(self.difficulty, DIFFICULTIES, "A difficulty"))
        for status in STATUSES:
            yes_or_no(getattr(self, status), f"“{status}”")
        object.__setattr__(self, "bonuses", at_most(self.bonuses, MOST_BONUSES, "bonuses"))
        for bonus in self.bonuses:
            whole(bonus, "A bonus", 0, LARGEST_BONUS)

    @property
    def final_rank(self) -> str:
        """The rank that is rolled, once being prepared or blindsided has moved it."""
        return step(RANKS, self.rank, int(self.prepared) - int(self.blindsided))

    @property
    def final_difficulty(self) -> str:
        """The difficulty to meet, once advantage or disadvantage has moved it."""
        return step(DIFFICULTIES, self.difficulty, int(self.disadvantage) - int(self.advantage))

    @property
    def target(self) -> int:
        """The lowest result that succeeds."""
        return target_of(self.final_difficulty)

    @property
    def bonus(self) -> int:
        """What is added to the dice: bonuses do not stack."""
        return max((0, *self.bonuses))

    @property
    def reasons(self) -> tuple[str, ...]:
        """A sentence for each dial that moved, or could not, and for bonuses that were passed over."""
        ranks = (self.rank, self.final_rank)
        difficulties = (self.difficulty, self.final_difficulty)
        found = [
            _moved("Being prepared", self.prepared, "Being blindsided", self.blindsided, *ranks),
            _moved("Advantage", self.advantage, "Disadvantage", self.disadvantage, *difficulties),
        ]
        if len([bonus for bonus in self.bonuses if bonus]) > 1:
            found.append(f"Bonuses do not stack: only +{self.bonus} counts.")
        return tuple([reason for reason in found if reason])

    def result_odds(self) -> tuple[tuple[int, Fraction], ...]:
        """Each possible result with its chance, lowest first, when the highest dice are kept."""
        ways = _ways(self.final_rank)
        rolls = sum([count for _, count in ways])
        return tuple([(total + self.bonus, Fraction(count, rolls)) for total, count in ways])

    def margin_odds(self) -> tuple[tuple[int, Fraction], ...]:
        """Each possible `Roll.margin` with its chance, lowest first."""
        chances: dict[int, Fraction] = {}
        for result, chance in self.result_odds():
            margin = classes_over(result, self.final_difficulty)
            chances[margin] = chances.get(margin, Fraction(0)) + chance
        return tuple([(margin, chances[margin]) for margin in sorted(chances)])

    def chance(self) -> Fraction:
        """The exact chance of success. It is 0 for a roll that cannot succeed."""
        target = self.target
        return sum([chance for result, chance in self.result_odds() if result >= target], Fraction(0))

    def has_dice_of(self, other: "Check") -> bool:
        """Internal: whether both throw the same dice, so that one's faces will do for the other."""
        return self.final_rank == other.final_rank

    def roll(self, dice: Dice) -> "Roll":
        """Make the roll, keeping the highest dice."""
        check_dice(dice)
        count, sides, _ = dice_of(self.final_rank)
        return Roll(self, tuple([dice.roll(sides) for _ in range(count)]))


@dataclass(frozen=True)
class Roll:
    """A check and its faces. `dropped` is the place of the die that an elite roll leaves out."""

    check: Check
    faces: tuple[int, ...]
    dropped: int | None = None

    def __post_init__(self) -> None:
        expect(self.check, Check, "a Check")
        rank = self.check.final_rank
        count, sides, kept = dice_of(rank)
        faces = rolled_faces(self.faces, [sides] * count)
        object.__setattr__(self, "faces", faces)
        if self.dropped is None:
            object.__setattr__(self, "dropped", faces.index(min(faces)) if kept < count else None)
        elif kept == count:
            raise RuleError("Only an elite roll leaves a die out.")
        else:
            whole(self.dropped, "The place of the die left out", 0, count - 1)

    @property
    def kept(self) -> tuple[int, ...]:
        """The faces that count."""
        return tuple([face for place, face in enumerate(self.faces) if place != self.dropped])

    @property
    def result(self) -> int:
        """The kept dice, plus the bonus."""
        return sum(self.kept) + self.check.bonus

    @property
    def success(self) -> bool:
        """Whether the result is the target or more."""
        return self.result >= self.check.target

    @property
    def margin(self) -> int:
        """Difficulty classes above the target, or below it if negative: a calculated roll's tokens."""
        return classes_over(self.result, self.check.final_difficulty)

    def dropping(self, place: int) -> "Roll":
        """The same elite roll with another die left out, counting from 0: any two may be kept."""
        return replace(self, dropped=place)

    def reread(self, check: Check) -> "Roll":
        """Internal: the same faces against another check, unless that one throws other dice."""
        return replace(self, check=check) if check.has_dice_of(self.check) else self


def _moved(helps: str, helped: bool, hinders: str, hindered: bool, before: str, after: str) -> str:
    if helped and hindered:
        return f"{helps} and {hinders.lower()} cancel out."
    if not (helped or hindered):
        return ""
    cause = helps if helped else hinders
    if before == after:
        return f"{cause} changes nothing: the dial stops at {before}."
    return f"{cause} turns {before} into {after}."


@cache
def _ways(rank: str) -> tuple[tuple[int, int], ...]:
    count, sides, kept = dice_of(rank)
    ways = [0] * (kept * sides + 1)
    for faces in product(*[range(1, sides + 1)] * count):
        ways[sum(sorted(faces)[count - kept :])] += 1
    return tuple([(total, rolls) for total, rolls in enumerate(ways) if rolls])
