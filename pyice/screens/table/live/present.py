"""The big screen in a second window of the referee's browser. It follows the stored game, with no network."""

from dataclasses import replace

from pyice.errors import SaveError
from pyice.play.authority import view_for
from pyice.play.move import ONLOOKER
from pyice.screens.table.live.big_screen import big_screen, moment_sentences
from pyice.screens.table.state import Table
from pyice.store.documents import Documents
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, h
from pyice.widgets.shell.live.connection import ask
from pyice.widgets.shell.live.invitation import Invitation, read_invitation, stored_invitation
from pyice.widgets.shell.parts import PAUSED, lazy_fold
from pyice.widgets.shell.router import Screen

ON_DEMAND = True
_CODE = "join-code"


def present_screen(table: Table) -> Child:
    """It has no way back to the game, which would show the room the referee's own screens."""
    unsaved = bool(table.library.trouble) and ui.warning(
        "The game is not being saved, so this may be out of date."
    )
    invitation = table.invitation
    taken = tuple([guest.seat for guest in invitation.guests]) if invitation else None
    paused = invitation is not None and invitation.is_paused and PAUSED
    joining = invitation is not None and lazy_fold(table, _CODE, "Show the code to join", _code)
    return big_screen(view_for(table.open, ONLOOKER), unsaved, paused, taken=taken, joining=joining)


def _code() -> Child:
    """Folded until the referee opens it, as this window may be shared with more than the room."""
    return [
        h("div.join-code", role="img", aria_label="QR code of the players’ invitation"),
        ui.hint("Anyone who scans this can ask the referee for a seat."),
    ]


def _prepared(before: Table, table: Table, store: Documents) -> Table:
    invitation = _open_invitation(table, store)
    table = replace(table, invitation=invitation)
    moment = moment_sentences(view_for(table.open, ONLOOKER))
    if before.campaign and moment != moment_sentences(view_for(before.open, ONLOOKER)):
        table = replace(table, say=moment)
    if invitation is None or _CODE not in table.unfolded:
        return table
    keys = {"key": invitation.key, "secret": invitation.secret, "relays": invitation.relays}
    return table.doing(ask("code", page=table.page, **keys))


def _open_invitation(table: Table, store: Documents) -> Invitation | None:
    document = stored_invitation(store, table.game_id)
    try:
        invitation = read_invitation(store.read(document)) if document else None
    except SaveError:
        return None
    return invitation if invitation and invitation.is_open else None


SCREENS = {"present": Screen(present_screen, lambda table: table.campaign, _prepared, is_apart=True)}
