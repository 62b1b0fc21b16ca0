"""Writing a character, on her sheet or in a party. Nothing is a move until it is saved.

The draft is her taps, replayed on the character as she was at the first of them. So no row shifts under her,
and saving sends only what she has changed.
"""

import json
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeAlias

from pyice.errors import PyiceError, RuleError
from pyice.play.amending import amended, changes_between, clashing_fields, words_of
from pyice.play.party_moves import AnyMember, Join, editing
from pyice.screens.party.adding import joining
from pyice.screens.party.moves import take
from pyice.screens.party.state import Table
from pyice.text import listed
from pyice.widgets import controls as ui
from pyice.widgets import effects
from pyice.widgets.html import Child, h
from pyice.widgets.shell.moves import confirm
from pyice.widgets.shell.parts import dock, heading
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap

NOT_SAVED = "Your changes are not saved yet."
# A character, and why each field that she has typed in could not take its text.
Draft: TypeAlias = tuple[Any, tuple[tuple[str, str], ...]]


def _member(table: Table) -> AnyMember:
    return table.game.member(table.about) if table.about else table.blank


def _begun_from(table: Table) -> AnyMember:
    return table.drafted("begun-from", table.form.member, _member(table))


def _replayed(making: Any, draft: Draft, taps: str) -> Draft:
    character, refusals = draft[0], dict(draft[1])
    for line in taps.split("\n") if taps else ():
        name, value, text, fields = json.loads(line)
        refusals.pop(f"{name} {value}", None)
        try:
            character = making.TAPS[name](character, Tap(name, value, text, tuple(map(tuple, fields))))[0]
        except PyiceError as error:
            refusals[f"{name} {value}"] = str(error)
    return character, tuple(sorted(refusals.items()))


# Typing changes only the last tap.
_replayed_before = lru_cache(maxsize=2)(_replayed)


def _draft(table: Table) -> Draft:
    earlier, _, last = table.chosen("edits").rpartition("\n")
    start = (_begun_from(table).character, ())
    return _replayed(table.making, _replayed_before(table.making, start, earlier), last)


def has_draft(table: Table) -> bool:
    """Whether there is something to save, from whichever screen."""
    return bool(table.picks and replace(table, screen="editor").chosen("edits"))


def fields_view(table: Table) -> Child:
    view: Child = table.making.view(_draft(table)[0])
    return view


def editor_screen(table: Table) -> Child:
    save = "Save" if table.about else "Ask to join" if table.visit else "Add to the party"
    return [
        heading(f"Edit {_member(table).name}" if table.about else "A new character"),
        h("div.stack.sheet-body", fields_view(table)),
        dock(ui.button("Cancel", "cancel-edits"), ui.primary(save, "save-edits")),
    ]


def _ready(table: Table) -> Any:
    """The character as written, unless a field holds what she cannot have."""
    character, refusals = _draft(table)
    if refusals:
        raise RuleError(refusals[0][1])
    return character


def on_edit(table: Table, tap: Tap) -> Table:
    """Typed text that the rules refuse stays in its field, and nothing else is done until it is mended."""
    taps, said = [line for line in table.chosen("edits").split("\n") if line], ""
    if not tap.form:
        said = table.making.TAPS[tap.name](_ready(table), tap)[1]
    if not table.chosen("begun-from"):
        table = table.drafting("begun-from", table.form.member, _member(table))
    if tap.text and taps and json.loads(taps[-1])[:2] == [tap.name, tap.value]:
        taps.pop()
    taps.append(json.dumps([tap.name, tap.value, tap.text, tap.fields], ensure_ascii=False))
    table = replace(table.choosing("edits", "\n".join(taps)), say=said)
    is_refused = f"{tap.name} {tap.value}" in dict(_draft(table)[1])
    return table.doing(effects.KEEP_FORM) if is_refused else table


def _without_draft(table: Table) -> Table:
    return table.without().doing(effects.forget_drafts(f"{table.scope}|"))


def _way_back(table: Table) -> str:
    """On a sheet's own page the editor is a tab, and she stays there."""
    if "editor" in table.tabs:
        return "editor"
    return "member" if table.about else "newcomer" if table.visit else "add"


def on_cancel_edits(table: Table, tap: Tap) -> Table:
    return _without_draft(table).showing(_way_back(table), table.subject)


def _in_words(value: Any) -> str:
    """Enough of a field to see what has become of it."""
    if isinstance(value, tuple):
        return "; ".join([_in_words(item) for item in value])
    if isinstance(value, (str, int)):
        return str(value)
    return words_of(value) or (f"{value.hp} HP of {value.full_hp}" if hasattr(value, "hp") else "blank")


def on_save_edits(table: Table, tap: Tap) -> Table:
    member, base, character = _member(table), _begun_from(table).character, _ready(table)
    if not character.name:
        raise RuleError("Give the character a name first.")
    if not table.about:
        # A guest may be turned away, so she keeps her draft.
        joins = Join(replace(member, character=character))
        return joining(table if table.visit else _without_draft(table), tap, joins)
    changes = changes_between(base, character)
    clashes = [
        f"{name.replace('_', ' ')} (now “{_in_words(getattr(member.character, name))}”)"
        for name in clashing_fields(member.character, changes)
    ]
    if clashes:
        confirm(tap, f"While you wrote, this was changed too: {listed(clashes)}.", "Save mine over it")
    character = amended(member.character, changes, base)
    if character == member.character:
        return on_cancel_edits(table, tap)
    # A guest's draft is cleared once the GM's device has taken it.
    table = table.choosing("saving", "on") if table.visit else _without_draft(table)
    return take(table, tap, editing(member, character), _way_back(table), table.subject)


def editor_for(making: Any, view: Any = editor_screen) -> Screen:
    """`making` is a game's module with the `view` of the fields, and their `TAPS`."""
    taps = {
        **dict.fromkeys(making.TAPS, on_edit),
        "cancel-edits": on_cancel_edits,
        "save-edits": on_save_edits,
    }
    return Screen(view, lambda table: table.is_about_someone(), taps=taps, is_for_guests=True)
