"""Who speaks first: any hands, and the ladder that decides among them."""

from collections.abc import Mapping

from pyice.checks import whole
from pyice.dice import Dice
from pyice.screens.ice.parts.hand_editor import Rolled, edit_hands, hands_view, read_option, typing_view
from pyice.screens.ice.parts.ladder import ladder_view
from pyice.widgets.controls import chip, chips, disclosure
from pyice.widgets.html import Html, h, join
from pyice.widgets.widget import Tap, Widget

TIES = (
    ("No tie", "Brand: Sword 1 4, Oath 2 | Wren: Gossip 1, Coin 1, Charm 6 | Isa: Lore 1 1 1"),
    ("Larger group", "Brand: Sword 1, Oath 3 4 | Wren: Gossip 1 1, Coin 5 | Isa: Lore 2 2, Doubt 2"),
    ("Next number", "Brand: Sword 1, Oath 3 | Wren: Gossip 1, Coin 4 4 | Isa: Lore 2, Doubt 2"),
    ("Ice tips it", "Brand: Sword 2 ice 1, Oath 6 | Wren: Gossip 2, Coin 3 3"),
    ("Dead heat", "Brand: Sword 2, Oath 5 5 | Wren: Gossip 6 | Isa: Lore 2, Doubt 1 5"),
)


def start(options: Mapping[str, str]) -> Rolled:
    return read_option(options.get("hands", TIES[1][1]))


def update(rolled: Rolled, tap: Tap, dice: Dice) -> Rolled:
    if tap.name == "tie":
        return read_option(TIES[whole(tap.number, "The example", 0, len(TIES) - 1)][1])
    return edit_hands(rolled, tap, dice)


def view(rolled: Rolled) -> Html:
    order = rolled.order
    return join(
        hands_view(rolled),
        h("p.lead", order.reason),
        ladder_view(order.first, [hand.name for hand in rolled.hands]) if order.first else None,
        chips(
            "Try",
            [chip(label, "tie", at) for at, (label, _) in enumerate(TIES)],
            chip("A new roll", "roll", ""),
        ),
        disclosure("Type or paste hands", typing_view(rolled)),
    )


def announce(rolled: Rolled, tap: Tap) -> str:
    return rolled.fault or rolled.order.reason


WIDGET = Widget("first-conflictee", "Who speaks first", start, update, view, announce, ("hands",))
