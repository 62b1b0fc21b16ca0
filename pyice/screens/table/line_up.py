"""Setting a conflict up: who is in it, who begins it, its size, and standing orders."""

from dataclasses import replace

from pyice import limits
from pyice.ice.conflict import usual_size
from pyice.ice.table.cast_moves import Orders
from pyice.ice.table.conflict_moves import SetLineUp
from pyice.ice.table.conflicts import facing_stone, lined_up
from pyice.ice.table.fields import LINE_LENGTH
from pyice.ice.table.game import SOLO, STANDING_ORDERS, Game, LineUp
from pyice.screens.table.cast import ORDERS, bring_on_button, mook_chips, orders_menu
from pyice.screens.table.conflict import on_board
from pyice.screens.table.moves import take
from pyice.screens.table.posting import ask_bot_button
from pyice.screens.table.state import Table
from pyice.widgets import controls as ui
from pyice.widgets.html import Child
from pyice.widgets.shell.parts import dock, heading
from pyice.widgets.widget import Tap

ON_DEMAND = True


def line_up_view(table: Table) -> Child:
    game = table.game
    members, line_up = lined_up(game), _line_up(game)
    names = [member.name for member in members]
    first = line_up.initiator if line_up.initiator in names else "".join(names[:1])
    characters = [member for member in members if member.role != "mook"]
    habits = {member.habit or "" for member in characters}
    ordered = bool(habits) and "" not in habits
    everyone = [ui.chip(label, "all-orders", habit, habits == {habit}) for habit, label in ORDERS]
    stakes = ui.field("What is at stake? (optional)", "stakes", game.stakes, data_limit=LINE_LENGTH)
    return [
        heading("A static challenge" if len(names) == 1 else "A conflict"),
        ui.chips(
            "Who is in it?",
            [ui.chip(member.name, "toggle", member.name, member.name in names) for member in game.onstage],
        ),
        len(names) > 1
        and ui.chips("Who started it?", [ui.chip(name, "initiator", name, name == first) for name in names]),
        ui.form("stakes", stakes, value=f"{table.game_id}-{game.conflicts}", id="stakes"),
        ui.setting("Dice to draw", ui.stepper("Dice to draw", _size(game), "size", 1, limits.DRAW)),
        mook_chips(game),
        ui.actions(bring_on_button(game)),
        bool(characters)
        and STANDING_ORDERS in game.aids
        and ui.disclosure(
            "Standing orders",
            ui.hint(
                "These choose what to put back, and place Ice on the largest group. You can overrule either."
            ),
            ui.chips("For everyone here", everyone),
            [orders_menu(member, member.name) for member in characters],
        ),
        bool(names) and ask_bot_button(game, "draw and the roll" if ordered else "draw", "stakes"),
        dock(
            ui.button("Cancel", "call-off"),
            (ui.button if ordered else ui.primary)(
                "Draw", "draw", aria_disabled=not names or None, form="stakes"
            ),
            ordered and ui.primary("Draw and roll", "resolve", form="stakes"),
        ),
    ]


def _line_up(game: Game) -> LineUp:
    return game.line_up or LineUp(())


def _size(game: Game) -> int:
    return _line_up(game).size or usual_size(len(lined_up(game)))


def _changed(table: Table, tap: Tap, line_up: LineUp, say: str, stakes: str | None = None) -> Table:
    stakes = table.game.stakes if stakes is None else stakes
    names = [name for name in line_up.names if not table.game.member(name).stone]
    initiator = line_up.initiator if line_up.initiator in names else None
    return replace(take(table, tap, SetLineUp(tuple(names), initiator, line_up.size, stakes)), say=say)


def on_toggle(table: Table, tap: Tap) -> Table:
    line_up = _line_up(table.game)
    others = tuple([name for name in line_up.names if name != tap.value])
    names = (*others, tap.value) if others == line_up.names else others
    return _changed(table, tap, replace(line_up, names=names), "")


def on_initiator(table: Table, tap: Tap) -> Table:
    return _changed(table, tap, replace(_line_up(table.game), initiator=tap.value), "")


def on_size(table: Table, tap: Tap) -> Table:
    size = max(1, _size(table.game) + tap.number)
    return _changed(table, tap, replace(_line_up(table.game), size=size), f"{size} to draw.")


def on_all_orders(table: Table, tap: Tap) -> Table:
    cast = [member.name for member in lined_up(table.game) if member.role != "mook"]
    return take(table, tap, Orders(tuple(cast), tap.value or None))


def on_stakes(table: Table, tap: Tap) -> Table:
    stakes = dict(tap.fields).get("stakes", table.game.stakes)
    return table if stakes == table.game.stakes else _changed(table, tap, _line_up(table.game), "", stakes)


def on_draw(table: Table, tap: Tap) -> Table:
    return on_board(on_stakes(table, tap), replace(tap, name="draw"))


def on_resolve(table: Table, tap: Tap) -> Table:
    table = on_draw(table, tap)
    # Standing orders never roll anyone to stone.
    return table if facing_stone(table.game) else on_board(table, replace(tap, name="roll", fields=()))


def on_start_conflict(table: Table, tap: Tap) -> Table:
    """The players' characters, and the referee's who are in this scene. A first conflict has the mooks."""
    game = table.game
    sides = ("player",) if game.conflicts else ("player", "mook")
    names = [
        member.name
        for member in game.onstage
        if member.role in sides or member.key in game.active or SOLO in game.aids
    ]
    table = take(table, tap, SetLineUp(tuple(names[: limits.CONFLICTEES]), stakes=game.stakes), then="play")
    return replace(table, say="Choose who is in the conflict.")


TAPS = {
    "toggle": on_toggle,
    "initiator": on_initiator,
    "size": on_size,
    "all-orders": on_all_orders,
    "stakes": on_stakes,
    "draw": on_draw,
    "resolve": on_resolve,
    "start-conflict": on_start_conflict,
}
