"""The draft add-on's tracker: both pools, calculated rolls, and every way to gain and spend tokens."""

from dataclasses import replace

from pyice.chances import percent
from pyice.dice import Dice
from pyice.limits import ROLLS_KEPT
from pyice.nsr.pools import BOUGHT, SIDES, Pool, Pools, trade_called
from pyice.nsr.roll import Check, Roll
from pyice.nsr.threats import CHARACTER_RANKS, THREATS, haven_turn, start_scenario
from pyice.nsr.wording import pool_line, roll_sentence, tokens_line
from pyice.screens.nsr import checks
from pyice.screens.nsr.token_view import SIDE_LABELS, pool_view, side_dial, token_change, trades_view
from pyice.screens.sheets.frame import sheet_frame
from pyice.screens.sheets.parts import (
    line_field,
    noted,
    pair,
    past_rolls,
    roll_panel,
    section,
)
from pyice.share.nsr.sheets import TRACKER_FILE, Logged, Tracker
from pyice.text import capital
from pyice.widgets.controls import button, hint
from pyice.widgets.documents.state import DocumentType
from pyice.widgets.documents.widget import document_widget
from pyice.widgets.html import Child, Html, h, join
from pyice.widgets.typed_faces import roll_form
from pyice.widgets.widget import Tap


def _edit(tracker: Tracker, tab: str, tap: Tap, dice: Dice) -> tuple[Tracker, str]:
    name = tap.name
    if name == "name":
        return replace(tracker, name=tap.text), ""
    if name == "roll":
        return _rolled(tracker, tap, dice)
    if name == "side":
        after = _acting(tracker, tap.value)
        return after, checks.odds_sentence(after.check)
    if name == "status" and tap.value in BOUGHT:
        return (
            _given_up(tracker, tap.value)
            if getattr(tracker.check, tap.value)
            else _traded(tracker, tap.value)
        )
    if name in checks.DIALS:
        after = _with_check(tracker, checks.adjusted(tracker.check, tap))
        return after, checks.odds_sentence(after.check)
    if name == "trade":
        return _traded(tracker, tap.value)
    pools = _moved(tracker.pools, tap)
    changed = [side for side in SIDES if pools.of(side) != tracker.pools.of(side)]
    said = " ".join([f"{SIDE_LABELS[side]}: {pool_line(pools.of(side))}." for side in changed])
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


def _paid_line(logged: Logged) -> str:
    return "Undone: it pays nothing." if logged.undone else tokens_line(logged.roll.margin, logged.what) + "."


def _rolled_line(logged: Logged) -> str:
    return f"{roll_sentence(logged.roll)} {_paid_line(logged)}"


def _acting(tracker: Tracker, side: str) -> Tracker:
    if side == tracker.side:
        return tracker
    return replace(tracker, side=side, check=tracker.waiting, waiting=tracker.check, showing=False)


def _with_check(tracker: Tracker, check: Check) -> Tracker:
    """A roll that has paid out stays on the table as it was made, until other dice are picked up."""
    return replace(tracker, check=check, showing=tracker.showing and check.has_dice_of(tracker.check))


def _traded(tracker: Tracker, name: str) -> tuple[Tracker, str]:
    trade = trade_called(name)
    after = _with_check(tracker, trade.applied(tracker.check))
    said = f"{SIDE_LABELS[tracker.side]}: {trade.gain.lower()}, for {trade.price}."
    return replace(after, pools=tracker.pools.trade(name, tracker.side)), said


def _given_up(tracker: Tracker, status: str) -> tuple[Tracker, str]:
    after = _with_check(tracker, checks.with_status(tracker.check, status, False))
    return after, f"{SIDE_LABELS[tracker.side]}: “{status}” is given up. Only Undo brings back its price."


def _undone(earlier: Tracker, now: Tracker) -> Tracker:
    """The earlier tokens, and what they had bought. Rolls made since then stay, and pay nothing."""

    def check_of(side: str) -> Check:
        then = earlier.check_of(side)
        return replace(now.check_of(side), advantage=then.advantage, prepared=then.prepared)

    since = _rolls_since(earlier, now)
    rolls = [replace(one, undone=one.undone or _moved_tokens(one.roll)) for one in now.rolls[:since]]
    return replace(
        now,
        name=earlier.name,
        pools=earlier.pools,
        check=check_of(now.side),
        waiting=check_of(SIDES[1 - SIDES.index(now.side)]),
        rolls=(*rolls, *earlier.rolls)[: len(now.rolls)],
    )


def _rolls_since(earlier: Tracker, now: Tracker) -> int:
    """How many rolls are new. The oldest drop off a full list, so its length cannot tell."""
    old, new = [[(one.what, one.roll) for one in tracker.rolls] for tracker in (earlier, now)]
    return next(
        count for count in range(len(new) + 1) if (new[:count] + old)[:ROLLS_KEPT] == new or count == len(new)
    )


def _moved_tokens(roll: Roll) -> bool:
    return bool(roll.margin) or roll.check.advantage or roll.check.prepared


def _moved(pools: Pools, tap: Tap) -> Pools:
    if tap.name in ("advantage", "preparedness"):
        return pools.add(*token_change(tap))
    if tap.name == "decay":
        return pools.decay(tap.value)
    if tap.name == "scenario":
        return start_scenario(pools, [tap.value])
    if tap.name == "haven":
        return haven_turn(pools, tap.value)
    raise tap.unknown()


def _view(tracker: Tracker, tab: str) -> Html:
    side, held = (
        tracker.side,
        {one: [status for status in BOUGHT if getattr(tracker.check_of(one), status)] for one in SIDES},
    )
    pools = pair([pool_view(tracker.pools, one, held[one], tab == "pools") for one in SIDES])
    if tab == "pools":
        return join(pools, _sources(tracker))
    return join(
        pools,
        side_dial(side),
        trades_view(tracker.pools, side, held[side]) if tab == "spend" else _roller(tracker),
    )


def _roller(tracker: Tracker) -> Child:
    check = tracker.check
    latest = tracker.rolls[0] if tracker.showing and tracker.rolls else None
    paid = _paid_line(latest) if latest else ""
    tokens = [
        h("li", tokens_line(margin, tracker.side), ": ", h("b", percent(chance)))
        for margin, chance in check.margin_odds()
    ]
    return [
        roll_panel(
            checks.rank_dial(check),
            checks.difficulty_dial(check, shown=False),
            checks.status_chips(check, BOUGHT),
            checks.bonus_chips(check),
            checks.tray_view(
                check, latest.roll if latest else None, paid, checks.outlook(check, latest is not None)
            ),
            roll_form("Make a calculated roll", check.roll),
        ),
        hint("A side’s statuses and bonuses last until its next roll. Spend has every use of tokens."),
        checks.odds_view(check),
        h("ul.token-odds", tokens, aria_label="Odds of tokens"),
        past_rolls(
            [
                f"{SIDE_LABELS.get(logged.what, logged.what)}: {_rolled_line(logged)}"
                for logged in tracker.rolls
            ]
        ),
    ]


def _sources(tracker: Tracker) -> Child:
    def levels(label: str, words: tuple[str, ...], action: str) -> Html:
        buttons = [
            button(noted(capital(word), f"GM +{at}"), action, word) for at, word in enumerate(words) if at
        ]
        return section(label, h("div.three-up", buttons))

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
    _undone,
    (("roll", "Roll"), ("spend", "Spend"), ("pools", "Set up")),
    "pools",
)
WIDGET = document_widget(KIND, sheet_frame)
