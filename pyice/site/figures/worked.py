"""What the book shows in place of each widget: the example that the widget starts on, worked through."""

from pyice.ice.kinds import BLACK, ICE, kind_name
from pyice.ice.order import speaking_order
from pyice.ice.ready_made import ready_made
from pyice.screens.ice import draw, first_conflictee, mundane_use, place_ice, roll_and_group
from pyice.screens.ice import speaking_order as order_widget
from pyice.screens.ice.parts.dice import hand_legend, legend_of, named_die
from pyice.screens.ice.parts.hand_editor import Rolled
from pyice.screens.ice.parts.hands import hand_view
from pyice.screens.ice.parts.ladder import ladder_view
from pyice.screens.ice.parts.sacks import sack_view
from pyice.screens.ice.parts.statements import order_view
from pyice.text import counted, listed
from pyice.widgets.html import Child, Html, h


def character(character: str = "Brand") -> Html:
    who = ready_made(character)
    return _example(f"{who.name}’s sack", h("p", who.history), sack_view(who.sack))


def drawing() -> Html:
    conflict = draw.start({})
    seat, after = conflict.conflictees[0], conflict.sacks_after[0]
    legend = legend_of(seat.who)
    saved = listed([kind_name(seat.drawn[at]) for at in seat.put_back])
    forced = " The black die goes back too." if BLACK in seat.drawn else ""
    return _example(
        "Another draw",
        h("p", f"{seat.who.name} draws these from a full sack."),
        h("div.draw", [named_die(kind, legend) for kind in seat.drawn]),
        h("p", f"He puts back {saved}.{forced} Rolling {listed([kind_name(k) for k in seat.kept])} leaves:"),
        sack_view(after, seat.sack, legend) if after else None,
    )


def grouping() -> Html:
    conflict = roll_and_group.start({})
    hand = conflict.hands[0]
    return _example(
        "Another roll",
        hand_view(hand, legend_of(conflict.conflictees[0].who)),
        h("p", f"That is {roll_and_group.summary(hand)}"),
    )


def placing() -> Html:
    hand = place_ice.start({}).hand
    choices = []
    for group in hand.groups:
        placed = hand.place_ice(group.characteristic)
        order = order_view(speaking_order([placed]), [hand_legend(hand)])
        choices.append([h("p", f"With the Ice on {group.characteristic}:"), order])
    return _example("One roll, and every place for its Ice", hand_view(hand, hand_legend(hand)), choices)


def tie(hands: str = "") -> Html:
    rolled = first_conflictee.start({"hands": hands} if hands else {})
    order = rolled.order
    ladder = ladder_view(order.first, [hand.name for hand in rolled.hands]) if order.first else None
    return _example("Another tie", _hands(rolled), ladder, h("p", order.reason))


def rounds(hands: str = "") -> Html:
    rolled = order_widget.start({"hands": hands} if hands else {})
    return _example("Round by round", _hands(rolled), order_widget.rolled_view(rolled))


def outside_a_conflict() -> Html:
    state = mundane_use.start({})
    return _example(
        "What it does to a sack",
        h("p", f"{mundane_use.NAME} now has {counted(state.before.ice, 'shard')}, and uses {state.shards}."),
        h("div.draw", [named_die(ICE, (), face) for face in state.use.faces]),
        h("p", mundane_use.outcome(state)),
        sack_view(state.use.sack, state.before),
    )


def _hands(rolled: Rolled) -> list[Html]:
    return [hand_view(hand, hand_legend(hand), seat) for seat, hand in enumerate(rolled.hands)]


def _example(title: str, *parts: Child) -> Html:
    return h("div.admonition.example", h("p.admonition-title", title), h("div.stack", parts))


FIGURES = {
    "worked-sack-builder": character,
    "worked-draw": drawing,
    "worked-roll-and-group": grouping,
    "worked-place-ice": placing,
    "worked-first-conflictee": tie,
    "worked-speaking-order": rounds,
    "worked-mundane-use": outside_a_conflict,
}
