"""Sheets and trackers in the browser's store, as every release has kept them.

The first two stored the file itself. Now the file is the field `file` of a stored log.
"""

import json
from collections.abc import Iterator
from typing import Any

from pyice.errors import SaveError
from pyice.store.documents import Document, Documents
from pyice.store.identity import Identity
from pyice.store.record_file import RecordFile


def file_in(stored: str) -> str:
    """The text of the file in a stored text. With no log around it, that is the same text."""
    try:
        file = json.loads(stored).get("file")
    except (ValueError, RuntimeError, AttributeError):
        return stored  # the file's own reader says what is wrong with it
    return file if isinstance(file, str) else stored


def stored_records(store: Documents, file: RecordFile[Any]) -> Iterator[tuple[Document, Any, Identity]]:
    """Each that can be read, the latest first. No log is loaded."""
    for document in store.all():
        try:
            record, identity = file.read(file_in(store.read(document)))
        except SaveError:
            continue  # its own page lists it as one that cannot be opened
        yield document, record, identity
