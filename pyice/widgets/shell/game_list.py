"""The list of stored games and of live tables joined: showing, opening and deleting them."""

from dataclasses import replace
from typing import Any

from pyice.store.documents import Documents
from pyice.text import free_name
from pyice.widgets import controls as ui
from pyice.widgets import effects
from pyice.widgets.html import Child, Html, h
from pyice.widgets.library import Listing
from pyice.widgets.shell import saving
from pyice.widgets.shell.moves import confirm
from pyice.widgets.shell.parts import heading, invite_offer
from pyice.widgets.shell.state import AnyTable, T
from pyice.widgets.widget import Tap


def fresh_name(table: AnyTable[Any], name: str) -> str:
    return free_name(name, [game.name for game in table.library.listings])


def opened(table: T, store: Documents, key: str) -> T:
    for document in store.all():
        if document.key == key:
            return saving.opened(table, store, document)
    return table.warning(f"That {table.noun} has been deleted.")


def first_screen(
    table: AnyTable[Any],
    welcome: tuple[str, str],
    yours: str,
    quick_start: str,
    *other_ways: Child,
    featured: Child = None,
) -> Child:
    """The stored games under `yours`, or else a `welcome` of a heading and a line. Then the ways to begin."""
    is_new = not table.library.listings
    start = ui.button if featured or table.library.readable or table.campaign else ui.primary
    return [
        heading(welcome[0] if is_new else yours),
        is_new and h("p", welcome[1]),
        listings_view(table),
        featured,
        start(quick_start, "quick-start"),
        other_ways,
        link_fold(),
        deleted_fold(table),
    ]


def settings_screen(table: AnyTable[Any], own: Child = None, *own_folds: Child) -> Child:
    """The Game tab, with a game's `own` settings."""
    live = ui.button("The invitation and the seats", "show", "invite") if table.live else invite_offer()
    return [
        heading(f"This {table.noun}"),
        ui.one_field_form("rename", ui.name_field("Name", "name", table.game.name), "Rename", table.game_id),
        h(
            "div.stack.tight",
            ui.button("Download a backup", "export"),
            ui.hint("Every step is saved in this browser. A browser can forget, so keep a file too."),
        ),
        ui.button("Other games, or a new one", "show", "games"),
        h("h3", "The live table"),
        h("div.stack.tight", live),
        not table.live and ui.actions(ui.quiet("Use relays of your own", "show", "invite")),
        own,
        h(
            "div.table-folds",
            own_folds,
            link_fold(),
            ui.disclosure(
                "Start afresh with the same characters",
                ui.hint("Begin a new log with the cast and the notes as they stand. This one is kept."),
                ui.actions(ui.button("Start afresh", "carry-over")),
            ),
        ),
    ]


def link_fold() -> Html:
    return ui.disclosure("Open a link that you were sent", link_form())


def deleted_fold(table: AnyTable[Any]) -> Child:
    rows = [
        h(
            "li.card.stack.tight",
            h("p", _label(game, "changed")),
            ui.actions(
                ui.button("Bring it back", "bring-back", game.key),
                ui.button("Delete for good", "delete", game.key, class_="quiet danger"),
            ),
        )
        for game in table.library.deleted
    ]
    return bool(rows) and ui.disclosure("Bring back what was deleted", h("ul.stack.tight", rows))


def listings_view(table: AnyTable[Any]) -> Child:
    seats = table.library.seats
    return [
        bool(table.library.listings)
        and h("ul.stack.tight", [_listing(game) for game in table.library.listings]),
        bool(table.library.seats)
        and [
            h("h3", "Live tables that you have joined"),
            h("ul.stack.tight", [_seat(seat, seats[:at]) for at, seat in enumerate(seats)]),
        ],
        table.campaign is not None and ui.button(f"Back to {table.game.name}", "show", "play"),
    ]


def link_form(label: str = "Paste the link") -> Html:
    return ui.one_field_form("paste-link", ui.text_area(label, "link", rows=2, spellcheck="false"), "Open")


def _listing(game: Listing) -> Html:
    named = f"Delete {game.name}"
    delete = ui.button("Delete", "delete", game.key, class_="quiet danger", aria_label=named)
    if game.broken:
        rescue = ui.button("Download it as it is", "rescue", game.key)
        carry = not game.when and ui.button("Start afresh", "carry-old", game.key)
        buttons = ui.actions(rescue, carry, delete)
        return h("li.card.stack.tight", h("b", game.name), ui.hint(game.about), buttons)
    return h("li.table-row", ui.control("table-tile", "open-game", game.key, _label(game, "changed")), delete)


def _label(listing: Listing, verb: str) -> Child:
    when = h("span.hint", f" Last {verb} {listing.when}")
    return [h("b", listing.name), h("span.hint", " ", listing.about), h("br"), when]


def _seat(seat: Listing, later: tuple[Listing, ...]) -> Html:
    """A referee who has had to invite afresh leaves her players with two seats of one name."""
    namesakes = [other.name for other in later].count(seat.name)
    name = f"{seat.name} (earlier table {namesakes})" if namesakes else seat.name
    label = _label(replace(seat, name=name), "joined")
    forget = ui.button("Forget", "guest-forget", seat.id, class_="quiet danger", aria_label=f"Forget {name}")
    return h("li.table-row", ui.control("table-tile", "guest-return", seat.id, label), forget)


def on_delete(table: T, tap: Tap) -> T:
    store, library = tap.store, table.library
    named = [
        f"{game.name} ({game.about}{game.about and '; '}last changed {game.when})"
        for game in (*library.listings, *library.deleted)
        if game.key == tap.value and not game.broken
    ] or [f"this {table.noun}"]
    # Storage that is refusing needs the room, and could not keep it anyway.
    if tap.value in [document.key for document in store.all()] and not store.trouble():
        confirm(tap, f"Delete {named[0]}? You can bring it back.", "Delete it")
        table = table.writing("move", tap.value, store.deleted.kind)
    else:
        confirm(tap, f"Delete {named[0]} for good? That cannot be undone.", "Delete it")
        table = _erased(table, store, tap.value)
    table = table.with_library(broken=tuple([game for game in library.broken if game.key != tap.value]))
    table = saving.closed(table, store) if table.key == tap.value else table
    return table.telling(f"The {table.noun} is deleted.")


def _erased(table: T, store: Documents, key: str) -> T:
    """A game's drafts and its live table go with its last copy."""
    stored = [*store.all(), *store.deleted.all()]
    copies = [document.id for document in stored if document.key != key]
    gone = [document.id for document in stored if document.key == key and document.id not in copies]
    table = table.writing("delete", key).doing(*[effects.forget_drafts(f"{game} ") for game in gone])
    for invitation in store.of("invitation").all():
        table = table.writing("delete", invitation.key) if invitation.id in gone else table
    return table


def on_bring_back(table: T, tap: Tap) -> T:
    return table.writing("move", tap.value, tap.store.kind).telling(f"The {table.noun} is back.")


def on_open_game(table: T, tap: Tap) -> T:
    return opened(table, tap.store, tap.value)


def on_close_game(table: T, tap: Tap) -> T:
    return saving.closed(table, tap.store)


TAPS = {
    "delete": on_delete,
    "bring-back": on_bring_back,
    "open-game": on_open_game,
    "close-game": on_close_game,
}
