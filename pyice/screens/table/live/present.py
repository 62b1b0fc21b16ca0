"""The big screen in a second window of the referee's browser. It follows the stored game, with no network."""

from dataclasses import replace

from pyice.errors import SaveError
from pyice.play.authority import view_for
from pyice.play.move import ONLOOKER
from pyice.screens.table.live.big_screen import big_screen
from pyice.screens.table.state import Table
from pyice.store.documents import Documents
from pyice.widgets import controls as ui
from pyice.widgets.html import Child
from pyice.widgets.shell.live.invitation import read_invitation, stored_invitation
from pyice.widgets.shell.parts import PAUSED
from pyice.widgets.shell.router import Screen

ON_DEMAND = True


def present_screen(table: Table) -> Child:
    """It has no way back to the game, which would show the room the referee's own screens."""
    unsaved = bool(table.library.trouble) and ui.warning(
        "The game is not being saved, so this may be out of date."
    )
    return big_screen(view_for(table.open, ONLOOKER), unsaved, table.is_paused and PAUSED)


def _prepared(before: Table, table: Table, store: Documents) -> Table:
    return replace(table, is_paused=_is_paused(table, store))


def _is_paused(table: Table, store: Documents) -> bool:
    document = stored_invitation(store, table.game_id)
    try:
        return document is not None and read_invitation(store.read(document)).is_paused
    except SaveError:
        return False


SCREENS = {"present": Screen(present_screen, lambda table: table.campaign, _prepared, is_apart=True)}
