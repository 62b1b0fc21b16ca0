"""The speaking order through all six rounds, and the ladder of tie-breaks that explains who speaks first."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from pyice.errors import RuleError
from pyice.ice.cast import clockwise
from pyice.ice.groups import NUMBERS, Group, Hand, check_hands
from pyice.ice.options import DEFAULT_OPTIONS, TableOptions, check_options

Test: TypeAlias = Literal["most", "largest", "seat"]


@dataclass(frozen=True)
class Rung:
    """One comparison among those still tied.

    Attributes:
        test: Most groups of a number, largest group of a number, or seat.
        number: The number compared. None on the seat rung.
        scores: (seat, score) for each contender: groups held, dice in the largest, or places from the
            initiator's left.
        leaders: The seats that go on. A single one means that this rung decided it.
    """

    test: Test
    number: int | None
    scores: tuple[tuple[int, int], ...]
    leaders: tuple[int, ...]


@dataclass(frozen=True)
class FirstConflictee:
    """Who speaks first, and every rung climbed to find out."""

    seat: int
    name: str
    rungs: tuple[Rung, ...]

    @property
    def decided_by(self) -> Rung:
        """The rung that settled it."""
        return self.rungs[-1]

    @property
    def reason(self) -> str:
        """Why, as a sentence."""
        rung = self.decided_by
        if rung.test == "seat":
            return (
                f"{self.name} speaks first: the dice tie, so the seat nearest the initiator's left decides."
            )
        if rung.test == "largest":
            return f"{self.name} speaks first, breaking a tie with the largest {rung.number}-group."
        after_tie = any(score for earlier in self.rungs[:-1] for _, score in earlier.scores)
        if after_tie:
            return f"{self.name} speaks first, breaking a tie with the most {rung.number}-groups."
        if len([score for _, score in rung.scores if score]) == 1:
            lower = "" if rung.number == 1 else " or lower"
            return f"{self.name} speaks first: nobody else has a {rung.number}-group{lower}."
        lowest = "" if rung.number == 1 else " (nobody has lower)"
        return f"{self.name} speaks first, with the most {rung.number}-groups{lowest}."


def first_conflictee(hands: Sequence[Hand], initiator: int = 0) -> FirstConflictee | None:
    """Find who speaks first among hands in clockwise order. None if nobody has a group."""
    hands = check_hands(hands, initiator)
    for hand in hands:
        if hand.must_place_ice:
            raise RuleError(f"{hand.name} must place Ice before the order is set.")
    if not any(hand.groups for hand in hands):
        return None
    tied = tuple(range(len(hands)))
    rungs: list[Rung] = []
    tests: tuple[Test, ...] = ("most", "largest")
    for number in NUMBERS:
        for test in tests:
            scores = tuple([(seat, _score(hands[seat], test, number)) for seat in tied])
            best = max([score for _, score in scores])
            tied = tuple([seat for seat, score in scores if score == best])
            rungs.append(Rung(test, number, scores, tied))
            if best and len(tied) == 1:
                return FirstConflictee(tied[0], hands[tied[0]].name, tuple(rungs))
    around = clockwise(initiator + 1, len(hands))
    nearest = min(tied, key=around.index)
    rungs.append(Rung("seat", None, tuple([(seat, around.index(seat) + 1) for seat in tied]), (nearest,)))
    return FirstConflictee(nearest, hands[nearest].name, tuple(rungs))


def _score(hand: Hand, test: Test, number: int) -> int:
    sizes = [group.size for group in hand.groups if group.number == number]
    return len(sizes) if test == "most" else max([0, *sizes])


@dataclass(frozen=True)
class Statement:
    """One turn to speak, and the group that it is made with."""

    seat: int
    speaker: str
    group: Group


@dataclass(frozen=True)
class SpeakingOrder:
    """Every statement of a conflict in turn. `first` is None if nobody has one."""

    first: FirstConflictee | None
    statements: tuple[Statement, ...]

    @property
    def reason(self) -> str:
        """Who speaks first and why, as a sentence."""
        return self.first.reason if self.first else "Nobody has a statement, so the referee narrates."


def speaking_order(
    hands: Sequence[Hand], initiator: int = 0, options: TableOptions = DEFAULT_OPTIONS
) -> SpeakingOrder:
    """Order the statements of hands in clockwise order. A speaker's groups of one number keep their order."""
    hands = check_hands(hands, initiator)
    check_options(options)
    first = first_conflictee(hands, initiator)
    if first is None:
        return SpeakingOrder(None, ())
    statements: list[Statement] = []
    for number in NUMBERS:
        start = statements[-1].seat + 1 if statements and options.rounds_follow_on else first.seat
        waiting = [[group for group in hand.groups if group.number == number] for hand in hands]
        while any(waiting):
            for seat in clockwise(start, len(hands)):
                if waiting[seat]:
                    statements.append(Statement(seat, hands[seat].name, waiting[seat].pop(0)))
    return SpeakingOrder(first, tuple(statements))
