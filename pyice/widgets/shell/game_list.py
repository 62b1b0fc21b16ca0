"""The list of stored games and of live tables joined: showing, opening and deleting them."""

from dataclasses import replace
from typing import Any

from pyice.store.documents import Documents
from pyice.text import free_name
from pyice.widgets import controls as ui
from pyice.widgets import effects
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell import saving
from pyice.widgets.shell.moves import confirm
from pyice.widgets.shell.state import AnyTable, Listing, T
from pyice.widgets.widget import Tap


def fresh_name(table: AnyTable[Any], name: str) -> str:
    return free_name(name, [game.name for game in table.games])


def opened(table: T, store: Documents, key: str) -> T:
    for document in store.all():
        if document.key == key:
            return saving.opened(table, store, document)
    return table.warning("That game has been deleted.")


def listings_view(table: AnyTable[Any]) -> Child:
    return [
        bool(table.games) and h("ul.stack.tight", [_listing(game) for game in table.games]),
        bool(table.seats)
        and [
            h("h3", "Live tables that you have joined"),
            h("ul.stack.tight", [_seat(one) for one in table.seats]),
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


def on_delete(table: T, tap: Tap) -> T:
    readable = [game for game in table.games if game.key == tap.value and not game.broken]
    named = [f"{game.name} ({game.about}; last changed {game.when})" for game in readable] or ["this game"]
    confirm(tap, f"Delete {named[0]} from this device? That cannot be undone.", "Delete it")
    stored = tap.store.all()
    copies = [document.id for document in stored if document.key != tap.value]
    gone = [document.id for document in stored if document.key == tap.value and document.id not in copies]
    table = table.writing("delete", tap.value).doing(*[effects.forget_drafts(f"{game} ") for game in gone])
    for invitation in tap.store.of("invitation").all():
        table = table.writing("delete", invitation.key) if invitation.id in gone else table
    table = replace(table, broken=tuple([game for game in table.broken if game.key != tap.value]))
    table = saving.closed(table, tap.store) if table.key == tap.value else table
    return table.telling("The game is deleted.")


def on_open_game(table: T, tap: Tap) -> T:
    return opened(table, tap.store, tap.value)


def on_close_game(table: T, tap: Tap) -> T:
    return saving.closed(table, tap.store)


TAPS = {"delete": on_delete, "open-game": on_open_game, "close-game": on_close_game}
