"""Sharing a sheet. One that arrives by link is shown as a guest, and is saved only as a new sheet."""

from collections.abc import Callable
from typing import TypeVar

from pyice.share.report import Report
from pyice.share.sharing import Shared, Sharing
from pyice.widgets.sheets.shelf import SheetsState, SheetType

T = TypeVar("T")


def sheet_sharing(
    kind: SheetType[T], report: Callable[[T], Report], latest_roll: Callable[[T], Shared] | None = None
) -> Sharing[SheetsState]:
    """`latest_roll` answers the button that shares a roll without the sheet."""
    layout = kind.file.layout

    def share(shelf: SheetsState, value: str) -> Shared:
        if value and latest_roll:
            return latest_roll(shelf.sheet)
        note = f"The link holds all that is on this {kind.noun} now."
        return Shared(kind.name, layout.write(shelf.sheet, False), report(shelf.sheet), note=note)

    return Sharing(
        kind.name, share, lambda shelf, link: shelf.showing(layout.read(link.data, False), origin="link")
    )
