"""The add-on's pools and trades on the page, in the tracker or in a party."""

from collections.abc import Sequence

from pyice.nsr.pools import MOST_TOKENS, SIDES, TRADES, Pools, Trade
from pyice.screens.sheets.parts import boxes, counter, dial, noted
from pyice.text import capital
from pyice.widgets.controls import button
from pyice.widgets.html import Child, Html, h
from pyice.widgets.widget import Tap, read_number

SIDE_LABELS = {"party": "Party", "gm": "GM"}
_TOKENS_DRAWN = 8


def side_dial(side: str) -> Html:
    return dial("Who is acting", "side", [(one, SIDE_LABELS[one]) for one in SIDES], side)


def pool_view(pools: Pools, side: str, held: Sequence[str], by_hand: bool, can_decay: bool = True) -> Html:
    """One side's tokens, and the statuses that it has `held` since it bought them."""
    pool, name = pools.of(side), SIDE_LABELS[side]
    kinds: list[Child] = []
    for kind, count in (("advantage", pool.advantage), ("preparedness", pool.preparedness)):
        drawn = min(count, _TOKENS_DRAWN)
        if by_hand:
            kinds.append(counter(capital(kind), count, kind, 0, MOST_TOKENS, side))
        else:
            kinds.append(h("p", h("b", count), " ", kind, boxes(drawn, drawn, f"token {kind}")))
    decay = can_decay and button("End turn", "decay", side, aria_label=f"End turn: {name}")
    title = h("p.part-title", name, " ", h("small", capital(", ".join(held) or "no status")))
    return h("div.card.stack.tight.pool", title, kinds, decay, role="group", aria_label=name)


def token_change(tap: Tap) -> tuple[str, int, int]:
    """The side, the advantage and the preparedness of a change by hand."""
    side, _, change = tap.value.partition(":")
    count = read_number(change, "That")
    return (side, count, 0) if tap.name == "advantage" else (side, 0, count)


def trades_view(pools: Pools, side: str, held: Sequence[str], trades: Sequence[Trade] = TRADES) -> Html:
    buttons = []
    for trade in trades:
        label = noted(trade.gain, "held already" if trade.status in held else f"for {trade.price}")
        barred = trade.status in held or not pools.affords(trade, side)
        buttons.append(button(label, "trade", trade.name, aria_disabled=barred or None))
    return h("div.trades", buttons)
