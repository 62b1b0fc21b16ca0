"""What surrounds one character's sheet in a party."""

from collections.abc import Callable, Mapping
from typing import Any

from pyice.codec.files import file_name
from pyice.play.party_moves import Leave, editing
from pyice.screens.party.adding import sheet_identity
from pyice.screens.party.moves import take
from pyice.screens.party.parts import back
from pyice.screens.party.state import Table
from pyice.widgets import controls as ui
from pyice.widgets import effects
from pyice.widgets.html import Child, h
from pyice.widgets.shell.parts import heading
from pyice.widgets.shell.router import Handler
from pyice.widgets.widget import Tap


def member_frame(table: Table, *body: Child) -> Child:
    member = table.game.member(table.about)
    edit = ui.button("Edit", *table.way_to("editor", member.key))
    leave = not table.visit and ui.button("Remove from the party", "leave", class_="quiet danger")
    return [
        not table.visit and back(table, table.tab),
        h("div.table-row", heading(h("bdi", member.name)), edit),
        h("div.stack.sheet-body", body),
        ui.actions(download_button(), leave),
    ]


def amending(changes: Mapping[str, Callable[[Any, Tap], Any]]) -> dict[str, Handler]:
    """Handlers that make a move of each change to the character who is on show."""

    def on_change(table: Table, tap: Tap) -> Table:
        member = table.game.member(table.about)
        character = changes[tap.name](member.character, tap)
        return table if character == member.character else take(table, tap, editing(member, character))

    return dict.fromkeys(changes, on_change)


def download_button() -> Child:
    return ui.quiet("Download as a sheet", "download-sheet")


def on_download_sheet(table: Table, tap: Tap) -> Table:
    """A guest has her own copy, even with no seat."""
    visit: Any = table.visit
    member = visit.kept.character if table.visit else table.game.member(table.about)
    name = file_name(member.name, f"{table.sheets.kind}.json")
    # A guest who has lost her seat may have no view of the party.
    steps = table.game.steps if not visit or visit.shown else 1
    identity = sheet_identity(table, member).edited_in_party(table.about_id, steps)
    saved = effects.download(name, table.sheets.file.write(table.sheet_of(member), identity))
    return table.doing(saved)


def on_leave(table: Table, tap: Tap) -> Table:
    return take(table, tap, Leave(table.about), table.tab)


TAPS = {"download-sheet": on_download_sheet, "leave": on_leave}
