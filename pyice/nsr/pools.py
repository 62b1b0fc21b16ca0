"""The token pools of the draft add-on, Sands of Prescience, and every way to fill and spend them."""

from dataclasses import dataclass, replace

from pyice.checks import expect, several, whole
from pyice.errors import RuleError
from pyice.nsr.roll import Check, Roll
from pyice.text import counted
from pyice.values import one_of

SIDES = ("party", "gm")
MOST_TOKENS = 99
# The statuses that must be paid for. Each has a trade of the same name.
BOUGHT = ("advantage", "prepared")


@dataclass(frozen=True)
class Pool:
    """One side's tokens."""

    advantage: int = 0
    preparedness: int = 0

    def __post_init__(self) -> None:
        whole(self.advantage, "A pool's advantage tokens", 0, MOST_TOKENS)
        whole(self.preparedness, "A pool's preparedness tokens", 0, MOST_TOKENS)


@dataclass(frozen=True)
class Trade:
    """A use of the pools: its change to a side's tokens, the preparedness given away, any status bought."""

    name: str
    gain: str
    price: str
    advantage: int = 0
    preparedness: int = 0
    to_opponents: int = 0
    status: str = ""

    def applied(self, check: Check) -> Check:
        """Internal: the buyer's next roll, with any status that this buys. None can be bought twice."""
        if not self.status:
            return check
        if getattr(check, self.status):
            held = "has advantage" if self.status == "advantage" else "is prepared"
            raise RuleError(f"That side {held} already, until its next roll.")
        return replace(check, advantage=True) if self.status == "advantage" else replace(check, prepared=True)


TRADES = (
    Trade("advantage", "Gain advantage", "1 advantage", -1, status="advantage"),
    Trade("prepared", "Be prepared", "1 preparedness", 0, -1, status="prepared"),
    Trade("bargain", "Gain advantage on credit", "2 preparedness to the other side", 0, 0, 2, "advantage"),
    Trade("stress", "Add 1 preparedness", "1 stress", 0, 1),
    Trade("convert-move", "Convert to 1 preparedness", "1 advantage and a move", -1, 1),
    Trade("convert", "Convert to 1 preparedness at once", "2 advantage", -2, 1),
    Trade("question", "Learn an answer", "1 preparedness", 0, -1),
    Trade("initiative", "Add 1 to initiative", "1 preparedness", 0, -1),
    Trade("action", "Take another action", "4 advantage", -4),
    Trade("reinforcement", "Bring in a reinforcement", "6 advantage", -6),
)
TRADE_NAMES = tuple([trade.name for trade in TRADES])

_EMPTY = Pool()


@dataclass(frozen=True)
class Pools:
    """The party's pool and the GM's. A `side` is "party" or "gm"."""

    party: Pool = _EMPTY
    gm: Pool = _EMPTY

    def __post_init__(self) -> None:
        several((self.party, self.gm), "a Pool", Pool)

    def of(self, side: str) -> Pool:
        """One side's pool."""
        return self.party if one_of(side, SIDES, "A side") == "party" else self.gm

    def add(self, side: str, advantage: int = 0, preparedness: int = 0) -> "Pools":
        """Put tokens into a pool, or take them out with a negative number."""
        pool = self.of(side)
        for kind, change in (("advantage", advantage), ("preparedness", preparedness)):
            held = getattr(pool, kind)
            if held + whole(change, "A change of tokens", -MOST_TOKENS, MOST_TOKENS) < 0:
                raise RuleError(
                    f"That takes {counted(-change, kind + ' token')}, and the pool has {held or 'none'}."
                )
        pool = Pool(pool.advantage + advantage, pool.preparedness + preparedness)
        return replace(self, party=pool) if _other(side) == "gm" else replace(self, gm=pool)

    def after(self, roll: Roll, side: str = "party") -> "Pools":
        """Pay out a calculated roll: advantage for each class above the target, or the opponents' gain."""
        expect(roll, Roll, "a Roll")
        if roll.margin >= 0:
            return self.add(side, advantage=roll.margin)
        return self.add(_other(side), preparedness=-roll.margin)

    def trade(self, name: str, side: str = "party") -> "Pools":
        """Make one of the `TRADES`. Any stress or move that it costs is the character's to pay."""
        trade = trade_called(name)
        paid = self.add(side, trade.advantage, trade.preparedness)
        return paid.add(_other(side), preparedness=trade.to_opponents)

    def affords(self, trade: Trade, side: str = "party") -> bool:
        """Whether a side has the tokens for a trade."""
        pool = self.of(side)
        return pool.advantage + trade.advantage >= 0 and pool.preparedness + trade.preparedness >= 0

    def decay(self, side: str) -> "Pools":
        """End a turn: the pool loses one token of each kind that it holds."""
        pool = self.of(side)
        return self.add(side, -min(1, pool.advantage), -min(1, pool.preparedness))


def trade_called(name: str) -> Trade:
    return TRADES[TRADE_NAMES.index(one_of(name, TRADE_NAMES, "A trade"))]


def _other(side: str) -> str:
    return SIDES[1 - SIDES.index(one_of(side, SIDES, "A side"))]
