"""The add-on's pools and trades on the page, and their taps, in the tracker or in a party."""

from typing import TypeVar

from pyice.nsr.party import NsrParty
from pyice.nsr.party_moves import AddTokens, Decay, GiveUp, MakeTrade
from pyice.nsr.pools import MOST_TOKENS, SIDES, TRADES
from pyice.screens.party.moves import take
from pyice.screens.party.state import PartyTable
from pyice.screens.sheets.parts import boxes, counter, dial, noted, pair, section
from pyice.text import capital
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.widget import Tap, read_number

T = TypeVar("T", bound=PartyTable[NsrParty])
SIDE_LABELS = {"party": "Party", "gm": "GM"}
_TOKENS_DRAWN = 8


def side_dial(side: str) -> Html:
    return dial("Who is acting", "side", [(name, SIDE_LABELS[name]) for name in SIDES], side)


def pools_view(table: PartyTable[NsrParty], by_hand: bool) -> Html:
    can_add, can_decay = by_hand and bool(table.seat.may(AddTokens)), bool(table.seat.may(Decay))
    return pair([_pool(table.game, side, can_add, can_decay) for side in SIDES])


def _pool(party: NsrParty, side: str, can_add: bool, can_decay: bool) -> Html:
    """One side's tokens, and the statuses that it has bought."""
    pool, name = party.pools.of(side), SIDE_LABELS[side]
    kinds: list[Child] = []
    for kind, count in (("advantage", pool.advantage), ("preparedness", pool.preparedness)):
        drawn = min(count, _TOKENS_DRAWN)
        if can_add:
            kinds.append(counter(capital(kind), count, kind, 0, MOST_TOKENS, side))
        else:
            kinds.append(h("p", h("b", count), " ", kind, boxes(drawn, drawn, f"token {kind}")))
    decay = can_decay and ui.button("End turn", "decay", side, aria_label=f"End turn: {name}")
    title = h("p.part-title", name, " ", h("small", capital(", ".join(party.statuses(side)) or "no status")))
    return h("div.card.stack.tight.pool", title, kinds, decay, role="group", aria_label=name)


def spending_view(table: PartyTable[NsrParty], side: str) -> Child:
    """Every trade, of which those that this seat cannot make now are barred."""
    moves = [move for move in table.seat.may(MakeTrade) if move.side == side]
    held = [move.status for move in table.seat.may(GiveUp) if move.side == side]
    # The GM says whose stress it is.
    payers = [move.who for move in moves if move.name == "stress" and move.who != table.own_key]
    buttons = []
    for trade in [trade for trade in TRADES if not (payers and trade.name == "stress")]:
        value, is_barred = f"{side}:{trade.name}", trade.name not in [move.name for move in moves]
        if trade.name in held:
            buttons.append(ui.button(noted(f"Give up “{trade.status}”", "for no refund"), "give-up", value))
        else:
            label = noted(trade.gain, "held already" if trade.status in held else f"for {trade.price}")
            buttons.append(ui.button(label, "trade", value, aria_disabled=is_barred or None))
    paying = [ui.button(table.game.member(key).name, "pay-stress", key) for key in payers]
    return [
        bool(paying) and section("Add 1 preparedness, for 1 stress of", ui.actions(paying)),
        h("div.trades", buttons),
    ]


def bought_or_given_up(table: T, tap: Tap, side: str) -> T:
    """After a tap on the chip of a status that has a price."""
    is_held = tap.value in table.game.statuses(side)
    return take(table, tap, GiveUp(side, tap.value) if is_held else MakeTrade(side, tap.value, table.own_key))


def on_tokens(table: T, tap: Tap) -> T:
    side, _, change = tap.value.partition(":")
    return take(table, tap, AddTokens(side, **{tap.name: read_number(change, "That")}))


def on_trade(table: T, tap: Tap) -> T:
    side, _, name = tap.value.partition(":")
    return take(table, tap, MakeTrade(side, name, table.own_key))


def on_give_up(table: T, tap: Tap) -> T:
    side, _, status = tap.value.partition(":")
    return take(table, tap, GiveUp(side, status))


def on_pay_stress(table: T, tap: Tap) -> T:
    return take(table, tap, MakeTrade("party", "stress", tap.value))


def on_decay(table: T, tap: Tap) -> T:
    return take(table, tap, Decay(tap.value))


TAPS = {
    "advantage": on_tokens,
    "preparedness": on_tokens,
    "trade": on_trade,
    "give-up": on_give_up,
    "pay-stress": on_pay_stress,
    "decay": on_decay,
}
