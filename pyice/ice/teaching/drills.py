"""A question to practise on, with its possible answers judged."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pyice.errors import RuleError
from pyice.ice.groups import NUMBERS, Group, Hand, check_hands
from pyice.ice.order import SpeakingOrder, speaking_order
from pyice.ice.scope import SCOPES
from pyice.ice.teaching import verdicts
from pyice.ice.teaching.claims import Claim, faults, judge_need, judge_ruling
from pyice.ice.teaching.verdicts import Verdict

Kind: TypeAlias = Literal["count", "number", "opening", "reach", "need", "ruling", "first"]
KINDS: tuple[Kind, ...] = ("count", "number", "opening", "reach", "need", "ruling", "first")
RULINGS = ("allowed", "scope", "domain", "magic")


@dataclass(frozen=True)
class Drill:
    """One question.

    Attributes:
        kind: What is asked: how many statements, a group's number, which group speaks soonest, how far a
            group reaches, how many dice a claim needs, whether a claim is allowed, or who speaks first.
        hands: The dice on the table, clockwise. Only "first" looks past the first hand.
        initiator: The initiator's seat.
        word: The characteristic of the group that is asked about, if one is.
        claim: The statement that is asked about, if one is.
    """

    kind: Kind
    hands: tuple[Hand, ...]
    initiator: int = 0
    word: str = ""
    claim: Claim | None = None

    def __post_init__(self) -> None:
        for hand in check_hands(self.hands, self.initiator):
            if hand.loose_ice or not hand.groups or not hand.groups[0].faces:
                raise RuleError(f"For a drill, {hand.name} needs a coloured group, and all Ice placed.")
        if self.kind in ("number", "reach", "ruling"):
            self.hands[0].group(self.word)
        if (self.claim is None) == (self.kind in ("need", "ruling")):
            raise RuleError("A drill has a statement if it asks about one, and not otherwise.")
        if self.kind == "ruling" and self.claim and set(faults(self.claim, self.group)) - set(RULINGS):
            raise RuleError("A drill cannot ask about a statement that does too much or undoes another.")

    @property
    def group(self) -> Group:
        """The group that is asked about."""
        return self.hands[0].group(self.word)

    @property
    def order(self) -> SpeakingOrder:
        return speaking_order(self.hands, self.initiator)

    def answers(self) -> list[tuple[str, Verdict]]:
        """Every answer on offer, judged: a number, a characteristic, one of `RULINGS` or a seat."""
        hand, claim = self.hands[0], self.claim
        if claim and self.kind == "ruling":
            return [(guess, judge_ruling(claim, self.group, guess)) for guess in RULINGS]
        if claim:
            return [(str(scope.size), judge_need(claim, scope.size)) for scope in SCOPES]
        if self.kind == "count":
            return [(str(guess), verdicts.judge_count(hand, guess)) for guess in range(1, hand.size + 1)]
        if self.kind == "number":
            return [(str(guess), verdicts.judge_number(self.group, guess)) for guess in NUMBERS]
        if self.kind == "reach":
            return [(str(scope.size), verdicts.judge_reach(self.group, scope.size)) for scope in SCOPES]
        if self.kind == "opening":
            alone = speaking_order([hand])
            return [(group.characteristic, verdicts.judge_opening(alone, 0, group)) for group in hand.groups]
        first = self.order.first
        assert first is not None  # every hand has a group
        return [(str(seat), verdicts.judge_first(first, self.hands, seat)) for seat in range(len(self.hands))]
