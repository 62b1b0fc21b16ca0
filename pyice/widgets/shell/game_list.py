"""The list of stored games and of live tables joined: showing, opening and deleting them."""

from dataclasses import replace
from typing import Any

from pyice.text import free_name
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell import saving
from pyice.widgets.shell.state import AnyTable, Listing, Question, T
from pyice.widgets.widget import Tap


def fresh_name(table: AnyTable[Any], name: str) -> str:
    return free_name(name, [game.name for game in table.games])


def opened(table: T, key: str) -> T:
    for document in table.store.all():
        if document.key == key:
            return saving.opened(table, document)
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
        "Forget", "guest-ask-forget", seat.key, class_="quiet danger", aria_label=f"Forget {seat.name}"
    )
    return h("li.table-row", ui.control("table-tile", "guest-return", seat.key, label), forget)


def on_ask_delete(table: T, tap: Tap) -> T:
    readable = [one for one in table.games if one.key == tap.value and not one.broken]
    named = [f"{one.name} ({one.about}; last changed {one.when})" for one in readable]
    text = f"Delete {named[0] if named else 'this game'} from this device? That cannot be undone."
    return replace(table, question=Question(text, "Delete it", tap=Tap("delete", tap.value)), say=text)


def on_delete(table: T, tap: Tap) -> T:
    deleted = [one.id for one in table.store.all() if one.key == tap.value]
    table.store.delete(tap.value)
    games = [one.id for one in table.store.all()]
    for invitation in table.store.of("invitation").all():
        if invitation.id in deleted and invitation.id not in games:
            table.store.delete(invitation.key)
    table = replace(table, broken=tuple([one for one in table.broken if one.key != tap.value]))
    return (saving.closed(table) if table.key == tap.value else table.showing("games")).telling(
        "The game is deleted."
    )


def on_open_game(table: T, tap: Tap) -> T:
    return opened(table, tap.value)


def on_close_game(table: T, tap: Tap) -> T:
    return saving.closed(table)
