"""What surrounds a sheet or a draft: notices, undo, and the list of the reader's own."""

from typing import Any

from pyice.store.identity import NEWER, OLDER
from pyice.widgets.controls import actions, button, chip, chips, disclosure, hint, primary, quiet
from pyice.widgets.documents.saving import nearest, trouble_line
from pyice.widgets.documents.state import DocumentState, DocumentType
from pyice.widgets.html import Child, Html, h, join


def draft_frame(kind: DocumentType[Any], state: DocumentState) -> Html:
    """The first row is always one height, so that the first save moves nothing under the reader's thumb."""
    own = state.origin == "link" and bool(state.readable) and quiet("Back to mine", "open", "")
    kept = {"example": "An example to start from.", "": "Kept in this browser."}.get(state.origin, "")
    return join(
        h(
            "div.setting.notices",
            hint(trouble_line(state.trouble) if state.trouble else kept),
            h("div.actions", own or undo_buttons(state)),
        ),
        h("div.stack.document-body", kind.view(state.value, state.tab)),
        len(state.readable) > 1 and disclosure(f"Earlier {kind.noun}s", stored_chips(kind, state)),
    )


def undo_buttons(state: DocumentState) -> Child:
    return [
        bool(state.future) and quiet("Redo", "redo", data_repeats=True),
        quiet("Undo", "undo", aria_disabled=not state.past or None, data_repeats=True),
    ]


def stored_chips(kind: DocumentType[Any], state: DocumentState) -> Html | None:
    found = []
    for one in state.readable:
        key = one.document.key
        name = kind.title_of(state.value if key == state.key else one.value)
        found.append(chip([name, " ", h("span.hint", one.document.when)], "open", key, key == state.key))
    return chips("Open", found) if found else None


def notice(text: str, *buttons: Child) -> Html:
    return h("div.caution.stack.tight", h("p", text), actions(buttons))


def stray_notice(kind: DocumentType[Any], state: DocumentState) -> Html | None:
    """About what is on show and is not stored: how it stands to the reader's own, and what to do with it."""
    related = nearest(kind, state)
    if related:
        relation, ours, sentence = related
        return notice(
            sentence,
            relation == NEWER and primary("Update mine", "update-mine"),
            (primary if relation == OLDER else button)("Open mine", "open", ours.document.key),
            (button if relation in (NEWER, OLDER) else primary)("Keep both", "keep"),
        )
    if state.origin in ("", "example"):
        return None
    text = f"This {kind.noun} came by {state.origin}. It has replaced nothing of yours."
    return notice(
        f"Another tab has deleted or replaced this {kind.noun}." if state.origin == "deleted" else text,
        button(f"Keep this {kind.noun}", "keep"),
        bool(state.readable) and quiet("Back to mine", "open", ""),
    )
