"""Keeping a widget's document and the store in step, and knowing a file or a link for one that is here."""

from dataclasses import replace
from typing import Any

from pyice.errors import SaveError
from pyice.store.documents import Document, Documents
from pyice.store.identity import RELATIONS, SAME, Identity, relation_sentence
from pyice.widgets.documents.state import DocumentState, DocumentType, StoredDocument

# How much of what can be undone outlasts a reload, in characters.
_REMEMBERED = 100_000


def resume(kind: DocumentType[Any], state: DocumentState, documents: Documents) -> DocumentState:
    state = _listed(kind, replace(state, documents=documents))
    if state.value is None and state.origin != "example":
        return _followed(kind, replace(state, value=kind.file.read(state.text)[0]))
    return opened(kind, state) if state.readable or state.value is None else state


def remembered(kind: DocumentType[Any], state: DocumentState) -> DocumentState:
    steps = max(1, _REMEMBERED // max([1, *map(len, state.past)]))
    text = state.text or kind.file.write(state.value)
    kept = replace(state, value=None, text=text, documents=None, stored=(), pending_delete="", said="")
    return replace(kept, past=state.past[-steps:], future=state.future[-steps:])


def save(kind: DocumentType[Any], state: DocumentState) -> DocumentState:
    if not state.is_changed:
        return state
    identity = state.identity or kind.file.identity_of(state.value)
    # A new document is as it came, and each change from then on is this copy's own.
    identity = identity.edited_in(state.key) if state.document else identity
    text = kind.file.write(state.value, identity)
    document = state.store.write(text, identity.id, state.document)
    if kind.drafts and not state.document:
        state.store.keep_latest(kind.drafts)
    ours = StoredDocument(document, text, state.value, identity)
    state = replace(state, text=text, identity=identity, document=document, origin="", is_changed=False)
    return _listed(kind, replace(state, stored=(ours, *state.stored)))


def retried(state: DocumentState) -> DocumentState:
    """Offer storage again what it has refused, as it may have room by now."""
    if state.is_changed or not (state.trouble and state.document):
        return state
    return replace(state, document=state.store.write(state.text, state.document.id, state.document))


def storage_changed(kind: DocumentType[Any], before: DocumentState) -> DocumentState:
    state = _listed(kind, before)
    if state.trouble and not before.trouble:
        state = replace(state, said=trouble_line(state.trouble))
    if state.origin == "example" and state.readable and not kind.drafts:
        return opened(kind, state)
    return _followed(kind, state, not kind.drafts)


def trouble_line(trouble: str) -> str:
    return f"Not saved: this browser’s storage {'is full' if trouble == 'full' else 'is switched off'}."


def opened(kind: DocumentType[Any], state: DocumentState, key: str = "") -> DocumentState:
    """Open the document with this key, or else the latest, or else the example."""
    state = _listed(kind, state)
    found = [one for one in state.readable if one.document.key == key] or state.readable
    return state.opening(found[0]) if found else state.showing(kind.example, "example")


def arrived(
    kind: DocumentType[Any], state: DocumentState, value: Any, identity: Identity, by: str
) -> DocumentState:
    """Show what came `by` "link" or "file". It is stored only once the reader has kept it or changed it."""
    state = state.showing(value, by, identity)
    related = nearest(kind, state)
    return state.opening(related[1]).telling(related[2]) if related and related[0] == SAME else state


def nearest(kind: DocumentType[Any], state: DocumentState) -> tuple[str, StoredDocument, str] | None:
    """How what came stands to the reader's own copy of it, that copy, and the same in a sentence."""
    if kind.drafts or state.origin not in ("link", "file") or state.identity is None:
        return None
    found = []
    for one in state.readable:
        if one.value == state.value:
            found.append((SAME, one))
        elif one.identity and one.identity.id == state.identity.id:
            relation = state.identity.relation_to(one.identity)
            # With one history and two contents, a file has been changed by hand.
            found.append((RELATIONS[-1] if relation == SAME else relation, one))
    if not found:
        return None
    relation, one = min(found, key=lambda pair: RELATIONS.index(pair[0]))
    name, when = kind.title_of(one.value), one.document.when
    return relation, one, relation_sentence(state.origin, relation, name, when)


def _listed(kind: DocumentType[Any], state: DocumentState) -> DocumentState:
    known = {one.document.revision: one for one in state.stored}
    stored = [
        replace(known[one.revision], document=one) if one.revision in known else _read(kind, state.store, one)
        for one in state.store.all()
    ]
    return replace(state, stored=tuple(stored), trouble=state.store.trouble())


def _read(kind: DocumentType[Any], documents: Documents, document: Document) -> StoredDocument:
    text = documents.read(document)
    try:
        return StoredDocument(document, text, *kind.file.read(text))
    except SaveError as error:
        return StoredDocument(document, text, fault=str(error))


def _followed(kind: DocumentType[Any], state: DocumentState, takes_theirs: bool = True) -> DocumentState:
    """Take on what other tabs have done to the document on show."""
    known = state.document
    now = known and state.store.find(known)
    if known and now and now.revision == known.revision:
        state = replace(state, document=now)
        both = f"Another tab changed this {kind.noun} too, so both versions have been kept."
        return state if now.key == known.key or kind.drafts else state.telling(both)
    if known is None or not takes_theirs:
        return state
    for one in state.readable:
        if one.document.key == known.key:
            # Undo would wipe out the other tab's change to a sheet. A draft's it only puts aside.
            return replace(state.opening(one), past=(*state.past, state.text) if kind.drafts else ())
    return state.showing(state.value, "deleted", state.identity)
