"""What surrounds any sheet: notices, tabs, undo, and the list of sheets with export and import."""

from typing import Any

from pyice.text import fold
from pyice.widgets.controls import actions, button, chip, chips, disclosure, file_button, hint
from pyice.widgets.html import Child, Html, h, join
from pyice.widgets.sheets.parts import dial
from pyice.widgets.sheets.saving import trouble_line
from pyice.widgets.sheets.shelf import Kept, SheetsState, SheetType

_STRAYS = {
    "link": "This {} came by link. It has replaced nothing of yours.",
    "deleted": "Another tab has deleted or replaced this {}.",
}


def framed(kind: SheetType[Any], shelf: SheetsState) -> Html:
    tabs = dial(f"Part of the {kind.noun}", "tab", kind.tabs, shelf.tab, shown=False) if kind.tabs else None
    return join(
        h(
            "div.stack.tight.notices",
            _notices(kind, shelf),
            data_at_risk=bool(shelf.unsaved and shelf.trouble),
        ),
        h("div.sheet-tabs", tabs),
        h("div.stack.sheet-body", kind.view(shelf.sheet, shelf.tab)),
        h("div.undo-bar", _undo_bar(shelf)),
        _library(kind, shelf),
    )


def title_of(kind: SheetType[Any], sheet: Any) -> str:
    return kind.name_of(sheet) or f"Unnamed {kind.noun}"


def _notice(text: str, *buttons: Child) -> Html:
    return h("div.caution.stack.tight", h("p", text), actions(buttons))


def _notices(kind: SheetType[Any], shelf: SheetsState) -> Child:
    found = [_unreadable(kept, shelf) for kept in shelf.kept if kept.fault]
    if shelf.origin in _STRAYS:
        own = any(not kept.fault for kept in shelf.kept)
        keep = button(f"Keep this {kind.noun}", "keep")
        back = button("Back to mine", "open", "", class_="quiet") if own else None
        found.append(_notice(_STRAYS[shelf.origin].format(kind.noun), keep, back))
    else:
        # Always a row of one height, so that the first save moves nothing under the reader's thumb.
        saved = "Saved in this browser." if shelf.key and not shelf.unsaved else "Not saved."
        status = "An example. Use it, or start your own." if shelf.origin == "example" else saved
        found.append(h("div.setting", hint(status), button("New", "new", aria_label=f"New {kind.noun}")))
    return found


def _unreadable(kept: Kept, shelf: SheetsState) -> Html:
    if shelf.doomed == kept.key:
        return _confirm(kept.key, "what could not be opened")
    download = button("Download it", "export", kept.key)
    delete = button("Delete it", "delete", kept.key, class_="quiet danger")
    return _notice(f"{kept.fault} It has been kept just as it was.", download, delete)


def _confirm(key: str, name: str) -> Html:
    delete = button("Delete for good", "delete-confirmed", key, class_="danger")
    return _notice(
        f"Delete {name}? That cannot be undone.", button("Cancel", "cancel", data_focus=True), delete
    )


def _undo_bar(shelf: SheetsState) -> Child:
    export = button("Export a file", "export", "")
    return [
        _notice(trouble_line(shelf.trouble), export) if shelf.trouble else None,
        [
            h("p", shelf.news, " ", export if shelf.backup and not shelf.trouble else None),
            button("Undo", "undo", class_="quiet", aria_disabled=not shelf.past or None),
            button("Redo", "redo", class_="quiet") if shelf.future else None,
        ]
        if shelf.past or shelf.future or shelf.news
        else None,
    ]


def _library(kind: SheetType[Any], shelf: SheetsState) -> Html:
    named = [(title_of(kind, kept.sheet), kept.key) for kept in shelf.kept if not kept.fault]
    named = sorted(named, key=lambda entry: (fold(entry[0]), entry[1]))
    return disclosure(
        "Open, export or import",
        chips("Open", [chip(name, "open", key, key == shelf.key) for name, key in named]) if named else None,
        actions(
            button("Export", "export", shelf.key),
            file_button("Import", "import"),
            button("Delete", "delete", shelf.key, class_="danger") if shelf.key else None,
        ),
        _confirm(shelf.key, title_of(kind, shelf.sheet)) if shelf.key and shelf.doomed == shelf.key else None,
    )
