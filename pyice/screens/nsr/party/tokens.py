"""The Tokens tab: both pools, spending them, and the GM's enemies."""

from pyice.nsr.party import MOST_ENEMIES, Enemy, NsrParty
from pyice.nsr.party_moves import (
    HavenTurn,
    MakeTrade,
    StartScenario,
    UseTokens,
    WriteEnemy,
)
from pyice.nsr.threats import CHARACTER_RANKS, THREATS
from pyice.screens.nsr.party.play import Table
from pyice.screens.nsr.token_view import pools_view, side_dial, spending_view
from pyice.screens.party.moves import take
from pyice.screens.sheets.parts import noted, pair, section, worded
from pyice.text import listed
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h, site_link
from pyice.widgets.item_keys import item_keys, place_of
from pyice.widgets.shell.parts import lazy_fold
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap


def tokens_screen(table: Table) -> Child:
    party, seat, side = table.game, table.seat, table.chosen("side", "party")
    switch = seat.may(UseTokens)
    if not party.uses_tokens:
        rules = h("a", "draft add-on", href=site_link("nsr/add-on/"))
        return [
            h(
                "p",
                "Tokens, calculated rolls and enemies belong to the ",
                rules,
                ", which this party is not using.",
            ),
            bool(switch) and ui.primary("Play with the add-on", "use-tokens", "on"),
        ]
    return [
        pools_view(table, True),
        any(move.side == "gm" for move in seat.may(MakeTrade)) and side_dial(side),
        spending_view(table, side),
        bool(seat.may(StartScenario)) and _scenario(party),
        bool(seat.may(WriteEnemy)) and _enemies(table),
        bool(switch) and ui.actions(ui.quiet("Put the tokens away", "use-tokens")),
    ]


def _scenario(party: NsrParty) -> Html:
    ranks = listed([f"{member.name} is {member.rank}" for member in party.players])
    gain = sum([CHARACTER_RANKS.index(member.rank) for member in party.players])
    return section(
        "Ranks",
        ui.hint(ranks and f"{ranks}. ", "Each rank is on its character’s sheet."),
        ui.button(noted("A scenario starts", f"GM +{gain} preparedness"), "start-scenario"),
    )


def _enemy_keys(party: NsrParty) -> list[str]:
    return item_keys([f"{enemy.name}\n{enemy.against}" for enemy in party.enemies])


def _enemy_place(table: Table, tap: Tap) -> int:
    return place_of(_enemy_keys(table.game), tap.value)


def _enemies(table: Table) -> Html:
    rows = [_enemy(table, enemy, key) for enemy, key in zip(table.game.enemies, _enemy_keys(table.game))]
    adding = len(rows) < MOST_ENEMIES and ui.disclosure("Add an enemy", _enemy_form(table.game, None, ""))
    return section("Enemies", ui.hint("The players are not shown these."), rows, adding)


def _enemy(table: Table, enemy: Enemy, key: str) -> Html:
    about = f"{enemy.threat}, of {enemy.rank} rank" + (f", against {enemy.against}" if enemy.against else "")
    haven = ui.button(noted("Haven turn", f"GM +{THREATS.index(enemy.threat)}"), "haven-turn", key)
    return h(
        "div.card.party-card",
        h("div.table-row", h("p", h("b", h("bdi", enemy.name)), " ", h("small", about)), haven),
        lazy_fold(table, f"private-enemy-{key}", "Change", lambda: _enemy_form(table.game, enemy, key)),
        role="group",
        aria_label=enemy.name,
    )


def _enemy_form(party: NsrParty, enemy: Enemy | None, key: str) -> Html:
    threat, rank, against = (enemy.threat, enemy.rank, enemy.against) if enemy else ("enemy", "nil", "")
    names = [member.name for member in party.players]
    names += [against] if against and against not in names else []
    remove = enemy is not None and ui.button("Remove", "remove-enemy", key, class_="quiet danger")
    return ui.form(
        "write-enemy",
        ui.name_field("Name", "name", enemy.name if enemy else ""),
        pair(
            ui.select("Threat", "threat", worded(THREATS), threat),
            ui.select("Rank", "rank", worded(CHARACTER_RANKS), rank),
        ),
        ui.select(
            "Against", "against", [("", "The whole party"), *[(name, name) for name in names]], against
        ),
        ui.actions(ui.submit("Save" if enemy else "Add the enemy"), remove),
        value=key,
        class_="stack tight",
    )


def on_side(table: Table, tap: Tap) -> Table:
    return table.choosing("side", tap.value)


def on_use_tokens(table: Table, tap: Tap) -> Table:
    return take(table, tap, UseTokens(bool(tap.value)))


def on_start_scenario(table: Table, tap: Tap) -> Table:
    return take(table, tap, StartScenario())


def on_haven_turn(table: Table, tap: Tap) -> Table:
    return take(table, tap, HavenTurn(_enemy_place(table, tap)))


def on_write_enemy(table: Table, tap: Tap) -> Table:
    enemy = Enemy(*[tap.field(name) for name in ("name", "threat", "rank", "against")])
    return take(table, tap, WriteEnemy(enemy, _enemy_place(table, tap) if tap.value else None))


def on_remove_enemy(table: Table, tap: Tap) -> Table:
    return take(table, tap, WriteEnemy(None, _enemy_place(table, tap)))


SCREENS = {"tokens": Screen(tokens_screen, is_for_guests=True)}
TAPS = {
    "side": on_side,
    "use-tokens": on_use_tokens,
    "start-scenario": on_start_scenario,
    "haven-turn": on_haven_turn,
    "write-enemy": on_write_enemy,
    "remove-enemy": on_remove_enemy,
}
