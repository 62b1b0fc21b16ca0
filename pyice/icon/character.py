"""A character of ICON: what is written on the sheet, and what stress, strain and rest do to it."""

from dataclasses import dataclass, replace

from pyice.checks import expect, several, whole
from pyice.errors import RuleError
from pyice.icon.clock import MOST_CLOCKS, Clock
from pyice.icon.health import Health
from pyice.icon.pool import HIGHEST_RATING
from pyice.values import at_most, label, note, one_of, put, yes_or_no

ACTIONS = ("Sneak", "Traverse", "Sense", "Study", "Charm", "Command", "Tinker", "Excel", "Smash", "Endure")
# Each use of stress, and its cost. "act" is pushing yourself while broken, which buys no die.
STRESS_USES = (("push", 1), ("aid", 1), ("lead", 2), ("act", 1))
# How long a character stays broken.
BROKEN = ("scene", "expedition")
IDEALS = 3
CHAPTERS = 3
LEVELS_A_CHAPTER = 4
MOST_BURDENS = 3
MOST_ACTIONS = 20
MOST_BOXES = 12
MOST_XP = 999


def levels_of(chapter: int) -> tuple[int, int]:
    """A chapter's first level and its last, which nobody can pass until the campaign moves on."""
    last = whole(chapter, "The chapter", 1, CHAPTERS) * LEVELS_A_CHAPTER
    return last - LEVELS_A_CHAPTER + 1, last


@dataclass(frozen=True)
class Rating:
    """An action, and its rating from 0 to 4."""

    action: str
    dice: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "action", label(self.action, "An action's name"))
        whole(self.dice, "An action rating", 0, HIGHEST_RATING)


@dataclass(frozen=True)
class Mark:
    """An ideal or a burden, `ticked` once it has been lived up to or invoked in this session."""

    text: str = ""
    ticked: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "text", note(self.text, "An ideal or a burden"))
        yes_or_no(self.ticked, "“ticked”")


_RATINGS = tuple([Rating(action) for action in ACTIONS])
_IDEALS = (Mark(),) * IDEALS
_HEALTH = Health()


@dataclass(frozen=True)
class Character:
    """A character sheet.

    Attributes:
        chapter: The campaign's chapter, which caps `level`.
        broken_for: None, or the rest of the "scene" or of the "expedition".
        healed_invoked: Burdens invoked in this session and healed since, which still earn their XP.
        breaks_when_full: The table option: only strain taken with every box already full breaks.
    """

    name: str = ""
    bond: str = ""
    chapter: int = 1
    level: int = 1
    xp: int = 0
    ratings: tuple[Rating, ...] = _RATINGS
    ideals: tuple[Mark, ...] = _IDEALS
    powers: str = ""
    knacks: str = ""
    stress: int = 0
    stress_boxes: int = 3
    strain: int = 0
    strain_boxes: int = 5
    broken_for: str | None = None
    burdens: tuple[Mark, ...] = ()
    healed_invoked: int = 0
    health: Health = _HEALTH
    clocks: tuple[Clock, ...] = ()
    notes: str = ""
    breaks_when_full: bool = False

    def __post_init__(self) -> None:
        for field in ("name", "bond"):
            object.__setattr__(self, field, label(getattr(self, field), f"The {field}"))
        for field in ("powers", "knacks", "notes"):
            object.__setattr__(self, field, note(getattr(self, field), f"The {field}"))
        object.__setattr__(self, "ratings", at_most(self.ratings, MOST_ACTIONS, "actions", Rating))
        object.__setattr__(self, "burdens", at_most(self.burdens, MOST_BURDENS, "burdens", Mark))
        object.__setattr__(self, "clocks", at_most(self.clocks, MOST_CLOCKS, "clocks", Clock))
        object.__setattr__(self, "ideals", several(self.ideals, "ideals", Mark))
        expect(self.health, Health, "a Health")
        if self.broken_for is not None:
            object.__setattr__(self, "broken_for", one_of(self.broken_for, BROKEN, "“broken_for”"))
        if len(self.ideals) != IDEALS:
            raise RuleError(f"A bond has three ideals, not {len(self.ideals)}.")
        if not self.ratings:
            raise RuleError("A character needs at least one action.")
        whole(self.level, f"A level in chapter {self.chapter}", 1, levels_of(self.chapter)[1])
        whole(self.xp, "XP", 0, MOST_XP)
        whole(self.stress, "Stress", 0, whole(self.stress_boxes, "Stress boxes", 1, MOST_BOXES))
        whole(self.strain, "Strain", 0, whole(self.strain_boxes, "Strain boxes", 1, MOST_BOXES))
        whole(self.healed_invoked, "The burdens invoked and healed", 0, MOST_XP)
        yes_or_no(self.breaks_when_full, "“breaks_when_full”")

    @property
    def broken(self) -> bool:
        """Whether the character can act only by pushing or with aid."""
        return self.broken_for is not None

    @property
    def stressed_out(self) -> bool:
        """Whether every stress box is ticked, so that no more can be spent."""
        return self.stress == self.stress_boxes

    @property
    def session_xp(self) -> int:
        """The XP due at the session's end: 1 for any ideal or 2 for all, and 1 for each burden invoked."""
        met = len([ideal for ideal in self.ideals if ideal.ticked])
        invoked = len([burden for burden in self.burdens if burden.ticked]) + self.healed_invoked
        return (2 if met == IDEALS else min(1, met)) + invoked

    def spend_stress(self, use: str) -> "Character":
        """Tick the stress for one use: "push", "aid", "lead" or "act"."""
        cost = dict(STRESS_USES)[one_of(use, [name for name, _ in STRESS_USES], "A use of stress")]
        self.health.check_alive()
        if self.stressed_out:
            raise RuleError("You are stressed out, and can spend no more stress.")
        if self.stress + cost > self.stress_boxes:
            raise RuleError(f"That takes {cost} stress, and only one box is free.")
        return replace(self, stress=self.stress + cost)

    def boons_bought(self, pushed: bool, aided: bool) -> int:
        """The boons that pushing and an ally's aid give a roll: none, while broken."""
        return 0 if self.broken else int(pushed) + int(aided)

    def ready_to_act(self, pushed: bool = False, aided: bool = False) -> "Character":
        """Pay for any pushing before a roll. The broken must push or be aided, and the dead cannot act."""
        self.health.check_alive()
        if not self.broken:
            return self.spend_stress("push") if pushed else self
        if not (pushed or aided):
            raise RuleError("You are broken: to act at all, push yourself or get an ally's aid.")
        return self if aided else self.spend_stress("act")

    def would_break(self, strain: int) -> bool:
        """Whether taking so much strain now would break the character."""
        whole(strain, "Strain", 1)
        return self.strain + (1 if self.breaks_when_full else strain) > self.strain_boxes

    def take_strain(self, strain: int) -> "Character":
        """Take strain, and break if it is too much."""
        if self.would_break(strain):
            return self.take_critical_strain()
        return replace(self, strain=min(self.strain_boxes, self.strain + strain))

    def take_critical_strain(self) -> "Character":
        """Break: clear the strain and take a blank burden or, with three already, stay broken for longer."""
        if len(self.burdens) == MOST_BURDENS:
            return replace(self, strain=0, broken_for="expedition")
        return replace(self, strain=0, broken_for=self.broken_for or "scene", burdens=(*self.burdens, Mark()))

    def heal_burden(self, place: int) -> "Character":
        """Strike out a burden that has healed."""
        burdens = put(self.burdens, place)
        invoked = self.healed_invoked + int(self.burdens[place].ticked)
        return replace(self, burdens=burdens, healed_invoked=invoked)

    def end_scene(self) -> "Character":
        """Stop being broken, unless it is for the rest of the expedition."""
        return replace(self, broken_for=None) if self.broken_for == "scene" else self

    def camp(self) -> "Character":
        """Clear stress and strain, and regain lost HP. Burdens and wounds stay."""
        return replace(self.end_scene(), stress=0, strain=0, health=self.health.heal())

    def interlude(self) -> "Character":
        """Finish an interlude: as a camp, and the expedition is over, so nobody is broken."""
        return replace(self.camp(), broken_for=None)

    def end_session(self) -> "Character":
        """Gain `session_xp`, and clear the ticks for the next session."""
        return replace(
            self,
            xp=self.xp + self.session_xp,
            ideals=tuple([Mark(ideal.text) for ideal in self.ideals]),
            burdens=tuple([Mark(burden.text) for burden in self.burdens]),
            healed_invoked=0,
        )
