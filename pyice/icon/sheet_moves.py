"""What a character does on her own sheet, whose game has no allies, no foes and no GM."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pyice.errors import RuleError
from pyice.icon.party import AID, IconParty, IconRolled
from pyice.icon.party_moves import FillClock, action_roll
from pyice.icon.rolls import Terms, reread
from pyice.icon.wording import clock_line, kind_of
from pyice.play.party_dice import RollingMove
from pyice.play.party_moves import PartyMove
from pyice.values import entry, put


@dataclass(frozen=True)
class BeAided(PartyMove):
    """An ally who is not in the party aids the roll that follows."""

    verb, called, is_unasked = "be-aided", "an ally’s aid", True
    who: str

    def made(self, party: IconParty) -> IconParty:
        return party.with_member(replace(party.member(self.who), help=(AID,)))


@dataclass(frozen=True)
class Reread(PartyMove):
    """Her latest roll is read on other terms, for the move that follows from it."""

    verb, called, is_unasked = "reread", "new terms", True
    who: str
    terms: Terms

    def made(self, party: IconParty) -> IconParty:
        rolled = party.roll_of(self.who)
        if rolled is None:
            raise RuleError("There is no roll on the table.")
        return party.with_roll(replace(rolled, terms=reread(rolled.terms, self.terms)))


@dataclass(frozen=True)
class FillOwnClock(PartyMove):
    verb, called = "fill-own-clock", "filling a clock"
    who: str
    place: int

    def made(self, party: IconParty) -> IconParty:
        character = party.member(self.who).character
        clock = entry(character.clocks, self.place).tick(action_roll(party, self.who).segments)
        filled = replace(character, clocks=put(character.clocks, self.place, clock))
        return party.using_roll(self.who, FillClock.verb).with_character(self.who, filled)

    def said(self, before: IconParty, after: IconParty) -> list[str]:
        return [clock_line(after.member(self.who).character.clocks[self.place]) + "."]


@dataclass(frozen=True)
class RollAsTold(RollingMove):
    """Her attack, damage or save on the terms that she was told. With no character, any roll."""

    verb, called = "roll-combat", "a roll"
    told: Terms

    def terms(self, party: IconParty) -> Terms:
        return self.told

    def made(self, party: IconParty) -> IconParty:
        if self.who:
            party.member(self.who).health.check_alive()
        whose = f"{party.member(self.who).name}’s" if self.who else "The"
        what = f"{whose} {kind_of(self.told)} roll"
        return party.with_roll(IconRolled(self.who, what, self.typed, party.steps, self.told, self.faces))

    def check_player(self, game: IconParty, actor: str) -> None:
        PartyMove.check_player(self, game, actor)

    def said(self, before: IconParty, after: IconParty) -> list[str]:
        return [after.rolls[0].sentence()]


MOVES = (BeAided, Reread, FillOwnClock, RollAsTold)
