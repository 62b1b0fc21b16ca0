"""The ways to begin a game."""

from dataclasses import replace

from pyice.codec.files import format_of
from pyice.ice.ready_made import READY_MADE, READY_MADE_MOOKS
from pyice.ice.table.cast_moves import NameGame, joining
from pyice.ice.table.preparing import carrying_over
from pyice.screens.table.state import SITUATIONS, Table
from pyice.text import listed
from pyice.widgets.on_demand import load_module
from pyice.widgets.shell import game_files, saving
from pyice.widgets.shell.game_list import fresh_name
from pyice.widgets.widget import Tap

CARRIED_OVER = "A new game begins with the sacks as they stood. The old one is kept."


def old_games(table: Table, tap: Tap) -> list[str]:
    """The keys of those yet to be tried, the one that was open last."""
    return [key for key in tap.store.ask("old-games") if key not in [game.key for game in table.broken]]


def on_quick_start(table: Table, tap: Tap) -> Table:
    """Three ready-made characters, and a mook to stand in their way."""
    cast = [*map(joining, READY_MADE[:3]), joining(READY_MADE_MOOKS[0])]
    table = saving.started(table, tap, NameGame(fresh_name(table, "First game")), *cast)
    return replace(table, say=f"{listed([member.name for member in table.game.cast])} are at the table.")


def on_new_game(table: Table, tap: Tap) -> Table:
    name = NameGame(tap.field("name").strip(" ") or fresh_name(table, "New game"))
    return replace(saving.started(table, tap, name).showing("cast"), say="Add the characters.")


def on_carry_over(table: Table, tap: Tap) -> Table:
    return saving.started(table, tap, *carrying_over(table.game)).telling(CARRIED_OVER)


def on_import(table: Table, tap: Tap) -> Table:
    if format_of(tap.text) == "pyice-situation":
        return load_module(SITUATIONS).from_file(table, tap)  # type: ignore[no-any-return]
    return game_files.on_import(table, tap)


TAPS = {
    "quick-start": on_quick_start,
    "new-game": on_new_game,
    "carry-over": on_carry_over,
    "import": on_import,
}
