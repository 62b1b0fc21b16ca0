"""What an ICON party does in a fight: foes, turns, attacks, damage and saves."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Self

from pyice.errors import RuleError
from pyice.icon.damage import Damage
from pyice.icon.health import Health
from pyice.icon.party import (
    MOST_FOES,
    PLAIN_D20,
    Arms,
    Foe,
    IconMember,
    IconParty,
    IconRolled,
    health_changes,
)
from pyice.icon.tactical import D20, Attack, AttackRoll, Save
from pyice.play.party_dice import RollingMove
from pyice.play.party_moves import OwnMove, PartyMove, new_key
from pyice.text import free_name


def _standing(party: IconParty, key: str) -> IconMember | Foe:
    fighter = party.fighter(key)
    if not fighter.health.hp:
        raise RuleError(f"{fighter.name} is {fighter.health.condition}.")
    return fighter


def _struck(party: IconParty, key: str, damage: int, halved: bool) -> tuple[IconParty, str]:
    """The party once someone has taken damage, and each step of it."""
    target = _standing(party, key)
    blow = target.health.take(damage, halved)
    health, steps = blow.after, blow.steps
    if isinstance(target, Foe) and not health.hp:
        # The rules that we follow give wounds to player characters alone.
        health, steps = replace(health, wounds=target.health.wounds), (*steps[:-1], "Defeated.")
    return party.with_health(key, health), f"{target.name} takes {damage} damage. {' '.join(steps)}"


@dataclass(frozen=True)
class AddFoe(PartyMove):
    verb, called = "add-foe", "adding a foe"
    foe: Foe

    @classmethod
    def candidates(cls, game: IconParty) -> list[Self]:
        return [cls(Foe("A foe", Health(1, 1)))] if len(game.foes) < MOST_FOES else []

    def made(self, party: IconParty) -> IconParty:
        name = free_name(
            self.foe.name, [foe.name for foe in party.foes] + [member.name for member in party.players]
        )
        foe = replace(self.foe, name=name, key=new_key(party, name))
        return replace(party, foes=(*party.foes, foe), keys=party.keys + 1)

    def said(self, before: IconParty, after: IconParty) -> list[str]:
        foe = after.foes[-1]
        return [f"{foe.name} appears: HP {foe.health.hp}, armor {foe.health.armor}, {foe.arms.line()}."]


@dataclass(frozen=True)
class RemoveFoe(PartyMove):
    verb, called = "remove-foe", "removing a foe"
    who: str

    @classmethod
    def candidates(cls, game: IconParty) -> list[Self]:
        return [cls(foe.key) for foe in game.foes]

    def made(self, party: IconParty) -> IconParty:
        gone = party.fighter(self.who)
        return replace(
            party.without_roll(self.who), foes=tuple([foe for foe in party.foes if foe is not gone])
        )

    def said(self, before: IconParty, after: IconParty) -> list[str]:
        return [f"{before.fighter(self.who).name} is gone."]


@dataclass(frozen=True)
class NextTurn(PartyMove):
    """A fight's first turn, or its next."""

    verb, called = "next-turn", "the next turn"

    @classmethod
    def candidates(cls, game: IconParty) -> list[Self]:
        return [cls()]

    def made(self, party: IconParty) -> IconParty:
        return replace(party, turn=party.turn + 1)

    def check_player(self, game: IconParty, actor: str) -> None:
        if not game.turn or game.is_foes_turn:
            raise RuleError("A player can end only a player character’s turn.")

    def concerns(self) -> tuple[str, ...]:
        return (self.verb,)

    def said(self, before: IconParty, after: IconParty) -> list[str]:
        return [("" if before.turn else "A fight begins. ") + after.turn_line()]


@dataclass(frozen=True)
class EndFight(PartyMove):
    verb, called = "end-fight", "the end of the fight"

    @classmethod
    def candidates(cls, game: IconParty) -> list[Self]:
        return [cls()] if game.turn else []

    def made(self, party: IconParty) -> IconParty:
        return party.after_fight()

    def concerns(self) -> tuple[str, ...]:
        return (NextTurn.verb,)

    def said(self, before: IconParty, after: IconParty) -> list[str]:
        return ["The fight is over."]


@dataclass(frozen=True)
class D20Move(RollingMove):
    """An attack or a save, with a `d20`. It uses up what the GM has set for the next one."""

    def keeps_terms(self, party: IconParty) -> bool:
        return bool(self.terms(party).d20.curses >= party.d20.curses)

    def rolled(self, party: IconParty, what: str, target: str = "") -> IconParty:
        rolled = IconRolled(self.who, what, self.typed, party.steps, self.terms(party), self.faces, target)
        return replace(party.with_roll(rolled), d20=PLAIN_D20)

    def said(self, before: IconParty, after: IconParty) -> list[str]:
        return [after.rolls[0].sentence()]


@dataclass(frozen=True)
class RollAttack(D20Move):
    verb, called = "roll-attack", "an attack"
    target: str
    d20: D20

    @classmethod
    def candidates(cls, game: IconParty) -> list[Self]:
        standing = [(fighter.key, isinstance(fighter, Foe)) for fighter in game.standing_fighters]
        return [
            cls(who, (), False, target, game.d20)
            for who, side in standing
            for target, other_side in standing
            if side != other_side
        ]

    def terms(self, party: IconParty) -> Attack:
        return Attack(party.fighter(self.target).arms.defense, self.d20)

    def made(self, party: IconParty) -> IconParty:
        what = f"{_standing(party, self.who).name} attacks {_standing(party, self.target).name}"
        return self.rolled(party, what, self.target)


@dataclass(frozen=True)
class DealDamage(RollingMove):
    """The damage of her latest attack, rolled and taken by its `target`."""

    verb, called = "deal-damage", "the damage"
    target: str
    heavy: bool = False
    bonus: int = 0
    halved: bool = False

    @classmethod
    def candidates(cls, game: IconParty) -> list[Self]:
        standing = [fighter.key for fighter in game.standing_fighters]
        return [
            cls(rolled.who, (), False, rolled.target) for rolled in game.rolls if rolled.target in standing
        ]

    def terms(self, party: IconParty) -> Damage:
        rolled, arms = party.attack_of(self.who), party.fighter(self.who).arms
        attack = rolled.roll if rolled.target == self.target else None
        if not isinstance(attack, AttackRoll):
            raise RuleError("Damage follows from an attack on that target. Make one first.")
        return Damage(arms.die, arms.fray, self.heavy, attack.outcome, self.bonus)

    def made(self, party: IconParty) -> IconParty:
        what = f"{party.fighter(self.who).name} deals damage to {party.fighter(self.target).name}"
        after = _struck(party, self.target, self.thrown(party).total, self.halved)[0]
        return after.without_attack(self.who).with_roll(
            IconRolled(self.who, what, self.typed, party.steps, self.terms(party), self.faces)
        )

    def concerns(self) -> tuple[str, ...]:
        return (self.who, self.target)

    def rests_on(self) -> tuple[str, ...]:
        return (self.who,)

    def said(self, before: IconParty, after: IconParty) -> list[str]:
        return [
            after.rolls[0].sentence(),
            _struck(before, self.target, self.thrown(before).total, self.halved)[1],
        ]


@dataclass(frozen=True)
class WaiveDamage(OwnMove):
    """Her attack is cleared from the table with no damage dealt."""

    verb, called = "waive-damage", "waiving the damage"

    @classmethod
    def candidates(cls, game: IconParty) -> list[Self]:
        return [cls(move.who) for move in DealDamage.candidates(game)]

    def made(self, party: IconParty) -> IconParty:
        return party.without_attack(self.who)

    def said(self, before: IconParty, after: IconParty) -> list[str]:
        return [f"{after.fighter(self.who).name}’s attack deals no damage."]


@dataclass(frozen=True)
class RollSave(D20Move):
    verb, called = "roll-save", "a save"
    d20: D20

    @classmethod
    def candidates(cls, game: IconParty) -> list[Self]:
        keys = [member.key for member in game.living] + [foe.key for foe in game.foes]
        return [cls(key, (), False, game.d20) for key in keys]

    def terms(self, party: IconParty) -> Save:
        return Save(self.d20)

    def made(self, party: IconParty) -> IconParty:
        fighter = party.fighter(self.who)
        fighter.health.check_alive()
        return self.rolled(party, f"{fighter.name} makes a save")


@dataclass(frozen=True)
class TakeDamage(OwnMove):
    """Damage that comes from no attack here."""

    verb, called = "take-damage", "the damage"
    damage: int
    halved: bool = False

    def made(self, party: IconParty) -> IconParty:
        return _struck(party, self.who, self.damage, self.halved)[0]

    def said(self, before: IconParty, after: IconParty) -> list[str]:
        return [_struck(before, self.who, self.damage, self.halved)[1]]


@dataclass(frozen=True)
class SetHealth(OwnMove):
    verb, called = "set-health", "a change of health"
    health: Health

    def made(self, party: IconParty) -> IconParty:
        return party.with_health(self.who, self.health)

    def said(self, before: IconParty, after: IconParty) -> list[str]:
        was = before.fighter(self.who)
        return [f"{was.name}: {', '.join(health_changes(was.health, self.health)) or 'no change'}."]


@dataclass(frozen=True)
class SetArms(OwnMove):
    verb, called = "set-arms", "a change of defense or damage"
    arms: Arms

    def made(self, party: IconParty) -> IconParty:
        return party.with_fighter(replace(party.fighter(self.who), arms=self.arms))

    def said(self, before: IconParty, after: IconParty) -> list[str]:
        return [f"{after.fighter(self.who).name}: {self.arms.line()}."]


MOVES = (
    *(AddFoe, RemoveFoe, NextTurn, EndFight, RollAttack, DealDamage),
    *(WaiveDamage, RollSave, TakeDamage, SetHealth, SetArms),
)
