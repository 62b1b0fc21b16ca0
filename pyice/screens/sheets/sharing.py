"""A sheet or a tracker in a link."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pyice.codec.links import Link
from pyice.errors import NotLoaded
from pyice.screens.sheets.copies import compared, own_if_same
from pyice.screens.sheets.state import Compact
from pyice.share.report import Report
from pyice.share.sharing import Shared, Sharing
from pyice.store.documents import Documents


def compact_sharing(
    kind: str,
    report: Callable[[Any], Report],
    latest_roll: Callable[[Any], Shared] | None = None,
    version: Callable[[Any], int] = lambda record: 2,
) -> Sharing[Compact]:
    """Each function is given the record. `latest_roll` answers the button that shares a roll alone."""

    def share(table: Compact, value: str) -> Shared:
        record = table.record
        if value and latest_roll:
            return latest_roll(record)
        data = table.file.link_data(record, table.identity or table.file.identity_of(record))
        note = f"The link holds all that is on this {table.noun} now."
        return Shared(kind, data, report(record), note=note, version=version(record))

    return Sharing(kind, share, _opened, embedded=_embedded, compared=_compared)


def _opened(table: Compact, link: Link) -> Compact:
    record, identity = table.file.read_link(link.data, link.version)
    return table.unkept(record, "link", identity)


def _compared(table: Compact, store: Documents) -> Compact:
    table = compared(table, store)
    try:
        return own_if_same(table, store)
    except NotLoaded:
        return table  # "Open mine" fetches its log


def _embedded(table: Compact) -> Compact:
    """An example, unless the reader has played on it before and must choose between the two."""
    return replace(table, origin="example") if table.origin and not table.library.offer else table
