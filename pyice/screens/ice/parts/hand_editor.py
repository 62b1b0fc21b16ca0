"""Rolled hands that the reader can change: a tap turns a die, and the notation changes anything."""

from dataclasses import dataclass, replace

from pyice.checks import whole
from pyice.dice import Dice
from pyice.errors import PyiceError
from pyice.ice.conflict import Conflict
from pyice.ice.groups import NUMBERS, Group, Hand
from pyice.ice.habits import play_out
from pyice.ice.kinds import ICE, kind_name
from pyice.ice.notation.write import format_hands
from pyice.ice.options import DEFAULT_OPTIONS, TableOptions
from pyice.ice.order import SpeakingOrder, speaking_order
from pyice.ice.ready_made import READY_MADE
from pyice.screens.ice.parts.dice import hand_legend, look
from pyice.screens.ice.parts.hands import group_tile, hand_row
from pyice.screens.ice.parts.table_options import set_option
from pyice.screens.ice.pasted.hands import pasted_hands
from pyice.widgets.controls import hint, select, text_area, warning
from pyice.widgets.dice import die
from pyice.widgets.html import Html, h, join
from pyice.widgets.widget import Tap, read_number


@dataclass(frozen=True)
class Rolled:
    """Hands with their Ice placed. `fault` says why the text last typed could not replace them."""

    hands: tuple[Hand, ...]
    initiator: int = 0
    options: TableOptions = DEFAULT_OPTIONS
    typed: str | None = None
    fault: str = ""

    @property
    def order(self) -> SpeakingOrder:
        return speaking_order(self.hands, self.initiator, self.options)


def read_rolled(text: str, options: TableOptions = DEFAULT_OPTIONS) -> Rolled:
    """Hands as typed or pasted. Refuses any that have no speaking order yet."""
    read = pasted_hands(text, options)
    speaking_order(read.hands, read.initiator, read.options)
    return Rolled(read.hands, read.initiator, read.options)


def read_option(text: str) -> Rolled:
    """Hands from a directive, which is one line and so has "|" between them."""
    return read_rolled(text.replace("|", "\n"))


def edit_hands(rolled: Rolled, tap: Tap, dice: Dice) -> Rolled:
    """Apply "turn-die", "type-hands", "initiator", "option" or "roll"."""
    if tap.name == "type-hands":
        try:
            return replace(read_rolled(tap.text, rolled.options), typed=tap.text)
        except PyiceError as error:
            return replace(rolled, typed=tap.text, fault=str(error))
    if tap.name == "option":
        return replace(rolled, options=set_option(rolled.options, tap))
    if tap.name == "roll":
        return Rolled(play_out(Conflict.start(READY_MADE[:3]), dice).hands, 0, rolled.options)
    last = len(rolled.hands) - 1
    if tap.name == "initiator":
        seat = whole(read_number(tap.text, "The seat"), "The seat", 0, last)
        return Rolled(rolled.hands, seat, rolled.options)
    if tap.name != "turn-die":
        raise tap.unknown()
    seat, group, index = tap.numbers
    hands = [_turned(hand, group, index) if at == seat else hand for at, hand in enumerate(rolled.hands)]
    return Rolled(tuple(hands), rolled.initiator, rolled.options)


def hands_view(rolled: Rolled) -> Html:
    rows = []
    for seat, hand in enumerate(rolled.hands):
        tiles = [group_tile(group, _turnable(hand, seat, at)) for at, group in enumerate(hand.groups)]
        note = "initiator" if seat == rolled.initiator else ""
        if hand.loose_ice:
            note += " (rolled Ice with no group to join)"
        rows.append(hand_row(hand.name, note, tiles))
    return join(hint("Seats go clockwise, from the top. Tap a die to turn it."), rows)


def typing_view(rolled: Rolled) -> Html:
    text = format_hands(rolled.hands, rolled.initiator) if rolled.typed is None else rolled.typed
    seats = [(str(seat), hand.name) for seat, hand in enumerate(rolled.hands)]
    return join(
        text_area(
            "A line for each character",
            "hands",
            text,
            rows=5,
            data_action="type-hands",
            spellcheck="false",
            aria_invalid=bool(rolled.fault),
        ),
        warning(rolled.fault) if rolled.fault else hint("Ice joins the group before it: Sword 1 4 ice 2."),
        select("Initiator", "initiator", seats, str(rolled.initiator), data_action="initiator"),
    )


def _turned(hand: Hand, group_at: int, index: int) -> Hand:
    group = hand.groups[whole(group_at, "The group", 0, len(hand.groups) - 1)]
    faces = [
        face % len(NUMBERS) + 1 if at == index else face for at, face in enumerate(group.faces + group.ice)
    ]
    own = len(group.faces)
    turned = Group(group.characteristic, tuple(faces[:own]), tuple(faces[own:]))
    return replace(hand, groups=tuple([turned if other is group else other for other in hand.groups]))


def _turnable(hand: Hand, seat: int, group_at: int) -> Html:
    group = hand.groups[group_at]
    dice = [(group.characteristic, face) for face in group.faces] + [(ICE, face) for face in group.ice]
    buttons = [
        h(
            "button.turnable",
            die(look(kind, hand_legend(hand)), face),
            type="button",
            data_action="turn-die",
            data_value=f"{seat}:{group_at}:{index}",
            aria_label=f"{hand.name}'s {kind_name(kind)} die shows {face}: turn it",
        )
        for index, (kind, face) in enumerate(dice)
    ]
    return h("span.dice.turnables", buttons)
