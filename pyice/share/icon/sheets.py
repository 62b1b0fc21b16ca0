"""ICON's two files: a character sheet, and a set of clocks."""

from dataclasses import dataclass

from pyice.checks import whole
from pyice.codec.schema import FLAG, TEXT, WHOLE, Layout, Many, Maybe
from pyice.icon.character import Character, Mark, Rating
from pyice.icon.clock import MOST_CLOCKS, Clock
from pyice.icon.damage import Damage
from pyice.icon.health import Health
from pyice.icon.narrative import Action
from pyice.icon.pool import Pool
from pyice.icon.tactical import Attack, Save
from pyice.limits import ROLLS_KEPT
from pyice.share.icon.layouts import ACTION, ATTACK, DAMAGE, SAVE, THROW, Throw
from pyice.store.record_file import RecordFile
from pyice.values import at_most, label, one_of

COMBAT_ROLLS = ("attack", "damage", "save")
_ACTION = Action(Pool(2))
_ATTACK = Attack(8)
_SAVE = Save()
_DAMAGE = Damage(6, 2)


@dataclass(frozen=True)
class Desk:
    """The rolls that a character is about to make, and those that she has made.

    Attributes:
        rating: The place of the action to roll. Its dice stand in for those of `action`.
        fortune: The narrative roll is a fortune roll.
        combat: Which combat roll is in hand: attack, damage or save.
        rolls: The latest rolls, newest first.
        showing: Whether the newest is still on the table.
    """

    rating: int = 0
    action: Action = _ACTION
    fortune: bool = False
    pushed: bool = False
    aided: bool = False
    combat: str = "attack"
    attack: Attack = _ATTACK
    damage: Damage = _DAMAGE
    save: Save = _SAVE
    rolls: tuple[Throw, ...] = ()
    showing: bool = False

    def __post_init__(self) -> None:
        whole(self.rating, "An action's place")
        object.__setattr__(self, "combat", one_of(self.combat, COMBAT_ROLLS, "A combat roll"))

    @property
    def latest(self) -> Throw | None:
        """The roll that is on the table."""
        return self.rolls[0] if self.showing and self.rolls else None


_DESK = Desk()


@dataclass(frozen=True)
class Sheet:
    """A character at her desk. `strained` and `ticked` say what the latest roll has been used for.

    `defense` is her own, if she has been given one. The desk's is her target's.
    """

    character: Character
    desk: Desk = _DESK
    strained: bool = False
    ticked: bool = False
    defense: int | None = None

    def __post_init__(self) -> None:
        if self.defense is not None:
            Attack(self.defense)


@dataclass(frozen=True)
class Clocks:
    """A table's clocks. The rest is as on a `Sheet`."""

    name: str = ""
    clocks: tuple[Clock, ...] = ()
    desk: Desk = _DESK
    ticked: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", label(self.name, "A name"))
        object.__setattr__(self, "clocks", at_most(self.clocks, MOST_CLOCKS, "clocks"))


HEALTH = Layout(
    Health, ("full_hp", WHOLE), ("hp", WHOLE), ("vigor", WHOLE), ("wounds", WHOLE), ("armor", WHOLE)
)
_MARKS = Many(Layout(Mark, ("text", TEXT), ("ticked", FLAG)))
CLOCKS = Many(Layout(Clock, ("name", TEXT), ("segments", WHOLE), ("filled", WHOLE)))
CHARACTER = Layout(
    Character,
    ("name", TEXT),
    ("bond", TEXT),
    ("chapter", WHOLE),
    ("level", WHOLE),
    ("xp", WHOLE),
    ("ratings", Many(Layout(Rating, ("action", TEXT), ("dice", WHOLE)))),
    ("ideals", _MARKS),
    ("powers", TEXT),
    ("knacks", TEXT),
    ("stress", WHOLE),
    ("stress_boxes", WHOLE),
    ("strain", WHOLE),
    ("strain_boxes", WHOLE),
    ("broken_for", Maybe(TEXT)),
    ("burdens", _MARKS),
    ("healed_invoked", WHOLE),
    ("health", HEALTH),
    ("clocks", CLOCKS),
    ("notes", TEXT),
    ("breaks_when_full", FLAG),
)
_DESK_LAYOUT = Layout(
    Desk,
    ("rating", WHOLE),
    ("action", ACTION),
    ("fortune", FLAG),
    ("pushed", FLAG),
    ("aided", FLAG),
    ("combat", TEXT),
    ("attack", ATTACK),
    ("damage", DAMAGE),
    ("save", SAVE),
    ("rolls", Many(THROW, ROLLS_KEPT)),
    ("showing", FLAG),
)

# Version 3 added `defense`.
SHEET_FILE: RecordFile[Sheet] = RecordFile(
    "pyice-icon-sheet",
    "ICON sheet",
    Layout(
        Sheet,
        ("character", CHARACTER),
        ("desk", _DESK_LAYOUT),
        ("strained", FLAG),
        ("ticked", FLAG),
        ("defense", Maybe(WHOLE), None),
    ),
    3,
)
CLOCKS_FILE: RecordFile[Clocks] = RecordFile(
    "pyice-icon-clocks",
    "set of clocks",
    Layout(Clocks, ("name", TEXT), ("clocks", CLOCKS), ("desk", _DESK_LAYOUT), ("ticked", FLAG)),
)
