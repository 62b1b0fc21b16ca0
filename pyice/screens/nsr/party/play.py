"""The Play tab: everyone's stress, and a button for each aspect that rolls it."""

from dataclasses import replace
from functools import lru_cache
from typing import TypeAlias

from pyice.chances import percent
from pyice.nsr.character import MOST_STRESS
from pyice.nsr.dials import RANKS, dice_name
from pyice.nsr.party import NsrMember, NsrParty, NsrRolled
from pyice.nsr.party_moves import LeaveOut, MakeRoll, MakeTrade
from pyice.nsr.pools import BOUGHT, SIDES
from pyice.nsr.roll import STATUSES, Check
from pyice.nsr.wording import pool_line, roll_line, verdict
from pyice.play.party_moves import editing
from pyice.screens.nsr import checks
from pyice.screens.nsr.character_view import apply_sheet_tap, aspect_name
from pyice.screens.nsr.token_view import SIDE_LABELS
from pyice.screens.party import parts
from pyice.screens.party.moves import roll, take
from pyice.screens.party.state import PartyTable
from pyice.screens.sheets.parts import noted
from pyice.share.nsr.layouts import CHECK
from pyice.text import capital
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap, read_number

Table: TypeAlias = PartyTable[NsrParty]
_USUAL = Check("good", "hard")


def _moves(table: Table, who: str, count: int) -> list[MakeRoll]:
    """The roll of each of a character's aspects or, for the GM, of each rank."""
    check, excels = table.drafted("check", CHECK, _USUAL), bool(table.chosen("excels"))
    is_calculated = table.game.uses_tokens and bool(table.chosen("calculated"))
    if who:
        return [MakeRoll(who, (), False, check, at, excels, is_calculated) for at in range(count)]
    return [MakeRoll("", (), False, replace(check, rank=rank), 0, False, is_calculated) for rank in RANKS]


@lru_cache(maxsize=16)
def _odds(check: Check) -> str:
    chance = check.chance()
    dice = dice_name(check.final_rank).replace("1d", "d").partition(" ")[0]
    return f"{dice} · {percent(chance)}" if chance else "no chance"


def _buttons(table: Table, who: str, names: list[str]) -> Html:
    party = table.game
    buttons = [
        parts.roll_button(noted(name, _odds(move.terms(party))), "roll", f"{who}:{at}")
        for at, (name, move) in enumerate(zip(names, _moves(table, who, len(names))))
    ]
    return h("div.party-rolls", buttons)


def _card(table: Table, member: NsrMember) -> Html:
    character, name = member.character, parts.name_view(table, member, member.standing()[:-1])
    if not table.moves_for(member.key):
        return parts.card(member.name, name)
    stress = ui.stepper(f"{member.name}’s stress", character.stress, "stress-of", 0, MOST_STRESS, member.key)
    aspects = _buttons(table, member.key, [aspect_name(one) for one in character.aspects])
    return parts.card(member.name, h("div.table-row", name, stress), aspects)


def play_screen(table: Table) -> Child:
    party, excels = table.game, bool(table.chosen("excels"))
    check = _moves(table, "", 1)[0].check
    if party.uses_tokens:
        check = replace(
            check,
            advantage="advantage" in party.statuses("party"),
            prepared="prepared" in party.statuses("party"),
        )
    chosen = [one for one in STATUSES if getattr(check, one)]
    chosen += ([f"+{check.bonus}"] if check.bonus else []) + (["elite"] if excels else [])
    calculated = party.uses_tokens and ui.chip(
        "Calculated", "calculated", "", bool(table.chosen("calculated"))
    )
    pools = [
        h("span", h("b", SIDE_LABELS[side]), " ", pool_line(party.pools.of(side)).replace("aredness", ""))
        for side in SIDES
    ]
    opposition = not table.visit and parts.card(
        "The GM", h("p", h("b", "The GM rolls")), _buttons(table, "", [capital(rank) for rank in RANKS])
    )
    return [
        parts.rolling(
            party.uses_tokens and h("p.party-pools", pools),
            h("div.party-terms", checks.difficulty_dial(check, shown=False), calculated),
            parts.next_roll(
                table,
                chosen,
                checks.status_chips(check, BOUGHT if party.uses_tokens else ()),
                party.uses_tokens and ui.hint("These buy for the party. The GM buys her own under Tokens."),
                checks.bonus_chips(check),
                ui.tick_box("Elite, by a passive feature", "excels", "", excels),
            ),
            parts.members_view(table, [_card(table, one) for one in party.players]),
            opposition,
        ),
        parts.add_button(table),
    ]


def rolled_view(rolled: NsrRolled) -> Child:
    made = rolled.roll
    can_drop = made.dropped is not None and not rolled.is_calculated
    lines = [
        roll_line(made),
        *made.check.reasons,
        "Tap a die to leave it out." if can_drop else rolled.paid(),
    ]
    return parts.result_view(
        rolled, checks.rolled_dice(made, can_drop), verdict(made), checks.tone_of(made), *lines
    )


def _on_terms(table: Table, tap: Tap) -> Table:
    if tap.name in ("calculated", "excels"):
        return table.toggling(tap.name)
    if tap.name == "status" and tap.value in BOUGHT and table.game.uses_tokens:
        return take(table, tap, MakeTrade("party", tap.value, table.own_key))
    return table.drafting("check", CHECK, checks.adjusted(table.drafted("check", CHECK, _USUAL), tap))


def on_roll(table: Table, tap: Tap) -> Table:
    who, _, place = tap.value.rpartition(":")
    at = read_number(place, "That")
    move = _moves(table, who, at + 1)[at]
    after = table.without("excels").drafting(
        "check", CHECK, replace(_USUAL, difficulty=move.check.difficulty)
    )
    return roll(after, tap, move)


def on_drop(table: Table, tap: Tap) -> Table:
    rolled = parts.on_table(table)
    return take(table, tap, LeaveOut(rolled.who if rolled else table.own_key, tap.number))


def on_stress_of(table: Table, tap: Tap) -> Table:
    who, _, change = tap.value.rpartition(":")
    member = table.game.member(who)
    return take(table, tap, editing(member, apply_sheet_tap(member.character, Tap("stress", change))[0]))


SCREENS = {
    "play": Screen(
        play_screen,
        taps=dict.fromkeys(("calculated", "excels", *checks.DIALS), _on_terms),
        is_for_guests=True,
    )
}
TAPS = {"roll": on_roll, "drop": on_drop, "stress-of": on_stress_of}
