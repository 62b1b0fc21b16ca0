"""The speaking order: who makes which statement when, through all six rounds."""

from collections.abc import Sequence
from dataclasses import dataclass

from pyice.ice.cast import clockwise
from pyice.ice.groups import NUMBERS, Group, Hand, check_hands
from pyice.ice.ladder import FirstConflictee, first_conflictee
from pyice.ice.options import DEFAULT_OPTIONS, TableOptions, check_options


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
