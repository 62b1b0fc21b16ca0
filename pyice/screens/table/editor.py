"""Making a character, or freely editing one. Nothing reaches the game until it is saved."""

import json
from dataclasses import replace
from typing import Any

from pyice.codec.data import Data
from pyice.codec.schema import FILE
from pyice.errors import RuleError
from pyice.ice.cast import Character
from pyice.ice.colours import Colours, clean_colours
from pyice.ice.sack import STARTING_DICE, Sack, creation_faults
from pyice.ice.table.cast_moves import Edit, Join
from pyice.ice.table.fields import PROSE_LENGTH, SACK
from pyice.screens.ice.parts.colour_chooser import choose_colour, colour_chooser, colours_sentence
from pyice.screens.ice.parts.dice import sack_legend
from pyice.screens.ice.parts.sack_editor import edit_sack, edit_sentence, sack_editor
from pyice.screens.ice.pasted.sacks import pasted_sack
from pyice.screens.table.cast import is_about_member
from pyice.screens.table.moves import take
from pyice.screens.table.state import Table
from pyice.widgets import controls as ui
from pyice.widgets.html import Child
from pyice.widgets.shell.parts import back, dock, heading
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap

ON_DEMAND = True
_ROLES = (("player", "A player’s"), ("referee", "The referee’s"), ("offstage", "The referee’s, offstage"))


def editor_screen(table: Table) -> Child:
    editing, role = bool(table.subject), _fields(table)["role"]
    roles = [ui.chip(label, "role", one, one == role) for one, label in _ROLES[: 2 if editing else 3]]
    return [
        back(table.tab),
        heading(f"Edit {table.subject}" if editing else "A new character"),
        character_form(table, ui.chips("Whose character?", roles)),
        not editing and not table.has_picks and ui.quiet("Stuck? Roll one up", "ideas", "character"),
        editing and ui.button("Remove from the game", "leave", table.subject, class_="quiet danger"),
        dock(
            editing and table.has_picks and ui.button("Discard changes", "discard"),
            ui.primary("Save" if editing else "Add to the game", "save-character"),
        ),
    ]


def character_form(table: Table, whose: Child = None) -> Child:
    fields, editing, sack = _fields(table), bool(table.subject), _sack(table)
    verdict = " ".join(creation_faults(sack)) or f"{STARTING_DICE} characteristic dice: ready to play."
    hints = {"placeholder": "Sword 12, Wit 8", "spellcheck": "false", **_drafting("typed")}
    typed = ui.field("Type the whole sack, or build it below", "text", table.chosen("typed"), **hints)
    return [
        ui.name_field("Name", "name", fields["name"], **_drafting("name")),
        whose,
        not editing and ui.one_field_form("type-sack", typed, "Use"),
        sack_editor(sack, 0, sack_legend(sack, _colours(table))),
        ui.hint("The chronicle marks a changed sack as a free edit.")
        if editing
        else fields["role"] == "player" and ui.hint(verdict),
        colour_chooser(sack, _colours(table)),
        ui.text_area(
            "History", "history", fields["history"], 3, data_limit=PROSE_LENGTH, **_drafting("history")
        ),
    ]


def _drafting(key: str) -> dict[str, str]:
    return {"data_action": "draft", "data_value": key}


def _present(table: Table) -> dict[str, str]:
    """The name, role and history that the game has now."""
    if not table.subject:
        return {"name": "", "role": "player", "history": ""}
    member = table.game.member(table.subject)
    return {"name": member.name, "role": member.role, "history": member.character.history}


def _fields(table: Table) -> dict[str, str]:
    """The draft holds only what has been touched, so that saving never undoes another tab's change."""
    return {key: table.chosen(key, text) for key, text in _present(table).items()}


def _sack(table: Table) -> Sack:
    """A drafted sack lapses if play has changed hers since, as saving it would take that play back."""
    if table.chosen("sack") and table.chosen("was") in ("", _text(_present_sack(table))):
        sack: Sack = SACK.read(Data(json.loads(table.chosen("sack")), RuleError, "The sack is damaged"), FILE)
        return sack
    return _present_sack(table)


def _present_sack(table: Table) -> Sack:
    return table.game.member(table.subject).sack if table.subject else Sack()


def _colours(table: Table) -> Colours:
    drafted = table.chosen("colours")
    return clean_colours(json.loads(drafted) if drafted else _present_colours(table), _sack(table))


def _present_colours(table: Table) -> Colours:
    return table.game.member(table.subject).character.colours if table.subject else ()


def _text(sack: Sack) -> str:
    return json.dumps(SACK.write(sack, FILE))


def _with_sack(table: Table, sack: Sack) -> Table:
    return table.choosing("sack", _text(sack)).choosing("was", _text(_present_sack(table)))


def _change_sack(table: Table, tap: Tap) -> Table:
    sack = edit_sack(_sack(table), tap)
    return replace(_with_sack(table, sack), say=edit_sentence(sack, tap))


def on_sack_colour(table: Table, tap: Tap) -> Table:
    colours = choose_colour(_sack(table), _colours(table), tap)
    return replace(
        table.choosing("colours", json.dumps(colours)), say=colours_sentence(_sack(table), colours)
    )


def on_type_sack(table: Table, tap: Tap) -> Table:
    found = pasted_sack(table.chosen("typed"))
    if isinstance(found, Character):
        colours = json.dumps(found.colours) if found.colours else ""
        story = {"name": found.name, "history": found.history, "truths": found.truths, "colours": colours}
        for key in [key for key in story if story[key]]:
            table = table.choosing(key, story[key])
    sack = found.sack if isinstance(found, Character) else found
    return replace(_with_sack(table, sack).choosing("typed", ""), say=edit_sentence(sack, Tap("sack-add")))


def drafted(table: Table) -> dict[str, Any]:
    """Her name, role, history, sack and colours, as the form has them."""
    if table.chosen("typed").strip(" "):
        table = on_type_sack(table, Tap(""))
    if not (table.subject or table.chosen("sack")):
        raise RuleError("Put some dice in the sack first.")
    return {**_fields(table), "sack": _sack(table), "colours": _colours(table)}


def on_save_character(table: Table, tap: Tap) -> Table:
    fields = drafted(table)
    if not table.subject:
        role = {"role": "referee", "offstage": True} if fields["role"] == "offstage" else {}
        return take(
            table.without(), tap, Join(**{**fields, **role}, truths=table.chosen("truths")), then=table.tab
        )
    was = {**_present(table), "sack": _present_sack(table), "colours": _present_colours(table)}
    changed = {key: value for key, value in fields.items() if value != was[key]}
    if not changed:
        return table.without().showing(table.tab)
    return take(table.without(), tap, Edit(table.subject, **changed), then=table.tab)


def on_discard(table: Table, tap: Tap) -> Table:
    return table.without().showing(table.tab)


def on_draft(table: Table, tap: Tap) -> Table:
    return table.choosing(tap.value, tap.text)


def on_role(table: Table, tap: Tap) -> Table:
    return table.choosing("role", tap.value)


SCREENS = {"editor": Screen(editor_screen, is_about_member)}
TAPS = {
    "sack-colour": on_sack_colour,
    "type-sack": on_type_sack,
    "save-character": on_save_character,
    "discard": on_discard,
    "draft": on_draft,
    "role": on_role,
    "sack-step": _change_sack,
    "sack-drop": _change_sack,
    "sack-add": _change_sack,
}
