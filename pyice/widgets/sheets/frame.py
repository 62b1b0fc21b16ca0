"""What surrounds any sheet: notices, tabs, undo, and the list of sheets with export and import."""

from typing import Any

from pyice.widgets.controls import actions, button, disclosure, file_button, hint
from pyice.widgets.documents.frame import notice, stored_chips, stray_notice, undo_buttons
from pyice.widgets.documents.saving import trouble_line
from pyice.widgets.documents.state import DocumentState, DocumentType, StoredDocument
from pyice.widgets.html import Child, Html, h, join
from pyice.widgets.sheets.parts import dial


def sheet_frame(kind: DocumentType[Any], state: DocumentState) -> Html:
    tabs = dial(f"Part of the {kind.noun}", "tab", kind.tabs, state.tab, shown=False) if kind.tabs else None
    at_risk = bool(state.trouble) and any(one.document.unsaved for one in state.stored)
    # Always a row of one height, so that the first save moves nothing under the reader's thumb.
    saved = "Not saved." if state.trouble else "Saved in this browser."
    status = hint("An example. Use it, or start your own." if state.origin == "example" else saved)
    return join(
        h(
            "div.stack.tight.notices",
            [_unreadable(one, state) for one in state.stored if one.fault],
            stray_notice(kind, state)
            or h("div.setting", status, button("New", "new", aria_label=f"New {kind.noun}")),
            data_at_risk=at_risk,
        ),
        h("div.sheet-tabs", tabs),
        h("div.stack.sheet-body", kind.view(state.value, state.tab)),
        h("div.undo-bar", _undo_bar(state, at_risk)),
        _library(kind, state),
    )


def _unreadable(one: StoredDocument, state: DocumentState) -> Html:
    key = one.document.key
    if state.pending_delete == key:
        return _confirm(key, "what could not be opened")
    delete = button("Delete it", "delete", key, class_="quiet danger")
    download = button("Download it", "export", key)
    return notice(f"{one.fault} It has been kept just as it was.", download, delete)


def _confirm(key: str, name: str) -> Html:
    delete = button("Delete for good", "delete-confirmed", key, class_="danger")
    cancel = button("Cancel", "cancel", data_focus=True)
    return notice(f"Delete {name}? That cannot be undone.", cancel, delete)


def _undo_bar(state: DocumentState, at_risk: bool) -> Child:
    export = button("Export a file", "export", "")
    advice = "You can play on, but export a file before you leave."
    return [
        at_risk and notice(f"{trouble_line(state.trouble)} {advice}", export),
        bool(state.past or state.future or state.news)
        and [h("p", state.news, " ", state.backup and not at_risk and export), undo_buttons(state)],
    ]


def _library(kind: DocumentType[Any], state: DocumentState) -> Html:
    document = state.document
    return disclosure(
        "Open, export or import",
        stored_chips(kind, state),
        actions(
            button("Export", "export", state.key),
            file_button("Import", "import"),
            button("Delete", "delete", state.key, class_="danger") if document else None,
        ),
        _confirm(state.key, f"{kind.title_of(state.value)}, last changed {document.when}")
        if document and state.pending_delete == state.key
        else None,
    )
