"""The list of games: starting, opening and deleting them."""

from dataclasses import replace

from pyice.ice.ready_made import READY_MADE, READY_MADE_MOOKS
from pyice.ice.table.cast_moves import NameGame, joining
from pyice.ice.table.preparing import carrying_over
from pyice.text import free_name, listed
from pyice.widgets.table import saving
from pyice.widgets.table.state import Question, Table
from pyice.widgets.widget import Tap

CARRIED_OVER = "A new game begins with the sacks as they stood. The old one is kept."


def fresh_name(table: Table, name: str) -> NameGame:
    return NameGame(free_name(name, [game.name for game in table.games]))


def opened(table: Table, key: str) -> Table:
    for document in table.store.all():
        if document.key == key:
            return saving.opened(table, document)
    return table.warning("That game has been deleted.")


def on_quick_start(table: Table, tap: Tap) -> Table:
    """Three ready-made characters, and a mook to stand in their way."""
    cast = [*map(joining, READY_MADE[:3]), joining(READY_MADE_MOOKS[0])]
    table = saving.started(table, fresh_name(table, "First game"), *cast)
    return replace(table, say=f"{listed([member.name for member in table.game.cast])} are at the table.")


def on_new_game(table: Table, tap: Tap) -> Table:
    name = NameGame(tap.field("name")) if tap.field("name").strip(" ") else fresh_name(table, "New game")
    return replace(saving.started(table, name).showing("cast"), say="Add the characters.")


def on_carry_over(table: Table, tap: Tap) -> Table:
    return saving.started(table, *carrying_over(table.game)).telling(CARRIED_OVER)


def on_ask_delete(table: Table, tap: Tap) -> Table:
    readable = [one for one in table.games if one.key == tap.value and not one.broken]
    named = [f"{one.name} ({one.about}; last changed {one.when})" for one in readable]
    text = f"Delete {named[0] if named else 'this game'} from this device? That cannot be undone."
    return replace(table, question=Question(text, "Delete it", tap=Tap("delete", tap.value)), say=text)


def on_delete(table: Table, tap: Tap) -> Table:
    table.store.delete(tap.value)
    games = [one.id for one in table.store.all()]
    for invitation in table.store.of("invitation").all():
        if invitation.id not in games:
            table.store.delete(invitation.key)
    table = replace(table, broken=tuple([one for one in table.broken if one.key != tap.value]))
    return (saving.closed(table) if table.key == tap.value else table.showing("games")).telling(
        "The game is deleted."
    )


def on_open_game(table: Table, tap: Tap) -> Table:
    return opened(table, tap.value)


def on_close_game(table: Table, tap: Tap) -> Table:
    return saving.closed(table)
