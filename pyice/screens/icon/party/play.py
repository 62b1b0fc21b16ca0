"""The Play tab: everyone's state, a button for each action that rolls it, help, clocks and rest."""

from dataclasses import replace
from typing import TypeAlias

from pyice.icon.narrative import Action
from pyice.icon.party import BOON, EFFECT, IconMember, IconParty
from pyice.icon.party_moves import Aid, Lead, Rest, RollAction, SetClocks
from pyice.icon.pool import Pool
from pyice.icon.wording import clock_line, health_line
from pyice.screens.icon import clock_faces, terms
from pyice.screens.party import parts
from pyice.screens.party.moves import roll, take
from pyice.screens.party.state import PartyTable
from pyice.screens.sheets.parts import as_typed, line_form, noted, pair, section
from pyice.share.icon.layouts import ACTION
from pyice.text import counted, listed
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap, read_number

Table: TypeAlias = PartyTable[IconParty]
_USUAL = Action(Pool(0))
_RESTS = (
    ("scene", "End scene", "stop being broken"),
    ("camp", "Camp", "rest and recover"),
    ("interlude", "End interlude", "between expeditions"),
    ("session", "End session", "gain XP"),
)


def luck_words(boons: int, curses: int) -> list[str]:
    return [counted(count, word) for count, word in ((boons, "boon"), (curses, "curse")) if count]


def _living(table: Table) -> list[IconMember]:
    return [one for one in table.game.players if one.health.condition != "dead"]


def _set_up(table: Table) -> tuple[str, str]:
    """The key of the ally whom the next roll sets up, if any, and what she gains."""
    key, _, gives = table.chosen("set-up").rpartition(":")
    return (key, gives) if table.game.find(key) else ("", BOON)


def _card(table: Table, member: IconMember) -> Html:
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
        parts.roll_button(noted(one.action or "Unnamed", str(one.dice)), "roll", f"{member.key}:{at}")
        for at, one in enumerate(character.ratings)
    ]
    can_roll = table.moves_for(member.key) and member.health.condition != "dead"
    return parts.card(
        member.name, parts.name_view(table, member, under), can_roll and h("div.party-rolls", buttons)
    )


def _next_roll(table: Table, action: Action) -> Html:
    (ally, gives), pushed, fortune = _set_up(table), bool(table.chosen("push")), bool(table.chosen("fortune"))
    chosen = luck_words(action.pool.boons, action.pool.curses) + (["pushed"] if pushed else [])
    chosen += ["fortune"] if fortune else []
    chosen += [f"sets up {table.game.member(ally).name}"] if ally else []
    chosen += [] if action.challenge == "same" else [f"a {action.challenge.split('-')[0]} chapter"]
    allies = [
        (f"{one.key}:{gain}", f"{one.name}, with {gain}")
        for one in _living(table)
        for gain in (BOON, EFFECT)
        if one.key != table.own_key
    ]
    return parts.next_roll(
        table,
        chosen,
        terms.luck_controls(action.pool),
        pair(
            ui.chip("Push, for 1 stress", "push", "", pushed), ui.chip("Fortune roll", "fortune", "", fortune)
        ),
        ui.select("It sets up", "set-up", [("", "Nobody"), *allies], f"{ally}:{gives}", data_action="set-up"),
        terms.challenge_menu(action),
    )


def _helping(table: Table) -> Child:
    everyone = [(one.key, one.name) for one in _living(table)]
    allies = [one for one in everyone if one[0] != table.own_key]
    return len(everyone) > 1 and section(
        "Help",
        ui.form(
            "aid",
            pair(
                not table.visit and ui.select("Who spends stress", "who", everyone, ""),
                ui.select("Her ally", "ally", allies, allies[-1][0]),
            ),
            pair(
                ui.submit(noted("Aid the ally", "1 stress")),
                ui.button(noted("Lead a team", "2 stress"), "lead"),
            ),
            class_="stack tight",
        ),
    )


def play_screen(table: Table) -> Child:
    party, action = table.game, table.drafted("action", ACTION, _USUAL)
    shown = [h("div.card", clock_faces.clock_face(one), h("p", clock_line(one))) for one in party.clocks]
    rests = [ui.button(noted(label, about), "rest", kind) for kind, label, about in _RESTS]
    return [
        parts.rolling(
            terms.stake_dials(action, shown=False),
            _next_roll(table, action),
            parts.members_view(table, [_card(table, one) for one in party.players]),
        ),
        parts.add_button(table),
        _helping(table),
        bool(shown) and section("Clocks", h("div.clocks", shown))
        if table.visit
        else [
            section("Clocks", clock_faces.view(party.clocks, line=line_form)),
            section("Time passes, for everyone", pair(rests)),
        ],
    ]


def _on_terms(table: Table, tap: Tap) -> Table:
    if tap.name in ("push", "fortune"):
        return table.toggling(tap.name)
    if tap.name == "set-up":
        return table.choosing("set-up", tap.text)
    if tap.name in clock_faces.ACTIONS:
        clocks = clock_faces.edited(table.game.clocks, as_typed(tap))[0]
        return table if clocks == table.game.clocks else take(table, tap, SetClocks(clocks))
    return table.drafting("action", ACTION, terms.adjusted(table.drafted("action", ACTION, _USUAL), tap))


def on_roll(table: Table, tap: Tap) -> Table:
    (who, _, place), action = tap.value.rpartition(":"), table.drafted("action", ACTION, _USUAL)
    pushed, fortune = bool(table.chosen("push")), bool(table.chosen("fortune"))
    move = RollAction(who, (), False, read_number(place, "That"), action, pushed, fortune, *_set_up(table))
    after = table.without("push", "fortune", "set-up")
    return roll(
        after.drafting("action", ACTION, replace(_USUAL, risk=action.risk, effect=action.effect)), tap, move
    )


def on_aid(table: Table, tap: Tap) -> Table:
    return take(table, tap, Aid(table.own_key or tap.field("who"), tap.field("ally")))


def on_lead(table: Table, tap: Tap) -> Table:
    return take(table, tap, Lead(table.own_key or tap.field("who")))


def on_rest(table: Table, tap: Tap) -> Table:
    after = take(table, tap, Rest(tap.value))
    return (
        after.telling(*after.news, "This is a good time for a backup, under Game.")
        if tap.value == "session"
        else after
    )


_TERMS = ("push", "fortune", "set-up", "risk", "effect", "boons", "curses", "challenge", *clock_faces.ACTIONS)


SCREENS = {"play": Screen(play_screen, taps=dict.fromkeys(_TERMS, _on_terms), is_for_guests=True)}
TAPS = {"roll": on_roll, "aid": on_aid, "lead": on_lead, "rest": on_rest}
