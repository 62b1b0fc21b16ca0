"""Narrative rolls: action rolls, set-up rolls and fortune rolls."""

from dataclasses import dataclass
from fractions import Fraction

from pyice.checks import expect
from pyice.dice import Dice
from pyice.icon.pool import Pool
from pyice.values import one_of, step, yes_or_no

OUTCOMES = ("failure", "partial", "success", "critical")
FORTUNES = ("poor", "average", "good", "excellent")
RISKS = ("controlled", "risky", "desperate")
EFFECTS = ("none", "weak", "normal", "powerful", "superpowered")
# A challenge's chapter beside the characters'. Against a higher one, the GM picks which dial suffers.
CHALLENGES = ("lower", "same", "higher-effect", "higher-risk")

# The usual strain at each risk, when strain is the consequence.
STRAIN_AMOUNTS = (1, 2, 4)
_SEGMENTS = (0, 1, 2, 3, 5)
_RISK_STEPS = (-1, 0, 0, 1)
_EFFECT_STEPS = (1, 0, -1, 0)


def segments_of(effect: str) -> int:
    """How many segments of a clock this effect fills."""
    return _SEGMENTS[EFFECTS.index(one_of(effect, EFFECTS, "Effect"))]


@dataclass(frozen=True)
class Action:
    """An action roll that is yet to be made.

    Attributes:
        pool: The rating, boons and curses.
        risk: controlled, risky or desperate.
        effect: none, weak, normal, powerful or superpowered.
        challenge: The challenge's chapter: lower, same, higher-effect or higher-risk.
        set_up: The roll helps an ally's action, and has no effect of its own.
    """

    pool: Pool
    risk: str = "risky"
    effect: str = "normal"
    challenge: str = "same"
    set_up: bool = False

    def __post_init__(self) -> None:
        expect(self.pool, Pool, "a Pool")
        object.__setattr__(self, "risk", one_of(self.risk, RISKS, "Risk"))
        object.__setattr__(self, "effect", one_of(self.effect, EFFECTS, "Effect"))
        object.__setattr__(self, "challenge", one_of(self.challenge, CHALLENGES, "A challenge's chapter"))
        yes_or_no(self.set_up, "“set_up”")

    @property
    def final_risk(self) -> str:
        """The risk, once the challenge's chapter has moved it."""
        return step(RISKS, self.risk, _RISK_STEPS[CHALLENGES.index(self.challenge)])

    @property
    def final_effect(self) -> str:
        """The effect that a success will have, once the challenge's chapter has moved it."""
        if self.set_up:
            return "none"
        return step(EFFECTS, self.effect, _EFFECT_STEPS[CHALLENGES.index(self.challenge)])

    @property
    def reasons(self) -> tuple[str, ...]:
        """A sentence for each rule that changed the dice, the risk or the effect."""
        found = list(self.pool.reasons)
        place = CHALLENGES.index(self.challenge)
        cause = f"A {self.challenge.split('-')[0]} chapter"
        if _RISK_STEPS[place]:
            found.append(_moved(cause, "risk", self.risk, self.final_risk))
        if _EFFECT_STEPS[place] and not self.set_up:
            found.append(_moved(cause, "effect", self.effect, self.final_effect))
        return tuple(found)

    def odds(self) -> tuple[tuple[str, Fraction], ...]:
        """Each outcome with its exact chance, worst first. A success here is not a critical."""
        return tuple(zip(OUTCOMES, self.pool.tier_odds()))

    def roll(self, dice: Dice) -> "ActionRoll":
        """Make the roll."""
        return ActionRoll(self, self.pool.roll(dice))


@dataclass(frozen=True)
class ActionRoll:
    """An action and the faces rolled for it."""

    action: Action
    faces: tuple[int, ...]

    def __post_init__(self) -> None:
        expect(self.action, Action, "an Action")
        object.__setattr__(self, "faces", self.action.pool.checked(self.faces))

    @property
    def outcome(self) -> str:
        """failure, partial, success or critical."""
        return OUTCOMES[self.action.pool.tier(self.faces)]

    @property
    def effect(self) -> str:
        """The effect achieved: none on a failure or a set-up, and a step more on a critical."""
        if self.outcome == "failure" or self.action.set_up:
            return "none"
        return step(EFFECTS, self.action.final_effect, int(self.outcome == "critical"))

    @property
    def segments(self) -> int:
        """How many segments of a clock the roll fills. A partial success fills as many as a full one."""
        return segments_of(self.effect)

    @property
    def strain(self) -> int:
        """The usual strain, should the GM make that the consequence; 0 if the dice call for none."""
        return STRAIN_AMOUNTS[RISKS.index(self.action.final_risk)] if self.outcome in OUTCOMES[:2] else 0


@dataclass(frozen=True)
class Fortune:
    """A fortune roll that is yet to be made: there is doubt, but no danger."""

    pool: Pool

    def __post_init__(self) -> None:
        expect(self.pool, Pool, "a Pool")

    def odds(self) -> tuple[tuple[str, Fraction], ...]:
        """Each outcome with its exact chance, worst first."""
        return tuple(zip(FORTUNES, self.pool.tier_odds()))

    def roll(self, dice: Dice) -> "FortuneRoll":
        """Make the roll."""
        return FortuneRoll(self, self.pool.roll(dice))


@dataclass(frozen=True)
class FortuneRoll:
    """A fortune roll and its faces."""

    fortune: Fortune
    faces: tuple[int, ...]

    def __post_init__(self) -> None:
        expect(self.fortune, Fortune, "a Fortune")
        object.__setattr__(self, "faces", self.fortune.pool.checked(self.faces))

    @property
    def outcome(self) -> str:
        """poor, average, good or excellent."""
        return FORTUNES[self.fortune.pool.tier(self.faces)]


def _moved(cause: str, dial: str, before: str, after: str) -> str:
    if before == after:
        return f"{cause} cannot move the {dial} past {before}."
    return f"{cause} moves the {dial} from {before} to {after}."
