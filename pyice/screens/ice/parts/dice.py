"""Ice's dice, coloured by a legend."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from pyice.ice.cast import Character, Mook
from pyice.ice.colours import COLOUR_NAMES, Colours, all_colours
from pyice.ice.conflict import Conflict
from pyice.ice.groups import Group, Hand
from pyice.ice.kinds import BLACK, ICE, kind_name
from pyice.ice.sack import Sack
from pyice.widgets.dice import colour, die
from pyice.widgets.html import Html, h

# A character's characteristics: each with its colour, or bare, in the order that gives each its usual one.
Legend: TypeAlias = Sequence[str | tuple[str, str]]

_all_colours = lru_cache(maxsize=32)(all_colours)


def legend_of(who: Character | Mook) -> Legend:
    return sack_legend(who.sack, who.colours) if isinstance(who, Character) else who.characteristics


def sack_legend(sack: Sack, colours: Colours) -> Legend:
    """The legend of a sack that has no owner yet."""
    return _all_colours(sack.words, colours) if colours else sack.words


def conflict_legends(conflict: Conflict) -> list[Legend]:
    return [legend_of(seat.who) for seat in conflict.conflictees]


def hand_legend(hand: Hand) -> Legend:
    """A legend for a hand whose sack is not known."""
    return [group.characteristic for group in hand.groups]


def look(kind: str, legend: Legend) -> str:
    if kind in (ICE, BLACK):
        return kind
    if kind in legend:
        return colour(legend.index(kind))
    for entry in legend:
        if isinstance(entry, tuple) and entry[0] == kind:
            return f"c{COLOUR_NAMES.index(entry[1])}"
    return colour(len(legend))


def name(text: str) -> Html:
    """A name in bold, kept from reordering its neighbours if it runs right to left."""
    return h("bdi.name", text)


def named_die(kind: str, legend: Legend, face: int = 0, key: str = "") -> Html:
    """A die on its own, with its word beneath."""
    shown = die(look(kind, legend), face, str(face) if face else "", key)
    return h("span.named-die", shown, h("span.word", kind_name(kind)))


def die_key(seat: int, kind: str, nth: int) -> str:
    """What lets a die be followed from one step to the next: it is this seat's nth of its kind."""
    return f"{seat}:{kind}:{nth}"


def ice_key(seat: int, hand: Hand, group: Group | None, index: int) -> str:
    """The key of an Ice die on a group, or loose. Dice of one face are alike, so the face names it."""
    face = (group.ice if group else hand.loose_ice)[index]
    earlier = hand.groups[: hand.groups.index(group)] if group else hand.groups
    alike = sum([other.ice.count(face) for other in earlier])
    return die_key(seat, f"{ICE}{face}", alike + (group.ice if group else hand.loose_ice)[:index].count(face))


def group_dice(group: Group, legend: Legend, seat: int | None = None, hand: Hand | None = None) -> Html:
    """A group's dice in a row. Given their seat and hand, they slide there from where they were."""
    word = group.characteristic
    own = look(word, legend)
    dice = [
        die(own, face, key="" if seat is None else die_key(seat, word, nth))
        for nth, face in enumerate(group.faces)
    ]
    for index, face in enumerate(group.ice):
        key = "" if seat is None or hand is None else ice_key(seat, hand, group, index)
        dice.append(die(ICE, face, key=key))
    return h("span.dice", dice, role="img", aria_label=_faces_in_words(group))


def _faces_in_words(group: Group) -> str:
    return ", ".join([*[str(face) for face in group.faces], *[f"Ice {face}" for face in group.ice]])
