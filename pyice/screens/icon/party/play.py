"""The Play tab: everyone's state, a button for each action that rolls it, help, clocks and rest."""

from dataclasses import replace
from typing import TypeAlias, TypeVar

from pyice.icon.boons import MOST_BOONS
from pyice.icon.narrative import Action
from pyice.icon.party import BOON, EFFECT, USUAL_ACTION, IconMember, IconParty
from pyice.icon.party_moves import Aid, Lead, Rest, RollAction, SetClocks, SetTerms
from pyice.icon.pool import Pool
from pyice.icon.tactical import D20
from pyice.icon.wording import clock_line, health_line
from pyice.screens.icon import clock_faces, terms
from pyice.screens.party import parts
from pyice.screens.party.moves import offered, roll, set_terms, take
from pyice.screens.party.state import PartyTable
from pyice.screens.sheets.parts import noted, pair, section
from pyice.share.icon.layouts import ACTION
from pyice.text import counted, listed
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell.game_files import backing_up
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap

Table: TypeAlias = PartyTable[IconParty]
Luck = TypeVar("Luck", Pool, D20)
_RESTS = {
    "scene": ("End scene", "stop being broken"),
    "camp": ("Camp", "rest and recover"),
    "interlude": ("End interlude", "between expeditions"),
    "session": ("End session", "gain XP"),
}


def luck_words(dice: Pool | D20) -> list[str]:
    return [counted(count, word) for count, word in ((dice.boons, "boon"), (dice.curses, "curse")) if count]


def with_luck(gms: Luck, hers: Luck) -> Luck:
    """The GM's boons and curses, with those that a player adds for her own next roll."""
    boons, curses = gms.boons + hers.boons, gms.curses + hers.curses
    return replace(gms, boons=min(boons, MOST_BOONS), curses=min(curses, MOST_BOONS))


def luck_controls(table: Table, dice: Luck, gms: Luck) -> Html:
    """A player cannot take away what the GM has set."""
    return terms.luck_controls(dice, *(() if table.seat.may(SetTerms) else (gms.boons, gms.curses)))


def _action(table: Table) -> Action:
    gms = table.game.action
    if table.seat.may(SetTerms):
        return gms
    return replace(gms, pool=with_luck(gms.pool, table.drafted("action", ACTION, USUAL_ACTION).pool))


def _set_up(table: Table) -> tuple[str, str]:
    """The key of the ally whom the next roll sets up, if any, and what she gains."""
    key, _, gives = table.chosen("set-up").rpartition(":")
    return (key, gives) if table.game.find(key) else ("", BOON)


def _value_of(move: RollAction) -> str:
    return f"{move.who}:{move.rating}"


def _card(table: Table, rolls: list[RollAction], member: IconMember) -> Html:
    character = member.character
    state = [
        f"Stress {character.stress}/{character.stress_boxes}",
        f"strain {character.strain}/{character.strain_boxes}",
        health_line(member.health).replace(" of ", "/"),
        *([counted(len(character.burdens), "burden")] if character.burdens else []),
    ]
    marks = ([f"Broken for the {character.broken_for}"] if character.broken else []) + (
        [f"Next roll: {listed(member.help)}"] if member.help else []
    )
    under: Child = [" · ".join(state), [[" ", h("span.table-mark", mark)] for mark in marks]]
    buttons = [
        parts.roll_button(noted(rating.action or "Unnamed", str(rating.dice)), "roll", _value_of(move))
        for rating, move in zip(character.ratings, [move for move in rolls if move.who == member.key])
    ]
    return parts.card(
        member.name, parts.name_view(table, member, under), bool(buttons) and h("div.party-rolls", buttons)
    )


def _next_roll(table: Table, action: Action) -> Html:
    ally, gives = _set_up(table)
    chosen = luck_words(action.pool) + (["pushed"] if table.chosen("push") else [])
    chosen += ["fortune"] if table.chosen("fortune") else []
    chosen += [f"sets up {table.game.member(ally).name}"] if ally else []
    chosen += [] if action.challenge == "same" else [f"a {action.challenge.split('-')[0]} chapter"]
    allies = [
        (f"{member.key}:{gain}", f"{member.name}, with {gain}")
        for member in table.game.living
        for gain in (BOON, EFFECT)
        if member.key != table.own_key
    ]
    return parts.next_roll(
        table,
        chosen,
        luck_controls(table, action.pool, table.game.action.pool),
        pair(
            parts.toggle(table, "Push, for 1 stress", "push"), parts.toggle(table, "Fortune roll", "fortune")
        ),
        ui.select("It sets up", "set-up", [("", "Nobody"), *allies], f"{ally}:{gives}", data_action="set-up"),
        bool(table.seat.may(SetTerms)) and terms.challenge_menu(action),
    )


def _helping(table: Table) -> Child:
    aids, can_lead = table.seat.may(Aid), bool(table.seat.may(Lead))
    helpers, allies = [
        [(member.key, member.name) for member in table.game.players if member.key in keys]
        for keys in ({move.who for move in aids}, {move.ally for move in aids})
    ]
    return bool(aids) and section(
        "Help",
        ui.form(
            "aid",
            pair(
                not table.own_key and ui.select("Who spends stress", "who", helpers, ""),
                ui.select("Ally", "ally", allies, allies[-1][0]),
            ),
            pair(
                ui.submit(noted("Aid the ally", "1 stress")),
                ui.button(noted("Lead a team", "2 stress"), "lead", aria_disabled=not can_lead or None),
            ),
            class_="stack tight",
        ),
    )


def _clocks(table: Table) -> Child:
    clocks = table.game.clocks
    if table.seat.may(SetClocks):
        return section("Clocks", clock_faces.view(clocks))
    shown = [h("div.card", clock_faces.clock_face(clock), h("p", clock_line(clock))) for clock in clocks]
    return bool(shown) and section("Clocks", h("div.clocks", shown))


def play_screen(table: Table) -> Child:
    action, rolls = _action(table), table.seat.may(RollAction)
    rests = [ui.button(noted(*_RESTS[move.kind]), "rest", move.kind) for move in table.seat.may(Rest)]
    effect = {"none": "no", "superpowered": "super"}.get(action.effect, action.effect)
    return [
        parts.rolling(
            terms.stake_dials(action, shown=False)
            if table.seat.may(SetTerms)
            else parts.set_by_gm(f"{action.risk}, {effect} effect"),
            _next_roll(table, action),
            parts.members_view(table, lambda member: _card(table, rolls, member)),
        ),
        parts.add_button(table),
        _helping(table),
        _clocks(table),
        bool(rests) and section("Time passes, for everyone", pair(rests)),
    ]


def on_dial(table: Table, tap: Tap) -> Table:
    party = table.game
    if table.seat.may(SetTerms):
        return set_terms(table, tap, SetTerms(terms.adjusted(party.action, tap), party.d20))
    return table.drafting(
        "action", ACTION, terms.adjusted(table.drafted("action", ACTION, USUAL_ACTION), tap)
    )


def on_set_up(table: Table, tap: Tap) -> Table:
    return table.choosing("set-up", tap.text)


def on_roll(table: Table, tap: Tap) -> Table:
    (ally, gives), pushed, fortune = _set_up(table), bool(table.chosen("push")), bool(table.chosen("fortune"))
    move = offered(table.seat.may(RollAction), _value_of, tap)
    move = replace(move, action=_action(table), pushed=pushed, is_fortune=fortune, ally=ally, gives=gives)
    return roll(table.without("push", "fortune", "set-up", "action"), tap, move)


def on_aid(table: Table, tap: Tap) -> Table:
    return take(table, tap, Aid(table.own_key or tap.field("who"), tap.field("ally")))


def on_lead(table: Table, tap: Tap) -> Table:
    return take(table, tap, Lead(table.own_key or tap.field("who")))


def on_rest(table: Table, tap: Tap) -> Table:
    table = take(table, tap, offered(table.seat.may(Rest), lambda move: move.kind, tap))
    return backing_up(table, tap) if tap.value == "session" and not table.visit else table


_TAPS_HERE = {
    **dict.fromkeys(("risk", "effect", "boons", "curses", "challenge"), on_dial),
    **dict.fromkeys(clock_faces.ACTIONS, clock_faces.on_shared_clock),
    "set-up": on_set_up,
}
SCREENS = {"play": Screen(play_screen, taps=_TAPS_HERE, is_for_guests=True)}
TAPS = {"roll": on_roll, "aid": on_aid, "lead": on_lead, "rest": on_rest}
