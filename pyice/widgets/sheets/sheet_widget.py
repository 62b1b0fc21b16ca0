"""Makes a widget of a kind of sheet: it saves itself, undoes, exports, imports and follows other tabs."""

from dataclasses import replace
from typing import Any

from pyice.dice import Dice
from pyice.share.files import file_name
from pyice.values import one_of
from pyice.widgets import effects
from pyice.widgets.sheets import saving
from pyice.widgets.sheets.frame import framed, title_of
from pyice.widgets.sheets.shelf import Shelf, Stationery, added, edited, stepped, written
from pyice.widgets.widget import Action, Effect, Widget


def sheet_widget(kind: Stationery[Any]) -> Widget[Shelf]:
    return Widget(
        kind.name,
        kind.title,
        lambda options: Shelf(kind.example, kind.tabs[0][0] if kind.tabs else ""),
        lambda shelf, action, dice: _update(kind, replace(shelf, said=""), action, dice),
        lambda shelf: framed(kind, shelf),
        lambda shelf, action: shelf.said,
        effects=lambda before, after, action: _effects(kind, before, after, action),
        listens=True,
    )


def _update(kind: Stationery[Any], shelf: Shelf, action: Action, dice: Dice) -> Shelf:
    name = action.name
    if name in saving.REPLIES:
        return saving.answered(kind, shelf, action, dice)
    if name == "tab":
        return replace(shelf, tab=one_of(action.value, [key for key, _ in kind.tabs], "A tab"))
    if name in ("undo", "redo"):
        return stepped(kind, shelf, name == "undo", dice)
    if name == "export":
        return replace(shelf, said="Exported.", backup=False)
    if name in ("delete", "cancel"):
        return replace(
            shelf, doomed=action.value, said="Are you sure?" if action.value else "Nothing was deleted."
        )
    if name == "delete-confirmed":
        left = replace(shelf.without(action.value), doomed="")
        return replace(
            saving.first_readable(kind, left) if action.value == shelf.key else left, said="Deleted."
        )
    if name == "open":
        shelf = saving.first_readable(kind, shelf, action.value)
    elif name == "new":
        shelf = replace(written(kind, shelf.showing(kind.blank), kind.blank, dice), tab=kind.blank_tab)
    elif name in ("keep", "import"):
        shelf = added(kind, shelf, shelf.sheet if name == "keep" else kind.file.read(action.text), dice)
    else:
        return edited(kind, shelf, action, dice)
    said = f"{title_of(kind, shelf.sheet)} is open."
    return replace(shelf, said=said, news=said)


def _effects(kind: Stationery[Any], before: Shelf, after: Shelf, action: Action) -> list[Effect]:
    asked = saving.needed(kind, before, after, action)
    if before.origin == "link" and after.origin != "link":
        # Or a reload would bring back the link's sheet, in front of the reader's own.
        asked.append(effects.set_fragment(""))
    if action.name in ("tab", "open", "import", "delete-confirmed"):
        asked.append(effects.reveal(".notices"))
    if action.name == "export":
        kept = after.find(action.value)
        name = "unreadable" if kept and kept.fault else kind.name_of(after.sheet)
        text = kept.text if kept else kind.file.write(after.sheet)
        asked.append(effects.download(file_name(name, f"{kind.name}.json"), text))
    return asked
