"""Makes a widget of a kind of sheet: it saves itself, undoes, exports, imports and follows other tabs."""

from dataclasses import replace
from typing import Any

from pyice.codec.files import file_name
from pyice.dice import Dice
from pyice.values import one_of
from pyice.widgets import effects
from pyice.widgets.sheets import saving
from pyice.widgets.sheets.frame import framed, title_of
from pyice.widgets.sheets.shelf import SheetsState, SheetType, added, edited, stepped, written
from pyice.widgets.widget import Effect, Tap, Widget


def sheet_widget(kind: SheetType[Any]) -> Widget[SheetsState]:
    return Widget(
        kind.name,
        kind.title,
        lambda options: SheetsState(kind.example, kind.tabs[0][0] if kind.tabs else ""),
        lambda shelf, action, dice: _update(kind, replace(shelf, said=""), action, dice),
        lambda shelf: framed(kind, shelf),
        lambda shelf, action: shelf.said,
        effects=lambda before, after, action: _effects(kind, before, after, action),
        listens=True,
    )


def _update(kind: SheetType[Any], shelf: SheetsState, tap: Tap, dice: Dice) -> SheetsState:
    name = tap.name
    if name in saving.REPLIES:
        return saving.answered(kind, shelf, tap, dice)
    if name == "tab":
        return replace(shelf, tab=one_of(tap.value, [key for key, _ in kind.tabs], "A tab"))
    if name in ("undo", "redo"):
        return stepped(kind, shelf, name == "undo", dice)
    if name == "export":
        return replace(shelf, said="Exported.", backup=False)
    if name in ("delete", "cancel"):
        return replace(shelf, doomed=tap.value, said="Are you sure?" if tap.value else "Nothing was deleted.")
    if name == "delete-confirmed":
        left = replace(shelf.without(tap.value), doomed="")
        return replace(saving.first_readable(kind, left) if tap.value == shelf.key else left, said="Deleted.")
    if name == "open":
        shelf = saving.first_readable(kind, shelf, tap.value)
    elif name == "new":
        shelf = replace(written(kind, shelf.showing(kind.blank), kind.blank, dice), tab=kind.blank_tab)
    elif name in ("keep", "import"):
        shelf = added(kind, shelf, shelf.sheet if name == "keep" else kind.file.read(tap.text), dice)
    else:
        return edited(kind, shelf, tap, dice)
    said = f"{title_of(kind, shelf.sheet)} is open."
    return replace(shelf, said=said, news=said)


def _effects(kind: SheetType[Any], before: SheetsState, after: SheetsState, tap: Tap) -> list[Effect]:
    asked = saving.needed(kind, before, after, tap)
    if before.origin == "link" and after.origin != "link":
        # Or a reload would bring back the link's sheet, in front of the reader's own.
        asked.append(effects.set_fragment(""))
    if tap.name in ("tab", "open", "import", "delete-confirmed"):
        asked.append(effects.reveal(".notices"))
    if tap.name == "export":
        kept = after.find(tap.value)
        name = "unreadable" if kept and kept.fault else kind.name_of(after.sheet)
        text = kept.text if kept else kind.file.write(after.sheet)
        asked.append(effects.download(file_name(name, f"{kind.name}.json"), text))
    return asked
