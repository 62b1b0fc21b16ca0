"""A party of ICON, with its shared clocks and the foes that it faces."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Self

from pyice.checks import whole
from pyice.errors import RuleError
from pyice.icon.boons import MOST_BOONS
from pyice.icon.character import Character, Mark
from pyice.icon.clock import MOST_CLOCKS, Clock
from pyice.icon.damage import Damage
from pyice.icon.health import Health
from pyice.icon.narrative import Action
from pyice.icon.pool import Pool
from pyice.icon.rolls import Roll, Terms, with_faces
from pyice.icon.tactical import D20, Attack
from pyice.icon.wording import clock_line, health_line, roll_sentence, terms_line, wear_line
from pyice.play.party import Member, Party, Rolled, moved
from pyice.text import capital, clean_name
from pyice.values import at_most, one_of

MOST_FOES = 24
# What a character's next roll has from others: an ally's aid, or either gain of a set-up.
HELP = AID, BOON, EFFECT = ("aid", "a boon", "greater effect")


@dataclass(frozen=True)
class Arms:
    """What a fight needs of someone, beyond her health: her defense, her damage die and her fray."""

    defense: int = 8
    die: int = 6
    fray: int = 2

    def __post_init__(self) -> None:
        Attack(self.defense)
        Damage(self.die, self.fray)

    def line(self) -> str:
        return f"defense {self.defense}, d{self.die}, fray {self.fray}"


_USUAL = Arms()
USUAL_ACTION, PLAIN_D20 = Action(Pool(0)), D20()


@dataclass(frozen=True)
class IconMember(Member[Character]):
    """`sheet` is the identity of the sheet that she came from."""

    arms: Arms = _USUAL
    help: tuple[str, ...] = ()
    sheet: str = ""

    def __post_init__(self) -> None:
        for kind in at_most(self.help, MOST_BOONS, "kinds of help on one roll"):
            one_of(kind, HELP, "Help")

    @property
    def health(self) -> Health:
        return self.character.health

    def standing(self) -> str:
        return f"{wear_line(self.character)} {health_line(self.health)}."

    def without_prose(self) -> Self:
        ideals, burdens = [
            tuple([Mark("", mark.ticked) for mark in marks])
            for marks in (self.character.ideals, self.character.burdens)
        ]
        bare = replace(
            self.character, ideals=ideals, burdens=burdens, powers="", knacks="", notes="", clocks=()
        )
        return replace(self, character=bare)

    def changes_since(self, before: Self) -> list[str]:
        was, now = before.character, self.character
        changes = moved("stress", was.stress, now.stress) + moved("strain", was.strain, now.strain)
        if was.broken_for != now.broken_for:
            changes.append(f"broken for the {now.broken_for}" if now.broken else "no longer broken")
        changes += moved("burdens", len(was.burdens), len(now.burdens))
        changes += moved("XP", was.xp, now.xp) + moved("level", was.level, now.level)
        return changes + health_changes(was.health, now.health)


def health_changes(was: Health, now: Health) -> list[str]:
    changes = moved("HP", was.hp, now.hp) + moved("maximum HP", was.max_hp, now.max_hp)
    changes += moved("vigor", was.vigor, now.vigor) + moved("wounds", was.wounds, now.wounds)
    return changes + moved("armor", was.armor, now.armor)


@dataclass(frozen=True)
class Foe:
    name: str
    health: Health
    arms: Arms = _USUAL
    key: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", clean_name(self.name))


@dataclass(frozen=True)
class IconRolled(Rolled):
    """An attack has a `target`. `used` names what has followed from the roll, and cannot follow again."""

    terms: Terms
    faces: tuple[int, ...]
    target: str = ""
    used: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        with_faces(self.terms, self.faces)

    @property
    def roll(self) -> Roll:
        return with_faces(self.terms, self.faces)

    def outlasts(self, later: Self) -> bool:
        """An attack stays until its damage is dealt or waived, or she attacks again."""
        return bool(self.target) and not later.target

    def result(self) -> str:
        return f"{capital(terms_line(self.terms))}. {roll_sentence(self.roll)}"


@dataclass(frozen=True)
class IconParty(Party[IconMember, IconRolled]):
    """A party with its clocks and foes.

    Attributes:
        turn: Counts a fight's turns from 1, and is 0 outside one.
        action: What the GM has set for the next action roll. Its risk and its effect last.
        d20: The same for the next attack or save.
    """

    clocks: tuple[Clock, ...] = ()
    foes: tuple[Foe, ...] = ()
    turn: int = 0
    action: Action = USUAL_ACTION
    d20: D20 = PLAIN_D20

    def __post_init__(self) -> None:
        Party.__post_init__(self)
        at_most(self.clocks, MOST_CLOCKS, "clocks")
        at_most(self.foes, MOST_FOES, "foes")
        whole(self.turn, "A turn")

    @property
    def is_foes_turn(self) -> bool:
        """A player character goes first, and then the sides alternate."""
        return self.turn > 0 and self.turn % 2 == 0

    @property
    def living(self) -> list[IconMember]:
        return [member for member in self.players if member.health.condition != "dead"]

    @property
    def standing_fighters(self) -> list[IconMember | Foe]:
        fighters: list[IconMember | Foe] = [*self.players, *self.foes]
        return [fighter for fighter in fighters if fighter.health.hp]

    def attack_of(self, who: str) -> IconRolled:
        """Her attack whose damage is still to be dealt."""
        found = next((rolled for rolled in self.rolls if rolled.who == who and rolled.target), None)
        if found is None:
            raise RuleError("Damage follows from an attack. Make one first.")
        return found

    def without_attack(self, who: str) -> Self:
        attack = self.attack_of(who)
        return replace(self, rolls=tuple([rolled for rolled in self.rolls if rolled is not attack]))

    def after_fight(self) -> Self:
        """Defeated foes are cleared away. Nobody's health changes."""
        foes = tuple([foe for foe in self.foes if foe.health.hp])
        return replace(self, turn=0, foes=foes, rolls=(), d20=PLAIN_D20)

    def due_from_players(self) -> str:
        return "A player character goes" if self.turn and not self.is_foes_turn else ""

    def turn_line(self) -> str:
        return f"Turn {self.turn}: {'a foe' if self.is_foes_turn else 'a player character'} goes."

    def find_fighter(self, key: str) -> IconMember | Foe | None:
        return self.find(key) or next((foe for foe in self.foes if foe.key == key), None)

    def fighter(self, key: str) -> IconMember | Foe:
        found = self.find_fighter(key)
        if found is None:
            raise RuleError("That one is no longer in the fight.")
        return found

    def with_fighter(self, fighter: IconMember | Foe) -> Self:
        if isinstance(fighter, IconMember):
            return self.with_member(fighter)
        return replace(self, foes=tuple([fighter if foe.key == fighter.key else foe for foe in self.foes]))

    def with_health(self, key: str, health: Health) -> Self:
        fighter = self.fighter(key)
        if isinstance(fighter, IconMember):
            return self.with_character(key, replace(fighter.character, health=health))
        return self.with_fighter(replace(fighter, health=health))

    def using_roll(self, who: str, use: str) -> Self:
        """With her latest roll marked as having had this use."""
        rolled = self.roll_of(who)
        if rolled is None or use in rolled.used:
            raise RuleError("That roll has been used for this already.")
        used = replace(rolled, used=(*rolled.used, use))
        return replace(self, rolls=tuple([used if roll is rolled else roll for roll in self.rolls]))

    def standing(self) -> list[str]:
        foes = [f"{foe.name}: {health_line(foe.health)}." for foe in self.foes]
        return (
            [clock_line(clock) + "." for clock in self.clocks]
            + ([self.turn_line()] if self.turn else [])
            + foes
        )
