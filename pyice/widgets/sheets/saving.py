"""Keeping a shelf and the browser's storage in step.

A save is three steps: read what is there, write, and read it back. The first keeps us from overwriting a
change that this tab never heard of, and the last means that "saved" is never a guess.
"""

from dataclasses import replace
from typing import Any

from pyice.dice import Dice
from pyice.widgets import effects
from pyice.widgets.sheets.shelf import Kept, SheetsState, SheetType, from_storage, new_key
from pyice.widgets.widget import ARRIVE, Effect, Tap

LISTED = "storage-listed"
LOADED = "storage-loaded"
CHECKED = "storage-checked"
SAVED = "storage-saved"
CHANGED = "storage-changed"
REPLIES = (ARRIVE, LISTED, LOADED, CHECKED, SAVED, CHANGED, effects.STORAGE_FAILED)


def trouble_line(trouble: str) -> str:
    cause = "is full" if trouble == "full" else "is switched off"
    return f"Not saved: this browser’s storage {cause}. You can play on, but export a file before you leave."


def answered(kind: SheetType[Any], shelf: SheetsState, tap: Tap, dice: Dice) -> SheetsState:
    """The shelf after one of the `REPLIES`."""
    if tap.name == effects.STORAGE_FAILED:
        return replace(shelf, trouble=tap.value, said="" if shelf.trouble else trouble_line(tap.value))
    if tap.name == LOADED:
        return _loaded(kind, shelf, tap)
    if tap.name == CHANGED:
        for key in [tap.value] if tap.value else [kept.key for kept in shelf.kept]:
            shelf = _followed(kind, shelf, key, tap.text)
    elif tap.name == CHECKED:
        for ours in shelf.unsaved:
            if tap.field(ours.key) not in ("", ours.stored, ours.text):
                shelf = _forked(kind, shelf, ours, tap.field(ours.key), dice)
    elif tap.name == SAVED:
        for ours in shelf.unsaved:
            shelf = shelf.holding(replace(ours, stored=tap.field(ours.key)))
        return shelf if shelf.unsaved else replace(shelf, trouble="")
    elif tap.name == ARRIVE:
        return replace(shelf, started=True)
    return shelf


def needed(kind: SheetType[Any], before: SheetsState, after: SheetsState, tap: Tap) -> list[Effect]:
    """What storage must do next."""
    keys = [kept.key for kept in after.unsaved]
    if tap.name == ARRIVE and not before.started:
        return [effects.watch(kind.prefix, CHANGED), effects.list_keys(kind.prefix, LISTED)]
    if tap.name == LISTED:
        return [effects.read([kind.open_key, *[key for key, _ in tap.fields]], LOADED)]
    if tap.name == CHECKED:
        entries = [(kept.key, kept.text) for kept in after.unsaved]
        entries += [(kind.open_key, after.key)] if after.key else []
        first = [effects.keep_storage()] if any(not kept.stored for kept in after.unsaved) else []
        return [effects.store(entries), effects.read(keys, SAVED), *first]
    if tap.name in REPLIES:
        return []
    gone = [(kept.key, "") for kept in before.kept if after.find(kept.key) is None]
    asked = [effects.store(gone)] if gone else []
    return [*asked, effects.read(keys, CHECKED)] if keys or after.key != before.key else asked


def first_readable(kind: SheetType[Any], shelf: SheetsState, wanted: str = "") -> SheetsState:
    """Open the wanted sheet, or any that can be read, or else the example."""
    for kept in [shelf.find(wanted), *shelf.kept]:
        if kept and not kept.fault:
            return shelf.showing(kept.sheet, kept.key)
    return shelf.showing(kind.example, origin="example")


def _loaded(kind: SheetType[Any], shelf: SheetsState, tap: Tap) -> SheetsState:
    for key, text in tap.fields:
        if key != kind.open_key and shelf.find(key) is None:
            shelf = shelf.holding(from_storage(kind, key, text))
    return first_readable(kind, shelf, tap.field(kind.open_key)) if shelf.origin == "example" else shelf


def _followed(kind: SheetType[Any], shelf: SheetsState, key: str, text: str) -> SheetsState:
    """Take on another tab's change. Unsaved work of ours stays, and the next save sets it apart."""
    ours = shelf.find(key)
    if ours and ours.text != ours.stored:
        return shelf
    theirs = from_storage(kind, key, text)
    shelf = shelf.holding(theirs) if text else shelf.without(key)
    if theirs.fault:
        return shelf.showing(shelf.sheet, origin="deleted") if key == shelf.key else shelf
    return shelf.showing(theirs.sheet, key) if key == shelf.key or shelf.origin == "example" else shelf


def _forked(kind: SheetType[Any], shelf: SheetsState, ours: Kept, text: str, dice: Dice) -> SheetsState:
    """Both tabs changed one sheet: theirs keeps its place, and ours gets a new one."""
    key = new_key(kind, shelf, dice)
    both = shelf.holding(from_storage(kind, ours.key, text)).holding(replace(ours, key=key, stored=""))
    said = f"Another tab changed this {kind.noun} too, so both versions have been kept."
    return replace(both, key=key if shelf.key == ours.key else shelf.key, said=said, news=said)
