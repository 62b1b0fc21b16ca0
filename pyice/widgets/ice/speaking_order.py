"""The whole speaking order of any hands."""

from collections.abc import Mapping

from pyice.widgets.controls import actions, disclosure, primary
from pyice.widgets.html import Html, h, join
from pyice.widgets.ice.parts.dice import hand_legend
from pyice.widgets.ice.parts.hand_editor import Rolled, edit_hands, hands_view, read_option, typing_view
from pyice.widgets.ice.parts.statements import order_sentences, order_view
from pyice.widgets.ice.parts.table_options import option_box
from pyice.widgets.widget import Tap, Widget

_EXAMPLE = "Brand: Sword 1 4 3 ice 2, Grief 2 | Wren: Gossip 2, Coin 1 2, Charm 4 | Isa: Lore 4 4 1, Doubt 6"


def start(options: Mapping[str, str]) -> Rolled:
    return read_option(options.get("hands", _EXAMPLE))


def rolled_view(rolled: Rolled) -> Html:
    """Who starts and why, then every statement."""
    order = rolled.order
    return join(h("p.lead", order.reason), order_view(order, [hand_legend(hand) for hand in rolled.hands]))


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
