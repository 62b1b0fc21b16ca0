"""The d20 rolls of tactical combat, attacks and saves, and their exact odds."""

from dataclasses import dataclass
from fractions import Fraction

from pyice.checks import expect, whole
from pyice.dice import Dice, check_dice
from pyice.icon.boons import cancelling, check_boons
from pyice.values import rolled_faces

SAVE_TARGET = 10
CRITICAL_TOTAL = 20
HIGHEST_DEFENSE = 40
LARGEST_MODIFIER = 20


@dataclass(frozen=True)
class D20:
    """A d20 with what is added to it. Boons and curses have no cap in combat."""

    modifier: int = 0
    boons: int = 0
    curses: int = 0

    def __post_init__(self) -> None:
        whole(self.modifier, "A modifier", -LARGEST_MODIFIER, LARGEST_MODIFIER)
        check_boons(self.boons, self.curses)

    @property
    def net(self) -> int:
        """The boons left after cancelling. Curses are negative."""
        return self.boons - self.curses

    @property
    def reasons(self) -> tuple[str, ...]:
        """A sentence for each rule that boons and curses bring in."""
        found = cancelling(self.boons, self.curses)
        if self.net:
            which = "a d6" if abs(self.net) == 1 else f"the highest of {abs(self.net)}d6"
            found.append(f"{'Add' if self.net > 0 else 'Subtract'} {which}.")
        return tuple(found)

    def roll(self, dice: Dice) -> tuple[int, ...]:
        """Internal: the d20's face, then a d6 for each net boon or curse."""
        check_dice(dice)
        return (dice.roll(20), *[dice.roll() for _ in range(abs(self.net))])

    def checked(self, faces: tuple[int, ...]) -> tuple[int, ...]:
        """Internal: these faces, if they could have been rolled."""
        return rolled_faces(faces, [20] + [6] * abs(self.net))

    def counting(self, faces: tuple[int, ...]) -> tuple[int, ...]:
        """Internal: the places of the dice that count: the d20, and the highest d6 if there is one."""
        return (0, 1 + faces[1:].index(max(faces[1:]))) if self.net else (0,)

    def swing(self, faces: tuple[int, ...]) -> int:
        """Internal: what the boons add, or the curses take away: the highest d6, never their sum."""
        return max((0, *faces[1:])) * (1 if self.net > 0 else -1)

    def total(self, faces: tuple[int, ...]) -> int:
        """Internal: the d20, the modifier and the swing together."""
        return faces[0] + self.modifier + self.swing(faces)

    def chance(self, target: int) -> Fraction:
        """The exact chance of a total of `target` or more."""
        count = abs(self.net)
        sign = 1 if self.net > 0 else -1
        swings = [(sign * top, top**count - (top - 1) ** count) for top in range(1, 7)] if count else [(0, 1)]
        ways = sum([rolls * max(0, min(20, 21 + self.modifier + swing - target)) for swing, rolls in swings])
        return Fraction(ways, 20 * 6**count)


_PLAIN = D20()


@dataclass(frozen=True)
class Attack:
    """An attack roll that is yet to be made, against the target's defense."""

    defense: int
    d20: D20 = _PLAIN

    def __post_init__(self) -> None:
        expect(self.d20, D20, "a D20")
        whole(self.defense, "Defense", 0, HIGHEST_DEFENSE)

    def chance(self) -> Fraction:
        """The exact chance to hit, criticals included."""
        return self.d20.chance(self.defense)

    def odds(self) -> tuple[tuple[str, Fraction], ...]:
        """Each outcome with its exact chance, worst first. A hit here is not a critical."""
        hit = self.chance()
        critical = self.d20.chance(max(self.defense, CRITICAL_TOTAL))
        return (("miss", Fraction(1) - hit), ("hit", hit - critical), ("critical", critical))

    def roll(self, dice: Dice) -> "AttackRoll":
        """Make the roll."""
        return AttackRoll(self, self.d20.roll(dice))


@dataclass(frozen=True)
class AttackRoll:
    """An attack and the faces rolled for it, the d20's first."""

    attack: Attack
    faces: tuple[int, ...]

    def __post_init__(self) -> None:
        expect(self.attack, Attack, "an Attack")
        object.__setattr__(self, "faces", self.attack.d20.checked(self.faces))

    @property
    def total(self) -> int:
        """What is compared with the defense."""
        return self.attack.d20.total(self.faces)

    @property
    def outcome(self) -> str:
        """miss, hit or critical. A total of 20 or more is critical only if it hits."""
        if self.total < self.attack.defense:
            return "miss"
        return "critical" if self.total >= CRITICAL_TOTAL else "hit"


@dataclass(frozen=True)
class Save:
    """A save that is yet to be made."""

    d20: D20 = _PLAIN

    def __post_init__(self) -> None:
        expect(self.d20, D20, "a D20")

    def odds(self) -> tuple[tuple[str, Fraction], ...]:
        """Each outcome with its exact chance, worst first."""
        success = self.d20.chance(SAVE_TARGET)
        return (("failure", Fraction(1) - success), ("success", success))

    def roll(self, dice: Dice) -> "SaveRoll":
        """Make the roll."""
        return SaveRoll(self, self.d20.roll(dice))


@dataclass(frozen=True)
class SaveRoll:
    """A save and the faces rolled for it, the d20's first."""

    save: Save
    faces: tuple[int, ...]

    def __post_init__(self) -> None:
        expect(self.save, Save, "a Save")
        object.__setattr__(self, "faces", self.save.d20.checked(self.faces))

    @property
    def total(self) -> int:
        """What is compared with 10."""
        return self.save.d20.total(self.faces)

    @property
    def outcome(self) -> str:
        """failure or success."""
        return "success" if self.total >= SAVE_TARGET else "failure"
