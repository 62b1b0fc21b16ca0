"""Makes a widget of a type of document: it saves itself, undoes, exports, imports and follows other tabs."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pyice.codec.files import file_name
from pyice.dice import Dice
from pyice.errors import RuleError
from pyice.store.documents import new_id
from pyice.store.identity import Identity
from pyice.values import one_of
from pyice.widgets import effects
from pyice.widgets.documents import saving
from pyice.widgets.documents.state import DocumentState, DocumentType
from pyice.widgets.html import Html
from pyice.widgets.widget import STORAGE_CHANGED, Effect, Saving, Tap, Widget

UNDO_STEPS = 50


def document_widget(
    kind: DocumentType[Any], frame: Callable[[DocumentType[Any], DocumentState], Html]
) -> Widget[DocumentState]:
    return Widget(
        kind.name,
        kind.title,
        lambda options: DocumentState(kind.example, kind.tabs[0][0] if kind.tabs else ""),
        lambda state, tap, dice: _update(kind, replace(state, said=""), tap, dice),
        lambda state: frame(kind, state),
        lambda state, tap: state.said,
        effects=lambda before, after, tap: _effects(kind, before, after, tap),
        saving=Saving(
            kind.name,
            lambda state, documents, picks: saving.resume(kind, state, documents),
            lambda state, documents: saving.save(kind, state),
        ),
        remembered=lambda state: saving.remembered(kind, state),
    )


def _update(kind: DocumentType[Any], state: DocumentState, tap: Tap, dice: Dice) -> DocumentState:
    if tap.name == STORAGE_CHANGED:
        return saving.storage_changed(kind, state)
    return saving.retried(_tapped(kind, state, tap, dice))


def _tapped(kind: DocumentType[Any], state: DocumentState, tap: Tap, dice: Dice) -> DocumentState:
    name = tap.name
    if name == "tab":
        return replace(state, tab=one_of(tap.value, [key for key, _ in kind.tabs], "A tab"))
    if name in ("undo", "redo"):
        return _stepped(kind, state, name == "undo")
    if name == "export":
        return replace(state, said="Exported.", backup=False)
    if name in ("delete", "cancel"):
        said = "Are you sure?" if tap.value else "Nothing was deleted."
        return replace(state, pending_delete=tap.value, said=said)
    if name == "delete-confirmed":
        state.store.delete(tap.value)
        left = saving.opened(kind, state) if tap.value == state.key else saving.storage_changed(kind, state)
        return replace(left, pending_delete="", said="Deleted.")
    if name == "update-mine":
        return _updated(kind, state)
    if name == "open":
        state = saving.opened(kind, state, tap.value)
    elif name == "new":
        state = replace(_kept(kind, state.showing(kind.blank, ""), dice), tab=kind.blank_tab)
    elif name == "keep":
        state = _kept(kind, state, dice)
    elif name == "import":
        state = saving.arrived(kind, state, *kind.file.read(tap.text), "file")
        related = saving.nearest(kind, state)
        if state.document or related:
            return replace(state, said=related[2]) if related else state
        state = _kept(kind, state, dice)
    else:
        return _edited(kind, state, tap, dice)
    said = f"{kind.title_of(state.value)} is open."
    return replace(state, said=said) if name == "open" else state.telling(said)


def _kept(kind: DocumentType[Any], state: DocumentState, dice: Dice) -> DocumentState:
    """Store what is on show, if it is not."""
    if state.document:
        return state
    identity = state.identity or Identity(new_id(dice))
    return saving.save(kind, replace(state, identity=identity, is_changed=True))


def _updated(kind: DocumentType[Any], state: DocumentState) -> DocumentState:
    """Put what came in the place of the reader's own copy."""
    related = saving.nearest(kind, state)
    if related is None:
        return state
    ours = related[1]
    text = kind.file.write(state.value, state.identity)
    document = state.store.write(text, ours.document.id, ours.document)
    state = replace(saving.opened(kind, state, document.key), past=(ours.text,))
    return state.telling(f"{kind.title_of(state.value)} is up to date.")


def _edited(kind: DocumentType[Any], state: DocumentState, tap: Tap, dice: Dice) -> DocumentState:
    value, said = kind.edit(state.value, state.tab, tap, dice)
    backup = tap.name == kind.backup_after
    if value == state.value:
        return replace(state.telling(said), backup=True) if backup else replace(state, said=said)
    if saving.nearest(kind, state):
        raise RuleError(f"You have this {kind.noun} already. First choose, at the top, which one to use.")
    state = _kept(kind, state, dice)
    last_tap = f"{tap.name} {tap.value}"
    after = replace(state, value=value, is_changed=True, said=said, backup=backup, last_tap=last_tap)
    if kind.undone(state.value, value) == value:
        return after
    is_typing_on = not said and after.last_tap == state.last_tap
    past = state.past if is_typing_on else (*state.past, state.text)[-UNDO_STEPS:]
    # A roll stands. What can be undone is what it cost or paid, which its last sentence says.
    news = said.split(". ")[-1] if tap.name == "roll" else said or "Edited."
    return replace(after, past=past, future=(), news=news)


def _stepped(kind: DocumentType[Any], state: DocumentState, back: bool) -> DocumentState:
    """Undo if `back`, and otherwise redo."""
    source, other = (state.past, state.future) if back else (state.future, state.past)
    if not source:
        return replace(state, said=f"There is nothing to {'undo' if back else 'redo'}.")
    value = kind.undone(kind.file.read(source[-1])[0], state.value)
    source, other = source[:-1], (*other, state.text)
    past, future = (source, other) if back else (other, source)
    state = replace(state, value=value, is_changed=True, past=past, future=future, last_tap="", backup=False)
    return state.telling("Undone." if back else "Redone.")


def _effects(kind: DocumentType[Any], before: DocumentState, after: DocumentState, tap: Tap) -> list[Effect]:
    asked = list(kind.effects(before.value, after.value, tap)) if kind.effects else []
    if len(after.stored) > len(before.stored) and not kind.drafts:
        asked.append(effects.keep_storage())
    if tap.name in ("tab", "open", "import", "delete-confirmed"):
        asked.append(effects.reveal(".notices"))
    if tap.name == "export":
        unreadable = [one.text for one in after.stored if one.fault and one.document.key == tap.value]
        name = "unreadable" if unreadable else kind.name_of(after.value)
        text = unreadable[0] if unreadable else kind.file.write(after.value, after.identity)
        asked.append(effects.download(file_name(name, f"{kind.name}.json"), text))
    return asked
