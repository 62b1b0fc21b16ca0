"""The whole speaking order of any hands."""

from collections.abc import Mapping, Sequence

from pyice.ice.cast import Character, Mook
from pyice.ice.groups import Hand
from pyice.ice.kinds import ICE
from pyice.screens.ice.parts.dice import Legend, hand_legend, legend_of
from pyice.screens.ice.parts.hand_editor import Rolled, edit_hands, hands_view, read_option, typing_view
from pyice.screens.ice.parts.statements import order_sentences, order_view
from pyice.screens.ice.parts.table_options import option_box
from pyice.widgets.controls import actions, disclosure, primary
from pyice.widgets.html import Html, h, join
from pyice.widgets.widget import Tap, Widget

_EXAMPLE = "Brand: Sword 1 4 3 ice 2, Grief 2 | Wren: Gossip 2, Coin 1 2, Charm 4 | Isa: Lore 4 4 1, Doubt 6"


def start(options: Mapping[str, str]) -> Rolled:
    return read_option(options.get("hands", _EXAMPLE))


def rolled_view(rolled: Rolled, cast: Sequence[Character | Mook] = ()) -> Html:
    """Who starts and why, then every statement. Anyone in the `cast` keeps her own colours."""
    order = rolled.order
    return join(h("p.lead", order.reason), order_view(order, [_legend(hand, cast) for hand in rolled.hands]))


def _legend(hand: Hand, cast: Sequence[Character | Mook]) -> Legend:
    for who in cast:
        words = (*(who.sack.words if isinstance(who, Character) else who.characteristics), ICE)
        if who.name == hand.name and all(group.characteristic in words for group in hand.groups):
            return legend_of(who)
    return hand_legend(hand)


def view(rolled: Rolled) -> Html:
    return join(
        actions(primary("Roll new hands", "roll")),
        rolled_view(rolled),
        disclosure(
            "Change the hands",
            hands_view(rolled),
            typing_view(rolled),
            option_box(rolled.options, "rounds_follow_on"),
        ),
    )


def announce(rolled: Rolled, tap: Tap) -> str:
    return rolled.fault or order_sentences(rolled.order)


WIDGET = Widget("speaking-order", "Speaking order", start, edit_hands, view, announce, ("hands",))
