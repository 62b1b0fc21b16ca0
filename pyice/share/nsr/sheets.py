"""Icy NSR's two files: a character sheet, and the add-on's token pools."""

from dataclasses import dataclass

from pyice.codec.schema import FLAG, TEXT, WHOLE, Layout, Many
from pyice.limits import ROLLS_KEPT
from pyice.nsr.character import Aspect, Character, Feature
from pyice.nsr.pools import SIDES, Pool, Pools
from pyice.nsr.roll import Check, Roll
from pyice.share.nsr.layouts import CHECK, ROLL
from pyice.store.record_file import RecordFile
from pyice.values import label, one_of


@dataclass(frozen=True)
class Logged:
    """A past roll, and what it was a roll of. On a `Tracker`, what it paid may have been `undone`."""

    what: str
    roll: Roll
    undone: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "what", label(self.what, "A roll's name"))


_USUAL = Check("good", "hard")
_NO_TOKENS = Pools()


@dataclass(frozen=True)
class Sheet:
    """A character, and the roll that she is making.

    Attributes:
        aspect: The place of the aspect to roll.
        excels: A passive feature makes that aspect count as elite.
        check: The difficulty, statuses and bonus. Its rank gives way to the aspect's.
        rolls: The latest rolls, newest first.
        showing: Whether the newest is still on the table.
    """

    character: Character
    aspect: int = 0
    excels: bool = False
    check: Check = _USUAL
    rolls: tuple[Logged, ...] = ()
    showing: bool = False

    def __post_init__(self) -> None:
        self.character.aspect(self.aspect)


@dataclass(frozen=True)
class Tracker:
    """Both pools, and each side's next roll: `check` for `side`, and `waiting` for the other.

    The rest is as on a `Sheet`.
    """

    name: str = ""
    pools: Pools = _NO_TOKENS
    side: str = "party"
    check: Check = _USUAL
    rolls: tuple[Logged, ...] = ()
    showing: bool = False
    waiting: Check = _USUAL

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", label(self.name, "A name"))
        object.__setattr__(self, "side", one_of(self.side, SIDES, "A side"))

    def check_of(self, side: str) -> Check:
        """A side's next roll, with the statuses that it has bought."""
        return self.check if one_of(side, SIDES, "A side") == self.side else self.waiting


_ASPECT = Layout(Aspect, ("name", TEXT), ("rank", TEXT), ("lost", WHOLE))
CHARACTER = Layout(
    Character,
    ("name", TEXT),
    ("basics", Many(_ASPECT)),
    ("skills", Many(_ASPECT)),
    ("specialisation", _ASPECT),
    ("specialised", WHOLE),
    ("features", Many(Layout(Feature, ("kind", TEXT), ("text", TEXT)))),
    ("stress", WHOLE),
    ("owed", WHOLE),
    ("notes", TEXT),
)
_POOL = Layout(Pool, ("advantage", WHOLE), ("preparedness", WHOLE))
POOLS = Layout(Pools, ("party", _POOL), ("gm", _POOL))
_LOGGED = (("what", TEXT), ("roll", ROLL))

SHEET_FILE: RecordFile[Sheet] = RecordFile(
    "pyice-nsr-sheet",
    "Icy NSR sheet",
    Layout(
        Sheet,
        ("character", CHARACTER),
        ("aspect", WHOLE),
        ("excels", FLAG),
        ("check", CHECK),
        ("rolls", Many(Layout(Logged, *_LOGGED), ROLLS_KEPT)),
        ("showing", FLAG),
    ),
)
# Version 3 added `undone` and `waiting`. In an earlier file, any status is the acting side's.
TRACKER_FILE: RecordFile[Tracker] = RecordFile(
    "pyice-nsr-pools",
    "pair of token pools",
    Layout(
        Tracker,
        ("name", TEXT),
        ("pools", POOLS),
        ("side", TEXT),
        ("check", CHECK),
        ("rolls", Many(Layout(Logged, *_LOGGED, ("undone", FLAG, False)), ROLLS_KEPT)),
        ("showing", FLAG),
        ("waiting", CHECK, _USUAL),
    ),
    3,
)


def tracker_link_version(tracker: Tracker) -> int:
    """The lowest version of links that can hold it."""
    return 3 if tracker.waiting != _USUAL or any(logged.undone for logged in tracker.rolls) else 2
