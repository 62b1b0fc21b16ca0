"""What an ICON party does in narrative play: rolls, help, strain, clocks and rest."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Self

from pyice.errors import RuleError
from pyice.icon.boons import MOST_BOONS
from pyice.icon.character import STRESS_USES
from pyice.icon.clock import Clock
from pyice.icon.narrative import EFFECTS, Action, ActionRoll, Fortune
from pyice.icon.party import AID, BOON, EFFECT, IconParty, IconRolled
from pyice.icon.pool import Pool
from pyice.icon.tactical import D20
from pyice.icon.wording import clock_line
from pyice.play.party_dice import RollingMove
from pyice.play.party_moves import EVERYONE, OwnMove, PartyMove
from pyice.text import listed
from pyice.values import entry, one_of, put, step

RESTS = {
    "scene": "The scene ends.",
    "camp": "The party camps.",
    "interlude": "The interlude ends.",
    "session": "The session ends.",
}


def _changes(before: IconParty, after: IconParty) -> list[str]:
    """A line for each character whose numbers have moved."""
    changes = [(now.name, now.changes_since(was)) for was, now in zip(before.players, after.players)]
    return [f"{name}: {', '.join(moved)}." for name, moved in changes if moved]


def _helped(party: IconParty, who: str, ally: str, given: str) -> IconParty:
    member = party.member(ally)
    if ally == who:
        raise RuleError("Nobody can help herself in this way. Choose an ally.")
    member.health.check_alive()
    return party.with_member(replace(member, help=(*member.help, given)))


def action_roll(party: IconParty, who: str) -> ActionRoll:
    rolled = party.roll_of(who)
    roll = rolled.roll if rolled else None
    if not isinstance(roll, ActionRoll):
        raise RuleError("That follows from an action roll. Make one first.")
    return roll


def _action_rolls(party: IconParty, use: str) -> list[tuple[str, ActionRoll]]:
    """Whose action rolls have not been put to this use, with each roll."""
    unused = [rolled for rolled in party.rolls if isinstance(rolled.terms, Action) and use not in rolled.used]
    return [(rolled.who, action_roll(party, rolled.who)) for rolled in unused]


def _who_can_spend(party: IconParty, use: str) -> list[str]:
    free = [(member.key, member.character.stress_boxes - member.character.stress) for member in party.living]
    return [key for key, boxes in free if boxes >= dict(STRESS_USES)[use]]


@dataclass(frozen=True)
class SetTerms(PartyMove):
    """The log says nothing of it, as each roll gives its own terms."""

    verb, called = "set-terms", "a change of terms"
    action: Action
    d20: D20

    @classmethod
    def candidates(cls, game: IconParty) -> list[Self]:
        return [cls(game.action, game.d20)]

    def made(self, party: IconParty) -> IconParty:
        return replace(party, action=self.action, d20=self.d20)


@dataclass(frozen=True)
class RollAction(RollingMove):
    """A character rolls the action at a place, whose rating stands in for that of `action`.

    With an `ally` it is a set-up, and `gives` her a boon or greater effect.
    """

    verb, called = "roll-action", "a roll"
    rating: int
    action: Action
    pushed: bool = False
    is_fortune: bool = False
    ally: str = ""
    gives: str = BOON

    @classmethod
    def candidates(cls, game: IconParty) -> list[Self]:
        return [
            cls(member.key, (), False, place, game.action)
            for member in game.living
            for place in range(len(member.character.ratings))
        ]

    def terms(self, party: IconParty) -> Action | Fortune:
        member = party.member(self.who)
        character, action = member.character, self.action
        boons = action.pool.boons + (0 if character.broken else int(self.pushed) + member.help.count(AID))
        boons += 0 if self.is_fortune else member.help.count(BOON)
        pool = Pool(entry(character.ratings, self.rating).dice, min(boons, MOST_BOONS), action.pool.curses)
        if self.is_fortune:
            return Fortune(pool)
        effect = step(EFFECTS, action.effect, member.help.count(EFFECT))
        return replace(action, pool=pool, effect=effect, set_up=action.set_up or bool(self.ally))

    def keeps_terms(self, party: IconParty) -> bool:
        hers, gms = self.action, party.action
        stakes = [(action.risk, action.effect, action.challenge) for action in (hers, gms)]
        return stakes[0] == stakes[1] and hers.pool.curses >= gms.pool.curses

    def made(self, party: IconParty) -> IconParty:
        member, roll = party.member(self.who), self.thrown(party)
        name = entry(member.character.ratings, self.rating).action or "an action"
        what = f"{member.name} rolls {name}" + (" for fortune" if self.is_fortune else "")
        # A set-up waits for an action roll.
        kept = tuple([kind for kind in member.help if self.is_fortune and kind != AID])
        paid = member.character.ready_to_act(self.pushed, AID in member.help)
        after = party.with_member(replace(member, character=paid, help=kept))
        after = replace(after, action=Action(Pool(0), party.action.risk, party.action.effect))
        if self.ally:
            if self.is_fortune:
                raise RuleError("A set-up is an action roll, never a fortune roll.")
            helped = _helped(
                after, self.who, self.ally, one_of(self.gives, (BOON, EFFECT), "A set-up's gain")
            )
            after = after if roll.outcome == "failure" else helped
            what += f" to set up {party.member(self.ally).name}"
        used = (["a push"] if paid != member.character else []) + [
            kind for kind in member.help if kind not in kept
        ]
        what += f", with {listed(used)}" if used else ""
        return after.with_roll(
            IconRolled(self.who, what, self.typed, party.steps, self.terms(party), self.faces)
        )

    def said(self, before: IconParty, after: IconParty) -> list[str]:
        ally = after.find(self.ally)
        is_set_up = ally is not None and ally != before.find(self.ally)
        gained = [f"{ally.name}’s next action has {ally.help[-1]}."] if ally and is_set_up else []
        return [after.rolls[0].sentence(), *_changes(before, after), *gained]


@dataclass(frozen=True)
class Aid(OwnMove):
    verb, called = "aid", "aiding an ally"
    ally: str

    @classmethod
    def candidates(cls, game: IconParty) -> list[Self]:
        allies = [member.key for member in game.living]
        return [cls(who, ally) for who in _who_can_spend(game, "aid") for ally in allies if ally != who]

    def made(self, party: IconParty) -> IconParty:
        paid = party.member(self.who).character.spend_stress("aid")
        return _helped(party.with_character(self.who, paid), self.who, self.ally, AID)

    def said(self, before: IconParty, after: IconParty) -> list[str]:
        return [
            f"{after.member(self.who).name} aids {after.member(self.ally).name}.",
            *_changes(before, after),
        ]


@dataclass(frozen=True)
class Lead(OwnMove):
    verb, called = "lead", "leading a team"

    @classmethod
    def candidates(cls, game: IconParty) -> list[Self]:
        return [cls(who) for who in _who_can_spend(game, "lead") if len(game.living) > 1]

    def made(self, party: IconParty) -> IconParty:
        return party.with_character(self.who, party.member(self.who).character.spend_stress("lead"))

    def said(self, before: IconParty, after: IconParty) -> list[str]:
        return [f"{after.member(self.who).name} leads a team action.", *_changes(before, after)]


@dataclass(frozen=True)
class TakeStrain(OwnMove):
    """The usual strain for her latest roll."""

    verb, called = "take-strain", "taking strain"

    @classmethod
    def candidates(cls, game: IconParty) -> list[Self]:
        return [cls(who) for who, roll in _action_rolls(game, cls.verb) if roll.strain and game.find(who)]

    def made(self, party: IconParty) -> IconParty:
        strained = party.member(self.who).character.take_strain(action_roll(party, self.who).strain)
        return party.using_roll(self.who, self.verb).with_character(self.who, strained)

    def said(self, before: IconParty, after: IconParty) -> list[str]:
        taken = f"{after.member(self.who).name} takes {action_roll(before, self.who).strain} strain."
        return [taken, *_changes(before, after)]


@dataclass(frozen=True)
class FillClock(OwnMove):
    """The effect of her latest roll goes to the shared clock at this place."""

    verb, called = "fill-clock", "filling a clock"
    place: int

    @classmethod
    def candidates(cls, game: IconParty) -> list[Self]:
        places = [place for place, clock in enumerate(game.clocks) if not clock.full]
        rolls = _action_rolls(game, cls.verb)
        return [cls(who, place) for who, roll in rolls if roll.segments for place in places]

    def made(self, party: IconParty) -> IconParty:
        clock = entry(party.clocks, self.place).tick(action_roll(party, self.who).segments)
        return replace(party.using_roll(self.who, self.verb), clocks=put(party.clocks, self.place, clock))

    def rests_on(self) -> tuple[str, ...]:
        return (self.who, SetClocks.verb)

    def said(self, before: IconParty, after: IconParty) -> list[str]:
        return [clock_line(after.clocks[self.place]) + "."]


@dataclass(frozen=True)
class SetClocks(PartyMove):
    verb, called = "set-clocks", "a change of clocks"
    clocks: tuple[Clock, ...]

    @classmethod
    def candidates(cls, game: IconParty) -> list[Self]:
        return [cls(game.clocks)]

    def made(self, party: IconParty) -> IconParty:
        return replace(party, clocks=self.clocks)

    def concerns(self) -> tuple[str, ...]:
        return (self.verb,)

    def said(self, before: IconParty, after: IconParty) -> list[str]:
        new = [clock_line(clock) + "." for clock in after.clocks if clock not in before.clocks]
        gone = [clock.name or "A clock" for clock in before.clocks if clock not in after.clocks]
        return new or [f"{name} is put away." for name in gone]


@dataclass(frozen=True)
class Rest(PartyMove):
    """Time passes for all the living at once, as one of the `RESTS`. Help that is unused lapses."""

    verb, called = "rest", "time passing"
    kind: str
    ends_fight: bool = False

    @classmethod
    def candidates(cls, game: IconParty) -> list[Self]:
        # Only a session can end in the middle of a fight.
        kinds = ("scene", "camp", "interlude", "session")  # MicroPython would give `RESTS` in another order
        return [cls(kind, game.turn > 0 and kind != "session") for kind in kinds]

    def made(self, party: IconParty) -> IconParty:
        if self.kind not in RESTS:
            raise RuleError("Time passes by a scene, a camp, an interlude or a session.")
        players = []
        for member in party.players:
            was = member.character
            rests = {
                "scene": was.end_scene,
                "camp": was.camp,
                "interlude": was.interlude,
                "session": was.end_session,
            }
            rested = was if was.health.condition == "dead" else rests[self.kind]()
            players.append(replace(member, character=rested, help=()))
        return replace(party.after_fight() if self.ends_fight else party, players=tuple(players), rolls=())

    def concerns(self) -> tuple[str, ...]:
        return (EVERYONE,)

    def said(self, before: IconParty, after: IconParty) -> list[str]:
        return [
            ("The fight is over. " if self.ends_fight else "") + RESTS[self.kind],
            *_changes(before, after),
        ]


MOVES = (RollAction, Aid, Lead, TakeStrain, FillClock, SetClocks, Rest, SetTerms)
