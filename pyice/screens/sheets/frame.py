"""What surrounds any sheet: notices, the switcher, tabs, undo, export and import."""

from typing import Any

from pyice.screens.sheets.parts import dial, noted
from pyice.widgets.controls import actions, button, chip, disclosure, file_button, hint, quiet
from pyice.widgets.documents.frame import notice, stray_notice, undo_buttons
from pyice.widgets.documents.saving import trouble_line
from pyice.widgets.documents.state import DocumentState, DocumentType, StoredDocument
from pyice.widgets.html import Child, Html, h, join


def sheet_frame(kind: DocumentType[Any], state: DocumentState) -> Html:
    tabs = dial(f"Part of the {kind.noun}", "tab", kind.tabs, state.tab, shown=False) if kind.tabs else None
    at_risk = bool(state.trouble) and any(one.document.unsaved for one in state.stored)
    saved = "Not saved." if state.trouble else "Saved in this browser."
    status = {"example": "An example. Use it, or start your own.", "": saved}.get(state.origin)
    return join(
        h(
            "div.stack.tight.notices",
            [_unreadable(one, state) for one in state.stored if one.fault],
            stray_notice(kind, state),
            _switcher(kind, state),
            data_at_risk=at_risk,
        ),
        h("div.sheet-tabs", tabs),
        h("div.stack.sheet-body", kind.view(state.value, state.tab)),
        h("div.undo-bar", _undo_bar(state, at_risk)),
        hint(status) if status else None,
        _library(kind, state),
    )


def _switcher(kind: DocumentType[Any], state: DocumentState) -> Html:
    """One row, in an order that play does not change, so that nothing moves under the reader's thumb."""
    named = [
        (kind.title_of(state.value if one.document.key == state.key else one.value), one.document)
        for one in state.readable
    ]
    names = [name for name, _ in named]
    choices = []
    if not state.document:
        note = "an example" if state.origin == "example" else "not kept"
        choices.append(h("span.chip.unkept", noted(kind.title_of(state.value), note)))
    for name, document in sorted(named, key=lambda pair: (pair[0], pair[1].key)):
        label = noted(name, document.when) if names.count(name) > 1 else h("span", name)
        choices.append(chip(label, "open", document.key, document.key == state.key))
    return h(
        "div.switcher",
        h("div.choices", choices, role="group", aria_label=f"Open a {kind.noun}"),
        quiet("New", "new", aria_label=f"New {kind.noun}"),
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
        actions(
            button("Export", "export", state.key),
            file_button("Import", "import"),
            button("Delete", "delete", state.key, class_="danger") if document else None,
        ),
        _confirm(state.key, f"{kind.title_of(state.value)}, last changed {document.when}")
        if document and state.pending_delete == state.key
        else None,
    )
