"""A rolled hand, laid out in its groups."""

from pyice.ice.groups import Group, Hand
from pyice.ice.kinds import ICE, kind_name
from pyice.screens.ice.parts.dice import Legend, group_dice, ice_key, name
from pyice.text import counted
from pyice.widgets.controls import hint
from pyice.widgets.dice import die
from pyice.widgets.html import Child, Html, h


def hand_view(hand: Hand, legend: Legend, seat: int = 0, note: str = "") -> Html:
    """A name, then a tile for each group and one for any loose Ice."""
    tiles = [group_tile(group, group_dice(group, legend, seat, hand)) for group in hand.groups]
    if hand.loose_ice:
        about = "to be placed" if hand.groups else "no group to join"
        tiles.append(_tile("Ice", loose_ice(hand, seat), about))
    return hand_row(hand.name, note, tiles)


def hand_row(who: str, note: str, tiles: list[Html]) -> Html:
    heading = h("p", name(who), h("span.hint", " ", note) if note else None)
    return h("div.hand", heading, h("div.groups", tiles) if tiles else hint("Rolled nothing."))


def group_tile(group: Group, dice: Child) -> Html:
    return _tile(group_title(group), dice, f"{group.number}-group")


def group_title(group: Group) -> str:
    return kind_name(group.characteristic) + (" + Ice" if group.ice and group.faces else "")


def loose_ice(hand: Hand, seat: int) -> Html:
    dice = [
        die(ICE, face, f"Ice {face}", ice_key(seat, hand, None, at)) for at, face in enumerate(hand.loose_ice)
    ]
    return h("span.dice", dice)


def choice_button(action: str, value: str, *children: Child, look: str | None = None) -> Html:
    """A button as wide as a card, with room for dice in it."""
    return h("button.choice", children, type="button", data_action=action, data_value=value, class_=look)


def hand_sentences(hand: Hand) -> str:
    """For a screen reader: a sentence for each group."""
    told = [f"{group_title(g)}: a {g.number}-group of {counted(g.size, 'die', 'dice')}." for g in hand.groups]
    told += [f"Loose Ice, showing {face}." for face in hand.loose_ice]
    return f"{hand.name} rolled {' '.join(told) or 'nothing.'}"


def _tile(title: str, dice: Child, about: str) -> Html:
    return h("div.group", h("span.word", title), dice, h("span.hint", about))
