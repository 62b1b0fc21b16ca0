"""The Tokens tab: both pools, spending them, and the GM's enemies."""

from pyice.nsr.party import MOST_ENEMIES, Enemy, NsrParty
from pyice.nsr.party_moves import AddTokens, Decay, HavenTurn, MakeTrade, StartScenario, UseTokens, WriteEnemy
from pyice.nsr.pools import SIDES, TRADES
from pyice.nsr.threats import CHARACTER_RANKS, THREATS
from pyice.screens.nsr.party.play import Table
from pyice.screens.nsr.token_view import pool_view, side_dial, token_change, trades_view
from pyice.screens.party.moves import take
from pyice.screens.sheets.parts import noted, pair, section, worded
from pyice.text import listed
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h, site_link
from pyice.widgets.shell.parts import lazy_fold
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap


def tokens_screen(table: Table) -> Child:
    party, is_gm, side = table.game, not table.visit, table.chosen("side", "party")
    if not party.uses_tokens:
        rules = h("a", "draft add-on", href=site_link("nsr/add-on/"))
        return [
            h(
                "p",
                "Tokens, calculated rolls and enemies belong to the ",
                rules,
                ", which this party is not using.",
            ),
            is_gm and ui.primary("Play with the add-on", "use-tokens", "on"),
        ]
    # The GM says whose stress it is.
    asks_who = is_gm and side == "party"
    trades = [one for one in TRADES if not (asks_who and one.name == "stress")]
    payers = [ui.button(one.name, "pay-stress", one.key) for one in party.players]
    return [
        pair([pool_view(party.pools, one, party.statuses(one), is_gm, is_gm) for one in SIDES]),
        is_gm and side_dial(side),
        asks_who and bool(payers) and section("Add 1 preparedness, for 1 stress of", ui.actions(payers)),
        trades_view(party.pools, side, party.statuses(side), trades),
        is_gm
        and [_scenario(party), _enemies(table), ui.actions(ui.quiet("Put the tokens away", "use-tokens"))],
    ]


def _scenario(party: NsrParty) -> Html:
    ranks = listed([f"{one.name} is {one.rank}" for one in party.players])
    gain = sum([CHARACTER_RANKS.index(one.rank) for one in party.players])
    return section(
        "Ranks",
        ui.hint(ranks and f"{ranks}. ", "Each rank is on its character’s sheet."),
        ui.button(noted("A scenario starts", f"GM +{gain} preparedness"), "start-scenario"),
    )


def _enemies(table: Table) -> Html:
    enemies = table.game.enemies
    rows = [_enemy(table, one, at) for at, one in enumerate(enemies)]
    adding = len(rows) < MOST_ENEMIES and ui.disclosure("Add an enemy", _enemy_form(table.game, None, ""))
    return section("Enemies", ui.hint("The players are not shown these."), rows, adding)


def _enemy(table: Table, enemy: Enemy, at: int) -> Html:
    about = f"{enemy.threat}, of {enemy.rank} rank" + (f", against {enemy.against}" if enemy.against else "")
    haven = ui.button(noted("Haven turn", f"GM +{THREATS.index(enemy.threat)}"), "haven-turn", at)
    return h(
        "div.card.party-card",
        h("div.table-row", h("p", h("b", h("bdi", enemy.name)), " ", h("small", about)), haven),
        lazy_fold(table, f"private-enemy-{at}", "Change", lambda: _enemy_form(table.game, enemy, str(at))),
        role="group",
        aria_label=enemy.name,
    )


def _enemy_form(party: NsrParty, enemy: Enemy | None, place: str) -> Html:
    threat, rank, against = (enemy.threat, enemy.rank, enemy.against) if enemy else ("enemy", "nil", "")
    names = [one.name for one in party.players]
    names += [against] if against and against not in names else []
    remove = enemy is not None and ui.button("Remove", "remove-enemy", place, class_="quiet danger")
    return ui.form(
        "write-enemy",
        ui.name_field("Name", "name", enemy.name if enemy else ""),
        pair(
            ui.select("Threat", "threat", worded(THREATS), threat),
            ui.select("Rank", "rank", worded(CHARACTER_RANKS), rank),
        ),
        ui.select("Against", "against", [("", "The whole party"), *[(one, one) for one in names]], against),
        ui.actions(ui.submit("Save" if enemy else "Add the enemy"), remove),
        value=place,
        class_="stack tight",
    )


def on_side(table: Table, tap: Tap) -> Table:
    return table.choosing("side", tap.value)


def _on_tokens(table: Table, tap: Tap) -> Table:
    return take(table, tap, AddTokens(*token_change(tap)))


def on_trade(table: Table, tap: Tap) -> Table:
    return take(table, tap, MakeTrade(table.chosen("side", "party"), tap.value, table.own_key))


def on_pay_stress(table: Table, tap: Tap) -> Table:
    return take(table, tap, MakeTrade("party", "stress", tap.value))


def on_decay(table: Table, tap: Tap) -> Table:
    return take(table, tap, Decay(tap.value))


def on_use_tokens(table: Table, tap: Tap) -> Table:
    return take(table, tap, UseTokens(bool(tap.value)))


def on_start_scenario(table: Table, tap: Tap) -> Table:
    return take(table, tap, StartScenario())


def on_haven_turn(table: Table, tap: Tap) -> Table:
    return take(table, tap, HavenTurn(tap.number))


def on_write_enemy(table: Table, tap: Tap) -> Table:
    enemy = Enemy(*[tap.field(name) for name in ("name", "threat", "rank", "against")])
    return take(table, tap, WriteEnemy(enemy, tap.number if tap.value else None))


def on_remove_enemy(table: Table, tap: Tap) -> Table:
    return take(table, tap, WriteEnemy(None, tap.number))


SCREENS = {"tokens": Screen(tokens_screen, is_for_guests=True)}
TAPS = {
    "side": on_side,
    "trade": on_trade,
    "pay-stress": on_pay_stress,
    "decay": on_decay,
    "use-tokens": on_use_tokens,
    "start-scenario": on_start_scenario,
    "haven-turn": on_haven_turn,
    "write-enemy": on_write_enemy,
    "remove-enemy": on_remove_enemy,
    "advantage": _on_tokens,
    "preparedness": _on_tokens,
}
