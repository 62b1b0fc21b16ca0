"""The steps of a conflict that look the same at the Table and on a distant player's phone."""

from pyice.ice.conflict import Conflict
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.ice.parts.aftermath import sense_sentence
from pyice.widgets.ice.parts.dice import conflict_legends, name
from pyice.widgets.ice.parts.hands import hand_view
from pyice.widgets.ice.parts.ladder import ladder_view
from pyice.widgets.ice.parts.place_ice import placing_view
from pyice.widgets.ice.parts.queue import turn_view
from pyice.widgets.ice.parts.statements import MAGIC, order_view, subject
from pyice.widgets.table.parts import lazy_fold, words, write_it_down
from pyice.widgets.table.state import Table


def placing_step(conflict: Conflict) -> Child:
    seat, legends = conflict.placing or 0, conflict_legends(conflict)
    return [placing_view(conflict.hands[seat], legends[seat], seat), hands(conflict, seat)]


def hands(conflict: Conflict, but: int | None = None) -> Child:
    legends = conflict_legends(conflict)
    return [hand_view(hand, legends[at], at) for at, hand in enumerate(conflict.hands) if at != but]


def speaking_step(table: Table, conflict: Conflict, key: str) -> Child:
    """`key` names the field for the statement's words."""
    turn = turn_view(conflict, write_it_down("Write it down", key))
    return [ui.form("speak", turn, value=key), queue(table, conflict)]


def queue(table: Table, conflict: Conflict) -> Child:
    order, first = conflict.order, conflict.order.first
    names = [seat.name for seat in conflict.conflictees]
    return [
        h("div", order_view(order, conflict_legends(conflict), len(conflict.spoken)), data_tumble=True),
        not conflict.spoken
        and first is not None
        and lazy_fold(table, "ladder", order.reason, lambda: ladder_view(first, names)),
    ]


def recap(conflict: Conflict, said: tuple[str, ...]) -> Html:
    """Every statement in order, with its words if they were typed, for the referee to narrate from."""
    rows = []
    for at, one in enumerate(conflict.order.statements):
        scope = h("span.hint", f"{one.group.scope.name} scope ")
        line = h("p", name(one.speaker), f" · {subject(one.group)} ", scope, one.group.magical and MAGIC)
        rows.append(h("li", line, at < len(said) and words(said[at])))
    told = h("ol.table-recap", rows) if rows else h("p", conflict.order.reason)
    return h("div.card.stack.tight", told, conflict.sense is not None and ui.hint(sense_sentence(conflict)))
