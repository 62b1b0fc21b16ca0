"""The draft add-on's tracker: a party with no characters, in which each side makes calculated rolls."""

import sys
from dataclasses import replace
from typing import Any

from pyice.chances import percent
from pyice.nsr.party import WHOLE_PARTY, NsrParty, side_of
from pyice.nsr.party_moves import HavenTurn, MakeRoll, StartScenario
from pyice.nsr.pools import BOUGHT, SIDES, Pool, Pools
from pyice.nsr.roll import Check
from pyice.nsr.threats import CHARACTER_RANKS, THREATS
from pyice.nsr.wording import roll_sentence, tokens_line
from pyice.screens.nsr import checks, token_view
from pyice.screens.nsr.token_view import SIDE_LABELS, bought_or_given_up, pools_view, side_dial, spending_view
from pyice.screens.party.moves import roll, take
from pyice.screens.sheets.page import compact_widget
from pyice.screens.sheets.parts import line_field, noted, past_rolls, roll_panel, section
from pyice.screens.sheets.state import CompactTable, log_format_of, rolls_after
from pyice.share.nsr.party import FORMAT, TRACKERS
from pyice.share.nsr.sheets import TRACKER_FILE, Logged, Tracker
from pyice.text import capital
from pyice.widgets.controls import button, hint
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell.router import Screen
from pyice.widgets.typed_faces import roll_form
from pyice.widgets.widget import Tap


class PoolsTable(CompactTable[NsrParty]):
    kind, noun, file = "nsr-pools", "tracker", TRACKER_FILE
    form, log_format = FORMAT, log_format_of(FORMAT, "nsr-pools", "tracker")
    example, blank_record = Tracker("", Pools(Pool(2, 1), Pool(0, 3))), Tracker()
    tabs, tab_labels, blank_tab = ("play", "spend", "pools"), ("Roll", "Spend", "Set up"), "pools"

    def name_of(self, record: Tracker) -> str:
        return record.name

    def party_of(self, record: Tracker) -> NsrParty:
        party: NsrParty = TRACKERS.move(record, NsrParty()).apply(NsrParty())
        return party

    def in_step(self, move: Any, is_undone: bool) -> Tracker:
        party, tracker = self.game, self.record
        if isinstance(move, MakeRoll):
            side, made = side_of(move.who), move.check
            rolls = rolls_after(tracker.rolls, move, is_undone, lambda: Logged(side, party.rolls[0].roll))
            # Statuses and bonuses last for one roll.
            check = party.with_bought(made if is_undone else Check(made.rank, made.difficulty), side)
            tracker = replace(_acting(tracker, side), check=check, rolls=rolls, showing=not is_undone)
        other = SIDES[1 - SIDES.index(tracker.side)]
        tracker = replace(tracker, pools=party.pools, waiting=party.with_bought(tracker.waiting, other))
        return _with_check(tracker, party.with_bought(tracker.check, tracker.side))


def _acting(tracker: Tracker, side: str) -> Tracker:
    if side == tracker.side:
        return tracker
    return replace(tracker, side=side, check=tracker.waiting, waiting=tracker.check, showing=False)


def _with_check(tracker: Tracker, check: Check) -> Tracker:
    """A roll that has paid out stays on the table as it was made, until other dice are picked up."""
    return replace(tracker, check=check, showing=tracker.showing and check.has_dice_of(tracker.check))


def _paid_line(logged: Logged) -> str:
    return "Undone: it pays nothing." if logged.undone else tokens_line(logged.roll.margin, logged.what) + "."


def roll_screen(table: PoolsTable) -> Child:
    tracker = table.record
    check, latest = tracker.check, tracker.rolls[0] if tracker.showing and tracker.rolls else None
    paid, outlook = _paid_line(latest) if latest else "", checks.outlook(check, latest is not None)
    tokens = [
        h("li", tokens_line(margin, tracker.side), ": ", h("b", percent(chance)))
        for margin, chance in check.margin_odds()
    ]
    past = [
        f"{SIDE_LABELS.get(logged.what, logged.what)}: {roll_sentence(logged.roll)} {_paid_line(logged)}"
        for logged in tracker.rolls
    ]
    return [
        pools_view(table, False),
        side_dial(tracker.side),
        roll_panel(
            checks.rank_dial(check),
            checks.difficulty_dial(check, shown=False),
            checks.status_chips(check, BOUGHT),
            checks.bonus_chips(check),
            checks.tray_view(check, latest.roll if latest else None, paid, outlook),
            roll_form("Make a calculated roll", check.roll),
        ),
        hint("A side’s statuses and bonuses last until its next roll. Spend has every use of tokens."),
        checks.odds_view(check),
        h("ul.token-odds", tokens, aria_label="Odds of tokens"),
        past_rolls(past),
    ]


def spend_screen(table: PoolsTable) -> Child:
    return [pools_view(table, False), side_dial(table.record.side), spending_view(table, table.record.side)]


def set_up_screen(table: PoolsTable) -> Child:
    return [
        pools_view(table, True),
        _levels("A scenario starts: tap each character’s rank", CHARACTER_RANKS, "scenario"),
        _levels("An enemy spends a haven turn: tap its threat", THREATS, "haven"),
        line_field("Name of this game", "name", table.record.name, "name"),
    ]


def _levels(label: str, words: tuple[str, ...], action: str) -> Html:
    buttons = [button(noted(capital(word), f"GM +{at}"), action, word) for at, word in enumerate(words) if at]
    return section(label, h("div.three-up", buttons))


def _set(table: PoolsTable, tracker: Tracker) -> PoolsTable:
    return table.setting(tracker, checks.odds_sentence(tracker.check))


def on_side(table: PoolsTable, tap: Tap) -> PoolsTable:
    return _set(table, _acting(table.record, tap.value))


def on_dial(table: PoolsTable, tap: Tap) -> PoolsTable:
    return _set(table, _with_check(table.record, checks.adjusted(table.record.check, tap)))


def on_status(table: PoolsTable, tap: Tap) -> PoolsTable:
    return bought_or_given_up(table, tap, table.record.side) if tap.value in BOUGHT else on_dial(table, tap)


def on_roll(table: PoolsTable, tap: Tap) -> PoolsTable:
    who = WHOLE_PARTY if table.record.side == "party" else ""
    return roll(table, tap, MakeRoll(who, (), False, table.record.check, is_calculated=True))


def on_scenario(table: PoolsTable, tap: Tap) -> PoolsTable:
    return take(table, tap, StartScenario((tap.value,)))


def on_haven(table: PoolsTable, tap: Tap) -> PoolsTable:
    return take(table, tap, HavenTurn(None, tap.value))


def on_name(table: PoolsTable, tap: Tap) -> PoolsTable:
    return table.setting(replace(table.record, name=tap.text))


SCREENS = {"play": Screen(roll_screen), "spend": Screen(spend_screen), "pools": Screen(set_up_screen)}
TAPS = {
    **dict.fromkeys(("rank", "difficulty", "bonus"), on_dial),
    "side": on_side,
    "status": on_status,
    "roll": on_roll,
    "scenario": on_scenario,
    "haven": on_haven,
    "name": on_name,
}
WIDGET = compact_widget("Icy NSR token pools", PoolsTable(), sys.modules[__name__], token_view)
