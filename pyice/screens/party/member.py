"""What surrounds one character's sheet in a party."""

from typing import Any

from pyice.codec.files import file_name
from pyice.play.party_moves import Leave
from pyice.screens.party.moves import take
from pyice.screens.party.parts import back
from pyice.screens.party.state import Table
from pyice.widgets import controls as ui
from pyice.widgets import effects
from pyice.widgets.html import Child, h
from pyice.widgets.shell.parts import heading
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


def download_button() -> Child:
    return ui.quiet("Download as a sheet", "download-sheet")


def on_download_sheet(table: Table, tap: Tap) -> Table:
    """A guest has her own copy, even with no seat."""
    visit: Any = table.visit
    member = visit.kept.character if table.visit else table.game.member(table.about)
    name = file_name(member.name, f"{table.sheets.kind}.json")
    saved = effects.download(name, table.sheets.file.write(table.sheet_of(member)))
    return table.doing(saved).telling(f"Downloaded as {name}.")


def on_leave(table: Table, tap: Tap) -> Table:
    return take(table, tap, Leave(table.about), table.tab)


TAPS = {"download-sheet": on_download_sheet, "leave": on_leave}
