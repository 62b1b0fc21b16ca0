"""The first screen, which lists the games, and the open game's own settings."""

from pyice.ice.table.cast_moves import NameGame, SetAids, SetOptions, option_names
from pyice.ice.table.game import BY_POST, STANDING_ORDERS
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h, site_link
from pyice.widgets.ice.parts.table_options import options_view, set_option
from pyice.widgets.table.moves import take
from pyice.widgets.table.parts import heading
from pyice.widgets.table.state import Listing, Table
from pyice.widgets.widget import Tap

# Of a saved game, and of a situation.
_LONG_LISTS = "log undone notebook characters players"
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
        bool(table.games) and h("ul.stack.tight", [_listing(table, game) for game in table.games]),
        bool(table.seats)
        and [
            h("h3", "Live tables that you have joined"),
            h("ul.stack.tight", [_seat(one) for one in table.seats]),
        ],
        table.campaign is not None and ui.button(f"Back to {table.game.name}", "show", "play"),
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


def link_form(label: str = "Paste the link") -> Html:
    return ui.one_field_form("paste-link", ui.text_area(label, "link", rows=2, spellcheck="false"), "Open")


def _listing(table: Table, game: Listing) -> Html:
    named = f"Delete {game.name}"
    delete = ui.button("Delete", "ask-delete", game.key, class_="quiet danger", aria_label=named)
    if game.broken:
        rescue = ui.button("Download it as it is", "rescue", game.key)
        carry = not game.when and ui.button("Carry the cast over", "carry-old", game.key)
        buttons = ui.actions(rescue, carry, delete)
        return h("li.card.stack.tight", h("b", game.name), ui.hint(game.about), buttons)
    when = h("span.hint.table-when", f" Last changed {game.when}")
    label = [h("b", game.name), h("span.hint", " ", game.about), when]
    return h("li.table-row", ui.control("table-tile", "open-game", game.key, label), delete)


def _seat(seat: Listing) -> Html:
    label = [
        h("b", seat.name),
        h("span.hint", " ", seat.about),
        h("span.hint.table-when", f" Last joined {seat.when}"),
    ]
    forget = ui.button(
        "Forget", "guest-forget", seat.key, class_="quiet danger", aria_label=f"Forget {seat.name}"
    )
    return h("li.table-row", ui.control("table-tile", "guest-return", seat.key, label), forget)


def present_link(table: Table) -> Html:
    fragment = "/".join(("present", table.key))
    return h(
        "a.button.quiet",
        "Present in a second window",
        href=site_link(f"table/#{fragment}"),
        target="_blank",
    )


def invite_offer() -> Child:
    """The words are part of the button: nothing connects before they have been seen."""
    privacy = h("a", "what they can see", href=site_link("about/privacy/#live"))
    return [
        ui.hint(
            "Each player joins on her own phone. Other people’s servers, called relays, carry the "
            "messages. They cannot read them, but they see each device’s network address, and when and how "
            "much it sends: ",
            privacy,
            ".",
        ),
        ui.button("Invite the players", "invite", form="relays"),
    ]


def game_screen(table: Table) -> Child:
    game = table.game
    return [
        heading("This game"),
        ui.one_field_form("rename", ui.name_field("Name", "name", game.name), "Rename", table.game_id),
        h(
            "div.stack.tight",
            ui.button("Download a backup", "export"),
            ui.hint("Every step is saved in this browser. A browser can forget, so keep a file too."),
        ),
        ui.button("Other games, or a new one", "show", "games"),
        h("h3", "The live table"),
        h(
            "div.stack.tight",
            ui.button("The invitation and the seats", "show", "invite") if table.live else invite_offer(),
        ),
        ui.actions(
            present_link(table), not table.live and ui.quiet("Use relays of your own", "show", "invite")
        ),
        h("h3", "How you play"),
        h("div", [ui.tick_box(label, "aid", aid, aid in game.aids) for aid, label in _AIDS]),
        h("h3", "Table options"),
        options_view(game.options),
        ui.disclosure("Open a link that you were sent", link_form()),
        ui.disclosure(
            "If the log is damaged, or too large",
            ui.hint("Begin a new game with the same cast, sacks and notebook. This one is kept."),
            ui.actions(ui.button("Carry the cast over", "carry-over")),
        ),
    ]


def on_rename(table: Table, tap: Tap) -> Table:
    return take(table, NameGame(tap.field("name")))


def on_aid(table: Table, tap: Tap) -> Table:
    others = [aid for aid in table.game.aids if aid != tap.value]
    return take(table, SetAids(tuple([*others, tap.value] if tap.text else others)))


def on_option(table: Table, tap: Tap) -> Table:
    return take(table, SetOptions(option_names(set_option(table.game.options, tap))))
