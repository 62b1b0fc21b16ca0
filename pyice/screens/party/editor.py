"""Writing a character, with the sheet's own Edit tab. Nothing is a move until it is saved.

The draft is the taps themselves, replayed on the character as she now is, so that saving it undoes nothing
that has happened to her meanwhile.
"""

import json
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pyice.errors import PyiceError, RuleError
from pyice.play.party_moves import AnyMember, Join, editing
from pyice.screens.party.adding import joining
from pyice.screens.party.moves import take
from pyice.screens.party.state import Table
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, h
from pyice.widgets.shell.parts import dock, heading
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap


def _member(table: Table) -> AnyMember:
    return table.game.member(table.about) if table.about else table.blank


def _replayed(making: Any, character: Any, taps: str) -> Any:
    for line in taps.split("\n") if taps else ():
        name, value, text, fields = json.loads(line)
        try:
            character = making.edited(character, Tap(name, value, text, tuple(map(tuple, fields))))[0]
        except PyiceError:
            continue  # what it was about has gone from the sheet
    return character


# Typing changes only the last tap.
_settled = lru_cache(maxsize=2)(_replayed)


def _written(table: Table) -> Any:
    earlier, _, last = table.chosen("edits").rpartition("\n")
    return _replayed(table.making, _settled(table.making, _member(table).character, earlier), last)


def editor_screen(table: Table) -> Child:
    save = "Save" if table.about else "Ask to join" if table.visit else "Add to the party"
    return [
        heading(f"Edit {_member(table).name}" if table.about else "A new character"),
        h("div.stack.sheet-body", table.making.view(_written(table))),
        dock(ui.button("Cancel", "cancel-edits"), ui.primary(save, "save-edits")),
    ]


def on_edit(table: Table, tap: Tap) -> Table:
    said = table.making.edited(_written(table), tap)[1]
    taps = [one for one in table.chosen("edits").split("\n") if one]
    if tap.text and taps and json.loads(taps[-1])[:2] == [tap.name, tap.value]:
        taps.pop()
    taps.append(json.dumps([tap.name, tap.value, tap.text, tap.fields], ensure_ascii=False))
    return replace(table.choosing("edits", "\n".join(taps)), say=said)


def on_cancel_edits(table: Table, tap: Tap) -> Table:
    table, place = table.without("edits"), "member" if table.about else "add"
    return table.showing("newcomer" if table.visit and not table.about else place, table.subject)


def on_save_edits(table: Table, tap: Tap) -> Table:
    member, character = _member(table), _written(table)
    if not character.name:
        raise RuleError("Give the character a name first.")
    if not table.about:
        # A guest may be turned away, so she keeps her draft.
        return joining(
            table if table.visit else table.without("edits"), tap, Join(replace(member, character=character))
        )
    if character == member.character:
        return on_cancel_edits(table, tap)
    if table.visit:
        # Hers is cleared once the GM's device has taken it.
        return take(table.choosing("saving", "on"), tap, editing(member, character), "member")
    return take(table.without("edits"), tap, editing(member, character), "member", member.key)


def editor_for(making: Any) -> Screen:
    """Each of the sheet's own taps adds to the draft."""
    taps = {
        **dict.fromkeys(making.TAPS, on_edit),
        "cancel-edits": on_cancel_edits,
        "save-edits": on_save_edits,
    }
    return Screen(editor_screen, lambda table: table.is_about_someone(), taps=taps, is_for_guests=True)
