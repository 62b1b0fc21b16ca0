"""The first screen, with the ways to begin a game, and the open game's own settings."""

from dataclasses import replace

from pyice.codec.files import format_of
from pyice.ice.ready_made import READY_MADE, READY_MADE_MOOKS
from pyice.ice.table.cast_moves import NameGame, SetAids, SetOptions, joining, option_names
from pyice.ice.table.game import BY_POST, STANDING_ORDERS
from pyice.ice.table.preparing import carrying_over
from pyice.screens.ice.parts.table_options import options_view, set_option
from pyice.screens.table.moves import take
from pyice.screens.table.state import SITUATIONS, Table
from pyice.text import listed
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h, site_link
from pyice.widgets.on_demand import load_module
from pyice.widgets.shell import game_files, saving
from pyice.widgets.shell.game_list import first_screen, fresh_name, settings_screen
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap

CARRIED_OVER = "A new game begins with the sacks as they stood. The old one is kept."
# Of a saved game, and of a situation.
_LONG_LISTS = "cast log undone notebook characters mooks players"
_AIDS = (
    (BY_POST, "By post, in a forum or a chat"),
    (STANDING_ORDERS, "With standing orders, which choose dice for a player"),
)


def games_screen(table: Table) -> Child:
    name = ui.name_field("Or name a game of your own", "name", placeholder="The Salt Road")
    situation = h("a", "The Sea Wall", href=site_link("learn/sea-wall/"))
    return first_screen(
        table,
        (
            "Everything you need but the story",
            "The Table keeps every sack, rolls the dice and says who speaks next.",
        ),
        "Your games",
        "Play with ready-made characters",
        ui.one_field_form("new-game", name, "Begin"),
        h("p", "Or run a ready-made situation, such as ", situation, "."),
        ui.file_button("Open a game from a file", "import", ".json,.txt,application/json", _LONG_LISTS),
    )


def present_link(table: Table) -> Html:
    fragment = "/".join(("present", table.key))
    address = site_link(f"table/#{fragment}")
    return h("a.button.quiet", "Present in a second window", href=address, target="_blank")


def game_screen(table: Table) -> Child:
    game, chosen = table.game, len(option_names(table.game.options))
    own = [
        ui.actions(present_link(table)),
        h("h3", "How you play"),
        h("div", [ui.tick_box(label, "aid", aid, aid in game.aids) for aid, label in _AIDS]),
    ]
    summary: Child = ["Table options", h("span.hint", f" {chosen} on" if chosen else None)]
    return settings_screen(table, own, ui.disclosure(summary, options_view(game.options)))


def old_games(table: Table, tap: Tap) -> list[str]:
    """The keys of those yet to be tried, the one that was open last."""
    return [
        key for key in tap.store.ask("old-games") if key not in [game.key for game in table.library.broken]
    ]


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


def on_rename(table: Table, tap: Tap) -> Table:
    return take(table, tap, NameGame(tap.field("name")))


def on_aid(table: Table, tap: Tap) -> Table:
    others = [aid for aid in table.game.aids if aid != tap.value]
    return take(table, tap, SetAids(tuple([*others, tap.value] if tap.text else others)))


def on_option(table: Table, tap: Tap) -> Table:
    return take(table, tap, SetOptions(option_names(set_option(table.game.options, tap))))


SCREENS = {"games": Screen(games_screen, prepare=saving.listed, is_apart=True), "game": Screen(game_screen)}
TAPS = {
    "quick-start": on_quick_start,
    "new-game": on_new_game,
    "carry-over": on_carry_over,
    "import": on_import,
    "rename": on_rename,
    "aid": on_aid,
    "option": on_option,
}
