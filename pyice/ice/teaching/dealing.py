"""Making up drills without end, for a topic and a level."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypeVar

from pyice.checks import whole
from pyice.dice import Dice
from pyice.ice.cast import Character
from pyice.ice.conflict import OPPOSED_SIZE
from pyice.ice.groups import Group, Hand, gather
from pyice.ice.kinds import BLACK, ICE
from pyice.ice.order import first_conflictee
from pyice.ice.ready_made import READY_MADE
from pyice.ice.scope import SCOPES
from pyice.ice.teaching.claim_bank import CLAIMS
from pyice.ice.teaching.claims import faults
from pyice.ice.teaching.drills import RULINGS, Drill

T = TypeVar("T")
Topic: TypeAlias = Literal["grouping", "scope", "first"]
TOPICS: tuple[Topic, ...] = ("grouping", "scope", "first")
LEVELS = 3

# Each group of a hand as (number, size).
_Shape: TypeAlias = list[tuple[int, int]]
# For each level, the fewest and the most comparisons that it takes to find the first conflictee.
_DEPTHS = ((1, 1), (2, 3), (4, 13))
_MOST_GROUPS = 3
_LARGEST_GROUP = 3
# Those whose sacks could give any shape within those bounds.
_VERSATILE = [
    who
    for who in READY_MADE
    if len([1 for _, count in who.sack.characteristics if count >= _LARGEST_GROUP]) >= _MOST_GROUPS
]


def deal(topic: Topic, level: int, dice: Dice) -> Drill:
    """A new drill. Levels run from 1 to `LEVELS`."""
    whole(level, "The level", 1, LEVELS)
    return {"grouping": _grouping, "scope": _scope, "first": _first}[topic](level, dice)


def tie_depth(hands: Sequence[Hand], initiator: int) -> int:
    """How many comparisons it takes to find who speaks first, leaving out numbers that nobody has."""
    first = first_conflictee(hands, initiator)
    return len([rung for rung in first.rungs if any(score for _, score in rung.scores)]) if first else 0


def _grouping(level: int, dice: Dice) -> Drill:
    while True:
        hand = _drawn_hand(OPPOSED_SIZE + (2 if level == LEVELS else 0), level > 1, dice)
        sets = [group for group in hand.groups if group.size > 1]
        if len(hand.groups) < 2 or not sets:
            continue
        numbers = [group.number for group in hand.groups]
        if level < LEVELS:
            if dice.below(3) == 0:
                return Drill("count", (hand,))
            asked = _one_of([group for group in sets if group.ice] or sets, dice)
            return Drill("number", (hand,), word=asked.characteristic)
        if numbers.count(min(numbers)) == 1:
            return Drill("opening", (hand,))


def _drawn_hand(size: int, with_ice: bool, dice: Dice) -> Hand:
    who = _one_of(READY_MADE, dice)
    kinds = [kind for kind in who.sack.draw(size - with_ice, dice) if kind not in (ICE, BLACK)]
    hand = gather(who.name, [(kind, dice.roll()) for kind in kinds + [ICE] * with_ice])
    return hand.place_ice(_one_of(hand.groups, dice).characteristic) if hand.must_place_ice else hand


def _scope(level: int, dice: Dice) -> Drill:
    claim = _one_of(CLAIMS, dice)
    if level == 1:
        return Drill("reach", (_lone_group(claim.about, dice.below(3) == 0, dice),), word=claim.about)
    if level == 2:
        # A wonder needs an Ice die besides, which would muddle the count.
        claim = _one_of([claim for claim in CLAIMS if not claim.magical], dice)
        return Drill("need", (_lone_group(claim.about, False, dice),), claim=claim)
    # The ruling is picked first, so that each is as likely as the next.
    ruling = _one_of(RULINGS, dice)
    while True:
        word = _one_of(CLAIMS, dice).about if ruling == "domain" else claim.about
        hand = _lone_group(word, claim.magical or ruling == "magic", dice)
        if faults(claim, hand.groups[0]) == (() if ruling == "allowed" else (ruling,)):
            return Drill("ruling", (hand,), word=word, claim=claim)
        claim = _one_of(CLAIMS, dice)


def _lone_group(word: str, with_ice: bool, dice: Dice) -> Hand:
    faces = tuple([dice.roll() for _ in range(dice.roll(len(SCOPES) - with_ice))])
    return Hand("You", (Group(word, faces, (dice.roll(),) if with_ice else ()),))


def _first(level: int, dice: Dice) -> Drill:
    fewest, most = _DEPTHS[level - 1]
    while True:
        cast = _shuffled(_VERSATILE, dice)[: 2 + dice.below(2) + (level > 1)]
        # Deep ties are too rare to wait for, so the rivals start from the same low groups.
        common: _Shape = []
        for _ in range(level - 1):
            common.append((dice.roll(2) + (common[-1][0] if common else 0), dice.roll(2)))
        if level == LEVELS and dice.below(4) == 0:
            common = _filled(common, dice)
        rivals = 2 + dice.below(len(cast) - 1)
        shapes = [_filled(common if seat < rivals else common[:-1], dice) for seat in range(len(cast))]
        hands = tuple(
            [_hand(who, shape, level > 1, dice) for who, shape in zip(cast, _shuffled(shapes, dice))]
        )
        initiator = dice.below(len(hands))
        if fewest <= tie_depth(hands, initiator) <= most:
            return Drill("first", hands, initiator)


def _filled(start: _Shape, dice: Dice) -> _Shape:
    """The shape with more groups, none lower than its last, as far as the draw allows."""
    shape = list(start)
    lowest = start[-1][0] if start else 1
    room = OPPOSED_SIZE - sum([size for _, size in shape])
    while room and len(shape) < _MOST_GROUPS:
        shape.append((lowest + dice.below(7 - lowest), dice.roll(min(room, _LARGEST_GROUP))))
        room -= shape[-1][1]
    return shape


def _hand(who: Character, shape: _Shape, may_have_ice: bool, dice: Dice) -> Hand:
    groups: list[Group] = []
    ice_left = may_have_ice and dice.below(3) == 0
    for word, (number, size) in zip(who.sack.words, _shuffled(shape, dice)):
        faces = tuple(_shuffled([number] + [dice.roll(number) for _ in range(size - 1)], dice))
        if ice_left and size > 1:
            groups.append(Group(word, faces[1:], faces[:1]))
            ice_left = False
        else:
            groups.append(Group(word, faces))
    return Hand(who.name, tuple(groups))


def _one_of(things: Sequence[T], dice: Dice) -> T:
    return things[dice.below(len(things))]


def _shuffled(things: Sequence[T], dice: Dice) -> list[T]:
    left = list(things)
    return [left.pop(dice.below(len(left))) for _ in things]
