"""The first screen, which lists the games, and the open game's own settings."""

from pyice.ice.table.cast_moves import NameGame, SetAids, SetOptions, option_names
from pyice.ice.table.game import BY_POST, STANDING_ORDERS
from pyice.screens.ice.parts.table_options import options_view, set_option
from pyice.screens.table.moves import take
from pyice.screens.table.state import Table
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h, site_link
from pyice.widgets.shell.game_list import link_form, listings_view
from pyice.widgets.shell.parts import heading, keeping_view, live_offer
from pyice.widgets.shell.router import Screen
from pyice.widgets.shell.saving import listed
from pyice.widgets.widget import Tap

# Of a saved game, and of a situation.
_LONG_LISTS = "cast log undone notebook characters mooks players"
_AIDS = (
    (BY_POST, "By post, in a forum or a chat"),
    (STANDING_ORDERS, "With standing orders, which choose dice for a player"),
)


def games_screen(table: Table) -> Child:
    playable = [game for game in table.games if not game.broken]
    start = ui.button if playable or table.campaign else ui.primary
    name = ui.name_field("Or name a game of your own", "name", placeholder="The Salt Road")
    return [
        heading("Your games" if table.games else "Everything you need but the story"),
        not table.games and h("p", "The Table keeps every sack, rolls the dice and says who speaks next."),
        listings_view(table),
        start("Play with ready-made characters", "quick-start"),
        ui.one_field_form("new-game", name, "Begin"),
        h(
            "p",
            "Or run a ready-made situation, such as ",
            h("a", "The Sea Wall", href=site_link("learn/sea-wall/")),
            ".",
        ),
        ui.file_button("Open a game from a file", "import", ".json,.txt,application/json", _LONG_LISTS),
        ui.disclosure("Open a link that you were sent", link_form()),
    ]


def present_link(table: Table) -> Html:
    fragment = "/".join(("present", table.key))
    return h(
        "a.button.quiet",
        "Present in a second window",
        href=site_link(f"table/#{fragment}"),
        target="_blank",
    )


def game_screen(table: Table) -> Child:
    game, chosen = table.game, len(option_names(table.game.options))
    return [
        heading("This game"),
        keeping_view(table),
        live_offer(table),
        ui.actions(
            present_link(table), not table.live and ui.quiet("Use relays of your own", "show", "invite")
        ),
        h("h3", "How you play"),
        h("div", [ui.tick_box(label, "aid", aid, aid in game.aids) for aid, label in _AIDS]),
        h(
            "div.table-folds",
            ui.disclosure(
                ["Table options", h("span.hint", f" {chosen} on" if chosen else None)],
                options_view(game.options),
            ),
            ui.disclosure("Open a link that you were sent", link_form()),
            ui.disclosure(
                "If it is damaged, or too large",
                ui.hint("Begin a new game with the same cast, sacks and notebook. This one is kept."),
                ui.actions(ui.button("Carry the cast over", "carry-over")),
            ),
        ),
    ]


def on_rename(table: Table, tap: Tap) -> Table:
    return take(table, tap, NameGame(tap.field("name")))


def on_aid(table: Table, tap: Tap) -> Table:
    others = [aid for aid in table.game.aids if aid != tap.value]
    return take(table, tap, SetAids(tuple([*others, tap.value] if tap.text else others)))


def on_option(table: Table, tap: Tap) -> Table:
    return take(table, tap, SetOptions(option_names(set_option(table.game.options, tap))))


SCREENS = {"games": Screen(games_screen, prepare=listed, is_apart=True), "game": Screen(game_screen)}
TAPS = {"rename": on_rename, "aid": on_aid, "option": on_option}
