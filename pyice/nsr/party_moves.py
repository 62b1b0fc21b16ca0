"""What an Icy NSR party does: rolls, and every way that the add-on's tokens move."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Self

from pyice.errors import RuleError
from pyice.nsr.dials import RANKS
from pyice.nsr.party import SIDE_NAMES, USUAL_TERMS, WHOLE_PARTY, Enemy, NsrParty, NsrRolled, side_of
from pyice.nsr.pools import SIDES, TRADES, Pools, trade_called
from pyice.nsr.roll import Check
from pyice.nsr.threats import haven_turn, start_scenario
from pyice.play.party_dice import RollingMove
from pyice.play.party_moves import OwnMove, PartyMove
from pyice.values import entry, one_of, put


@dataclass(frozen=True)
class SetTerms(PartyMove):
    """The log says nothing of it, as each roll gives its own terms."""

    verb, called = "set-terms", "a change of terms"
    terms: Check
    is_calculated: bool

    @classmethod
    def candidates(cls, game: NsrParty) -> list[Self]:
        return [cls(game.terms, game.is_calculated)]

    def made(self, party: NsrParty) -> NsrParty:
        return replace(party, terms=self.terms, is_calculated=self.is_calculated)


@dataclass(frozen=True)
class MakeRoll(RollingMove):
    """A character rolls the aspect at a place. With no character, a side rolls the rank of the `check`."""

    verb, called = "roll", "a roll"
    check: Check
    aspect: int = 0
    excels: bool = False
    is_calculated: bool = False

    @classmethod
    def candidates(cls, game: NsrParty) -> list[Self]:
        terms, pays = game.terms, game.pays_tokens
        return [
            cls(member.key, (), False, terms, place, False, pays)
            for member in game.players
            for place in range(len(member.character.aspects))
        ] + [cls("", (), False, replace(terms, rank=rank), 0, False, pays) for rank in RANKS]

    def terms(self, party: NsrParty) -> Check:
        check = self.check
        if self.who not in ("", WHOLE_PARTY):
            rank = party.member(self.who).character.aspect(self.aspect).current
            check = replace(check, rank="elite" if self.excels else rank)
        return party.with_bought(check, side_of(self.who))

    def keeps_terms(self, party: NsrParty) -> bool:
        hers, gms = self.check, party.terms
        is_hindered = (hers.disadvantage or not gms.disadvantage) and (hers.blindsided or not gms.blindsided)
        return is_hindered and (hers.difficulty, self.is_calculated) == (gms.difficulty, party.pays_tokens)

    def made(self, party: NsrParty) -> NsrParty:
        roll, side = self.thrown(party), side_of(self.who)
        what = f"{SIDE_NAMES[side]} rolls {self.check.rank}"
        if self.who not in ("", WHOLE_PARTY):
            character = party.member(self.who).character
            what = f"{character.name} rolls {character.aspect(self.aspect).name or 'an aspect'}"
        if self.is_calculated:
            party = replace(party, pools=_pools(party).after(roll, side))
        party = party.with_statuses(side, []) if party.uses_tokens else party
        party = replace(party, terms=Check(party.terms.rank, party.terms.difficulty))
        what += " as elite" if self.excels and self.who else ""
        return party.with_roll(NsrRolled(self.who, what, self.typed, party.steps, roll, self.is_calculated))

    def said(self, before: NsrParty, after: NsrParty) -> list[str]:
        return [after.rolls[0].sentence()]


@dataclass(frozen=True)
class LeaveOut(OwnMove):
    """Keep another two dice of an elite roll."""

    verb, called = "leave-out", "the choice of dice"
    place: int

    @classmethod
    def candidates(cls, game: NsrParty) -> list[Self]:
        return [
            cls(rolled.who, place)
            for rolled in game.rolls
            if rolled.roll.dropped is not None and not rolled.is_calculated
            for place in range(len(rolled.roll.faces))
        ]

    def made(self, party: NsrParty) -> NsrParty:
        rolled = party.roll_of(self.who)
        if rolled is None or rolled.is_calculated:
            raise RuleError("There is no roll whose dice can still be chosen.")
        return party.with_roll(replace(rolled, roll=rolled.roll.dropping(self.place)))

    def said(self, before: NsrParty, after: NsrParty) -> list[str]:
        return ["Other dice are kept.", after.rolls[0].sentence()]


@dataclass(frozen=True)
class TokenMove(PartyMove):
    """The log gives its cause, and then each pool that it has changed."""

    def cause(self, party: NsrParty) -> str:
        raise NotImplementedError

    def said(self, before: NsrParty, after: NsrParty) -> list[str]:
        pools = [
            after.pool_sentence(side)
            for side in SIDES
            if after.pool_sentence(side) != before.pool_sentence(side)
        ]
        return [" ".join([self.cause(before), *(pools or ["No tokens move."])])]


@dataclass(frozen=True)
class MakeTrade(TokenMove):
    """One of the `TRADES`. Any stress that the party pays lands on the sheet of `who`, if it has sheets."""

    verb, called = "trade", "spending tokens"
    side: str
    name: str
    who: str = ""

    @classmethod
    def candidates(cls, game: NsrParty) -> list[Self]:
        keys = [member.key for member in game.players]
        return [
            cls(side, trade.name, who)
            for side in SIDES
            for trade in TRADES
            if game.uses_tokens
            and game.pools.affords(trade, side)
            and trade.status not in game.statuses(side)
            for who in ([""] if side == "gm" else keys if trade.name == "stress" and keys else ["", *keys])
        ]

    def made(self, party: NsrParty) -> NsrParty:
        trade, side = trade_called(self.name), one_of(self.side, SIDES, "A side")
        held = party.statuses(side)
        trade.applied(party.with_bought(USUAL_TERMS, side))
        party = replace(party, pools=_pools(party).trade(trade.name, side))
        if self.who or (trade.name == "stress" and side == "party" and party.players):
            character = party.member(self.who).character
            party = (
                party.with_character(self.who, character.suffer_stress()) if trade.name == "stress" else party
            )
        return party.with_statuses(side, [*held, trade.status]) if trade.status else party

    def check_player(self, game: NsrParty, actor: str) -> None:
        if (self.side, self.who) != ("party", actor):
            raise RuleError("You can spend only the party’s tokens, and your own stress.")

    def concerns(self) -> tuple[str, ...]:
        return (self.who,) if trade_called(self.name).name == "stress" else ()

    def cause(self, party: NsrParty) -> str:
        trade = trade_called(self.name)
        name = party.member(self.who).name if self.who else SIDE_NAMES[one_of(self.side, SIDES, "A side")]
        return f"{name}: {trade.gain.lower()}, for {trade.price}."

    def said(self, before: NsrParty, after: NsrParty) -> list[str]:
        changed = [now for was, now in zip(before.players, after.players) if was != now]
        return TokenMove.said(self, before, after) + [
            f"{member.name}: {member.standing()}" for member in changed
        ]


@dataclass(frozen=True)
class GiveUp(PartyMove):
    """A side does without a status that it has bought. Only Undo brings back the price."""

    verb, called = "give-up", "giving up a status"
    side: str
    status: str

    @classmethod
    def candidates(cls, game: NsrParty) -> list[Self]:
        return [cls(side, status) for side in SIDES if game.uses_tokens for status in game.statuses(side)]

    def made(self, party: NsrParty) -> NsrParty:
        held = party.statuses(one_of(self.side, SIDES, "A side"))
        if self.status not in held:
            raise RuleError("That side does not hold that status.")
        return party.with_statuses(self.side, [status for status in held if status != self.status])

    def check_player(self, game: NsrParty, actor: str) -> None:
        if self.side != "party":
            raise RuleError("You can give up only what the party has bought.")

    def said(self, before: NsrParty, after: NsrParty) -> list[str]:
        return [f"{SIDE_NAMES[self.side]} gives up “{self.status}”. Its price stays paid."]


@dataclass(frozen=True)
class AddTokens(TokenMove):
    verb, called = "add-tokens", "a change to a pool"
    side: str
    advantage: int = 0
    preparedness: int = 0

    @classmethod
    def candidates(cls, game: NsrParty) -> list[Self]:
        return [cls(side) for side in SIDES if game.uses_tokens]

    def made(self, party: NsrParty) -> NsrParty:
        return replace(party, pools=_pools(party).add(self.side, self.advantage, self.preparedness))

    def cause(self, party: NsrParty) -> str:
        return "A pool is changed by hand."


@dataclass(frozen=True)
class Decay(TokenMove):
    verb, called = "decay", "the end of a turn"
    side: str

    @classmethod
    def candidates(cls, game: NsrParty) -> list[Self]:
        return [cls(side) for side in SIDES if game.uses_tokens]

    def made(self, party: NsrParty) -> NsrParty:
        return replace(party, pools=_pools(party).decay(self.side))

    def cause(self, party: NsrParty) -> str:
        return "A turn ends."


@dataclass(frozen=True)
class StartScenario(TokenMove):
    """The `ranks` are those of characters who have no sheet here."""

    verb, called = "start-scenario", "the start of a scenario"
    ranks: tuple[str, ...] = ()

    @classmethod
    def candidates(cls, game: NsrParty) -> list[Self]:
        return [cls()] if game.uses_tokens else []

    def made(self, party: NsrParty) -> NsrParty:
        ranks = [*self.ranks, *[member.rank for member in party.players]]
        return replace(party, pools=start_scenario(_pools(party), ranks))

    def cause(self, party: NsrParty) -> str:
        return "A scenario starts."


@dataclass(frozen=True)
class HavenTurn(TokenMove):
    """The enemy at this place prepares or, with none, one of this `threat`. The players are not told who."""

    verb, called = "haven-turn", "a haven turn"
    place: int | None
    threat: str = ""

    @classmethod
    def candidates(cls, game: NsrParty) -> list[Self]:
        return [cls(place) for place in range(len(game.enemies)) if game.uses_tokens]

    def made(self, party: NsrParty) -> NsrParty:
        threat = self.threat if self.place is None else entry(party.enemies, self.place).threat
        return replace(party, pools=haven_turn(_pools(party), threat))

    def cause(self, party: NsrParty) -> str:
        return "An enemy spends a haven turn."


@dataclass(frozen=True)
class BringPools(TokenMove):
    """A tracker's pools, and the statuses that its sides have bought, take the place of the party's."""

    verb, called = "bring-pools", "bringing in the pools"
    pools: Pools
    bought: tuple[str, ...] = ()

    def made(self, party: NsrParty) -> NsrParty:
        return replace(party, uses_tokens=True, pools=self.pools, bought=tuple(sorted(self.bought)))

    def cause(self, party: NsrParty) -> str:
        return "The pools are brought in from a tracker."


@dataclass(frozen=True)
class UseTokens(PartyMove):
    verb, called = "use-tokens", "the choice of rules"
    is_on: bool

    @classmethod
    def candidates(cls, game: NsrParty) -> list[Self]:
        return [cls(not game.uses_tokens)]

    def made(self, party: NsrParty) -> NsrParty:
        return replace(party, uses_tokens=self.is_on)

    def said(self, before: NsrParty, after: NsrParty) -> list[str]:
        return ["The add-on’s tokens are in play." if self.is_on else "The tokens are put away."]


@dataclass(frozen=True)
class SetRank(OwnMove):
    verb, called = "set-rank", "a character’s rank"
    rank: str

    def made(self, party: NsrParty) -> NsrParty:
        return party.with_member(replace(party.member(self.who), rank=self.rank))

    def said(self, before: NsrParty, after: NsrParty) -> list[str]:
        member = after.member(self.who)
        return [f"{member.name} is of {member.rank} rank."]


@dataclass(frozen=True)
class WriteEnemy(PartyMove):
    """An enemy is rewritten at its `place` or, with none, added. With no enemy, that place is struck out."""

    verb, called, is_private = "write-enemy", "a change of enemies", True
    enemy: Enemy | None
    place: int | None = None

    @classmethod
    def candidates(cls, game: NsrParty) -> list[Self]:
        return [cls(None)]

    def made(self, party: NsrParty) -> NsrParty:
        new = [self.enemy] if self.enemy else []
        enemies = (*party.enemies, *new) if self.place is None else put(party.enemies, self.place, *new)
        return replace(party, enemies=enemies)


def _pools(party: NsrParty) -> Pools:
    if not party.uses_tokens:
        raise RuleError("That needs the add-on’s tokens, which are not in play.")
    return party.pools


MOVES = (
    *(MakeRoll, LeaveOut, MakeTrade, AddTokens, Decay, StartScenario),
    *(HavenTurn, BringPools, UseTokens, SetRank, WriteEnemy, SetTerms, GiveUp),
)
