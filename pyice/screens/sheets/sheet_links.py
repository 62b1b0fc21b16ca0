"""Sharing a sheet."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from pyice.codec.links import Link
from pyice.share.report import Report
from pyice.share.sharing import Shared, Sharing
from pyice.widgets.documents.saving import arrived, nearest
from pyice.widgets.documents.state import DocumentState, DocumentType

T = TypeVar("T")


def sheet_sharing(
    kind: DocumentType[T],
    report: Callable[[T], Report],
    latest_roll: Callable[[T], Shared] | None = None,
    version: Callable[[T], int] = lambda sheet: 2,
) -> Sharing[DocumentState]:
    """`latest_roll` answers the button that shares a roll without the sheet."""

    def share(state: DocumentState, value: str) -> Shared:
        if value and latest_roll:
            return latest_roll(state.value)
        data = kind.file.link_data(state.value, state.identity or kind.file.identity_of(state.value))
        note = f"The link holds all that is on this {kind.noun} now."
        return Shared(kind.name, data, report(state.value), note=note, version=version(state.value))

    def open_link(state: DocumentState, link: Link) -> DocumentState:
        return arrived(kind, state, *kind.file.read_link(link.data, link.version), "link")

    def embedded(state: DocumentState) -> DocumentState:
        """An example, unless the reader has played on it before and must choose between the two."""
        return (
            replace(state, origin="example") if state.origin == "link" and not nearest(kind, state) else state
        )

    return Sharing(kind.name, share, open_link, embedded=embedded)
