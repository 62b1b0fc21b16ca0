"""The draft add-on's tracker: both pools, calculated rolls, and every way to gain and spend tokens."""

from dataclasses import replace

from pyice.chances import percent
from pyice.dice import Dice
from pyice.limits import ROLLS_KEPT
from pyice.nsr.pools import MOST_TOKENS, SIDES, TRADE_NAMES, TRADES, Pool, Pools
from pyice.nsr.roll import Check
from pyice.nsr.threats import CHARACTER_RANKS, THREATS, haven_turn, start_scenario
from pyice.share.nsr.reports import tokens_line
from pyice.share.nsr.sheet_reports import pool_line
from pyice.share.nsr.sheets import TRACKER_FILE, Logged, Tracker
from pyice.text import capital
from pyice.values import one_of
from pyice.widgets.controls import button, hint
from pyice.widgets.documents.state import DocumentType
from pyice.widgets.documents.widget import document_widget
from pyice.widgets.html import Child, Html, h, join
from pyice.widgets.nsr import checks
from pyice.widgets.sheets.frame import sheet_frame
from pyice.widgets.sheets.parts import boxes, counter, dial, line_field, noted, pair, part, past_rolls
from pyice.widgets.widget import Tap, read_number

_NAMES = {"party": "Party", "gm": "GM"}
_TOKENS_DRAWN = 8


def _edit(tracker: Tracker, tab: str, tap: Tap, dice: Dice) -> tuple[Tracker, str]:
    name = tap.name
    if name == "name":
        return replace(tracker, name=tap.text), ""
    if name == "roll":
        return _rolled(tracker, tap, dice)
    if name == "side":
        return replace(tracker, side=tap.value, showing=False), ""
    if name in checks.DIALS:
        check = checks.adjusted(tracker.check, tap)
        return replace(tracker, check=check, showing=False), checks.odds_sentence(check)
    if name == "trade":
        return _traded(tracker, tap.value)
    pools = _moved(tracker.pools, tap)
    changed = [side for side in SIDES if pools.of(side) != tracker.pools.of(side)]
    said = " ".join([f"{_NAMES[side]}: {pool_line(pools.of(side))}." for side in changed])
    return replace(tracker, pools=pools), said or "No tokens moved."


def _rolled(tracker: Tracker, tap: Tap, dice: Dice) -> tuple[Tracker, str]:
    check, side = tracker.check, tracker.side
    roll = checks.rolled(check, tap, dice)
    after = replace(
        tracker,
        pools=tracker.pools.after(roll, side),
        # A status that was paid for lasts one roll.
        check=Check(check.rank, check.difficulty),
        rolls=(Logged(side, roll), *tracker.rolls)[:ROLLS_KEPT],
        showing=True,
    )
    return after, _rolled_line(after.rolls[0])


def _rolled_line(logged: Logged) -> str:
    return f"{checks.roll_sentence(logged.roll)} {tokens_line(logged.roll.margin, logged.what)}."


def _traded(tracker: Tracker, name: str) -> tuple[Tracker, str]:
    trade = TRADES[TRADE_NAMES.index(one_of(name, TRADE_NAMES, "A trade"))]
    after = replace(tracker, pools=tracker.pools.trade(name, tracker.side))
    if trade.status:
        after = replace(after, check=checks.with_status(after.check, trade.status), showing=False)
    return after, f"{trade.gain}, for {trade.price}."


def _moved(pools: Pools, tap: Tap) -> Pools:
    if tap.name in ("advantage", "preparedness"):
        side, _, change = tap.value.partition(":")
        count = read_number(change, "That")
        return pools.add(side, count, 0) if tap.name == "advantage" else pools.add(side, 0, count)
    if tap.name == "decay":
        return pools.decay(tap.value)
    if tap.name == "scenario":
        return start_scenario(pools, [tap.value])
    if tap.name == "haven":
        return haven_turn(pools, tap.value)
    raise tap.unknown()


def _view(tracker: Tracker, tab: str) -> Html:
    sides = dial("Who is acting", "side", [(side, _NAMES[side]) for side in SIDES], tracker.side)
    pools = pair([_pool(tracker.pools.of(side), side, tab == "pools") for side in SIDES])
    if tab == "pools":
        return join(pools, _sources(tracker))
    return join(pools, sides, _trades(tracker) if tab == "spend" else _roller(tracker))


def _pool(pool: Pool, side: str, by_hand: bool) -> Html:
    kinds: list[Child] = []
    for kind, count in (("advantage", pool.advantage), ("preparedness", pool.preparedness)):
        drawn = min(count, _TOKENS_DRAWN)
        if by_hand:
            kinds.append(counter(capital(kind), count, kind, 0, MOST_TOKENS, side))
        else:
            kinds.append(h("p", h("b", count), " ", kind, boxes(drawn, drawn, f"token {kind}")))
    name = _NAMES[side]
    decay = button("End turn", "decay", side, aria_label=f"End turn: {name}")
    title = h("p.part-title", name)
    return h("div.card.stack.tight.pool", title, kinds, decay, role="group", aria_label=name)


def _roller(tracker: Tracker) -> Child:
    check = tracker.check
    latest = tracker.rolls[0] if tracker.showing and tracker.rolls else None
    paid = tokens_line(latest.roll.margin, latest.what) + "." if latest else ""
    tokens = [
        h("li", tokens_line(margin, tracker.side), ": ", h("b", percent(chance)))
        for margin, chance in check.margin_odds()
    ]
    return [
        checks.rank_dial(check),
        checks.task_dials(check),
        checks.odds_view(check),
        h("ul.token-odds", tokens, aria_label="Odds of tokens"),
        checks.dice_view(check, latest.roll if latest else None, "Make a calculated roll", paid),
        hint("Buy advantage or being prepared under Spend. Statuses and bonuses clear after each roll."),
        past_rolls([_rolled_line(logged) for logged in tracker.rolls]),
    ]


def _trades(tracker: Tracker) -> Html:
    trades = []
    for trade in TRADES:
        label, affords = noted(trade.gain, f"for {trade.price}"), tracker.pools.affords(trade, tracker.side)
        trades.append(button(label, "trade", trade.name, aria_disabled=not affords or None))
    return h("div.trades", trades)


def _sources(tracker: Tracker) -> Child:
    def levels(label: str, words: tuple[str, ...], action: str) -> Html:
        buttons = [
            button(noted(capital(word), f"GM +{at}"), action, word) for at, word in enumerate(words) if at
        ]
        return part(label, h("div.three-up", buttons))

    return [
        levels("A scenario starts: tap each character’s rank", CHARACTER_RANKS, "scenario"),
        levels("An enemy spends a haven turn: tap its threat", THREATS, "haven"),
        line_field("Name of this game", "name", tracker.name, "name"),
    ]


KIND = DocumentType(
    "nsr-pools",
    "Icy NSR token pools",
    "tracker",
    TRACKER_FILE,
    Tracker("", Pools(Pool(2, 1), Pool(0, 3))),
    Tracker(),
    lambda tracker: tracker.name,
    _edit,
    _view,
    lambda earlier, now: replace(now, name=earlier.name, pools=earlier.pools),
    (("roll", "Roll"), ("spend", "Spend"), ("pools", "Set up")),
    "pools",
)
WIDGET = document_widget(KIND, sheet_frame)
