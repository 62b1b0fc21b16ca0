"""The Play tab: everyone's stress, and a button for each aspect that rolls it."""

from dataclasses import replace
from functools import lru_cache
from typing import TypeAlias

from pyice.chances import percent
from pyice.errors import RuleError
from pyice.nsr.character import MOST_STRESS
from pyice.nsr.dials import RANKS, dice_name, target_of
from pyice.nsr.party import USUAL_TERMS, NsrMember, NsrParty, NsrRolled
from pyice.nsr.party_moves import LeaveOut, MakeRoll, SetTerms
from pyice.nsr.pools import BOUGHT, SIDES
from pyice.nsr.roll import STATUSES, Check
from pyice.nsr.wording import pool_line, roll_line, verdict
from pyice.play.party_moves import editing
from pyice.screens.nsr import checks
from pyice.screens.nsr.character_view import aspect_name, stressed
from pyice.screens.nsr.token_view import SIDE_LABELS, bought_or_given_up
from pyice.screens.party import parts
from pyice.screens.party.moves import offered, roll, set_terms, take
from pyice.screens.party.state import PartyTable
from pyice.screens.sheets.parts import noted
from pyice.share.nsr.layouts import CHECK
from pyice.text import capital
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap, read_number

Table: TypeAlias = PartyTable[NsrParty]


def _terms(table: Table) -> Check:
    """The GM's terms, with what a player has added for her own next roll."""
    gms = table.game.terms
    if table.seat.may(SetTerms):
        return gms
    hers = table.drafted("check", CHECK, USUAL_TERMS)
    statuses = {status: getattr(gms, status) or getattr(hers, status) for status in STATUSES}
    return replace(gms, bonuses=tuple(sorted({*gms.bonuses, *hers.bonuses})), **statuses)


def _rolls(table: Table) -> list[MakeRoll]:
    """Each roll that this seat may make, as it would be made now."""
    check, excels = _terms(table), bool(table.chosen("excels"))
    return [
        replace(move, check=check, excels=excels) if move.who else move for move in table.seat.may(MakeRoll)
    ]


def _value_of(move: MakeRoll) -> str:
    return f"{move.who}:{move.aspect if move.who else RANKS.index(move.check.rank)}"


@lru_cache(maxsize=16)
def _odds(check: Check) -> str:
    chance = check.chance()
    dice = dice_name(check.final_rank).replace("1d", "d").partition(" ")[0]
    return f"{dice} · {percent(chance)}" if chance else "no chance"


def _buttons(party: NsrParty, rolls: list[MakeRoll], who: str, names: list[str]) -> Child:
    buttons = [
        parts.roll_button(noted(name, _odds(move.terms(party))), "roll", _value_of(move))
        for name, move in zip(names, [move for move in rolls if move.who == who])
    ]
    return bool(buttons) and h("div.party-rolls", buttons)


def _card(table: Table, rolls: list[MakeRoll], member: NsrMember) -> Html:
    character, name = member.character, parts.name_view(table, member, member.standing()[:-1])
    stress = member.key in table.editable and ui.stepper(
        f"{member.name}’s stress", character.stress, "stress-of", 0, MOST_STRESS, member.key
    )
    aspects = _buttons(table.game, rolls, member.key, [aspect_name(aspect) for aspect in character.aspects])
    return parts.card(member.name, h("div.table-row", name, stress), aspects)


def _dials(table: Table) -> Html:
    party = table.game
    if not table.seat.may(SetTerms):
        level = party.terms.difficulty
        return parts.set_by_gm(
            f"{level}, {target_of(level)}+" + (", calculated" if party.pays_tokens else "")
        )
    calculated = party.uses_tokens and ui.chip("Calculated", "calculated", "", party.is_calculated)
    return h("div.party-terms", checks.difficulty_dial(party.terms, shown=False), calculated)


def play_screen(table: Table) -> Child:
    party, rolls = table.game, _rolls(table)
    check = party.with_bought(_terms(table), "party")
    chosen = [status for status in STATUSES if getattr(check, status)]
    chosen += ([f"+{check.bonus}"] if check.bonus else []) + (["elite"] if table.chosen("excels") else [])
    pools = [
        h("span", h("b", SIDE_LABELS[side]), " ", pool_line(party.pools.of(side)).replace("aredness", ""))
        for side in SIDES
    ]
    opposition = _buttons(party, rolls, "", [capital(rank) for rank in RANKS])
    return [
        parts.rolling(
            party.uses_tokens and h("p.party-pools", pools),
            _dials(table),
            parts.next_roll(
                table,
                chosen,
                checks.status_chips(check, BOUGHT if party.uses_tokens else ()),
                party.uses_tokens and ui.hint("These buy for the party. The GM buys her own under Tokens."),
                checks.bonus_chips(check),
                parts.toggle(table, "Elite, by a passive feature", "excels"),
            ),
            parts.members_view(table, lambda member: _card(table, rolls, member)),
            opposition and parts.card("The GM", h("p", h("b", "The GM rolls")), opposition),
        ),
        parts.add_button(table),
    ]


def rolled_view(table: Table, rolled: NsrRolled) -> Child:
    made = rolled.roll
    can_drop = any(move.who == rolled.who for move in table.seat.may(LeaveOut))
    dice = checks.rolled_dice(made, can_drop, f"{rolled.who}:")
    advice = "Tap a die to leave it out." if can_drop else rolled.paid()
    return parts.result_view(
        rolled, dice, verdict(made), checks.tone_of(made), roll_line(made), *made.check.reasons, advice
    )


def on_dial(table: Table, tap: Tap) -> Table:
    party = table.game
    if table.seat.may(SetTerms):
        check = checks.adjusted(party.terms, tap)
        return set_terms(table, tap, SetTerms(check, party.is_calculated))
    after = table.drafting("check", CHECK, checks.adjusted(table.drafted("check", CHECK, USUAL_TERMS), tap))
    if _terms(after) == _terms(table):
        raise RuleError("The GM has set that, so only she can take it off.")
    return after


def on_status(table: Table, tap: Tap) -> Table:
    has_price = tap.value in BOUGHT and table.game.uses_tokens
    return bought_or_given_up(table, tap, "party") if has_price else on_dial(table, tap)


def on_calculated(table: Table, tap: Tap) -> Table:
    return set_terms(table, tap, SetTerms(table.game.terms, not table.game.is_calculated))


def on_roll(table: Table, tap: Tap) -> Table:
    move = offered(_rolls(table), _value_of, tap)
    return roll(table.without("excels", "check"), tap, move)


def on_drop(table: Table, tap: Tap) -> Table:
    return take(table, tap, offered(table.seat.may(LeaveOut), lambda move: f"{move.who}:{move.place}", tap))


def on_stress_of(table: Table, tap: Tap) -> Table:
    who, _, change = tap.value.rpartition(":")
    member = table.game.member(who)
    return take(table, tap, editing(member, stressed(member.character, read_number(change, "That"))))


_TERMS = {"difficulty": on_dial, "bonus": on_dial, "status": on_status, "calculated": on_calculated}
SCREENS = {"play": Screen(play_screen, taps=_TERMS, is_for_guests=True)}
TAPS = {"roll": on_roll, "drop": on_drop, "stress-of": on_stress_of}
