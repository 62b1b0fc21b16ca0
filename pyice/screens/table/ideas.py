"""The generators inside the Table. What they make goes into the game, or into the character being made."""

import json
from dataclasses import replace

from pyice.ice.notation.write import format_sack
from pyice.screens.generators import generator
from pyice.screens.generators.generator import Generated
from pyice.screens.table.situations import added
from pyice.screens.table.state import Table
from pyice.widgets import controls as ui
from pyice.widgets.html import Child
from pyice.widgets.shell.parts import back, dock, heading
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap

ON_DEMAND = True


def ideas_screen(table: Table) -> Child:
    made = _made(table)
    is_ready = not generator.fault(made)
    label = "Use this character" if _is_for_editor(table) else "Add it to the game"
    return [
        back("editor" if table.subject == "character" else table.tab),
        heading("Roll up an idea"),
        generator.view(made),
        dock(ui.primary(label, "use-idea", aria_disabled=not is_ready or None)),
    ]


def _made(table: Table) -> Generated:
    kind, *rest = json.loads(_ideas(table))
    return Generated(kind, *[tuple(map(tuple, parts)) for parts in rest])


def _ideas(table: Table) -> str:
    """They are the same wherever she asks for them from."""
    return replace(table, screen="ideas", subject="").chosen("made")


def _holding(table: Table, made: Generated) -> Table:
    text = json.dumps([made.kind, made.results, made.typed], ensure_ascii=False)
    return replace(replace(table, subject="").choosing("made", text), subject=table.subject)


def _is_for_editor(table: Table) -> bool:
    return table.subject == _made(table).kind == "character"


def on_ideas(table: Table, tap: Tap) -> Table:
    """What was rolled or typed last time is still there."""
    made = _made(table) if _ideas(table) else generator.start(tap.value or "name", tap.dice)
    made = generator.update(made, Tap("generator-kind", tap.value or made.kind), tap.dice)
    return _holding(table.showing("ideas", tap.value), made)


def on_generator(table: Table, tap: Tap) -> Table:
    made = generator.update(_made(table), tap, tap.dice)
    return replace(_holding(table, made), say=generator.announce(made, tap))


def on_use_idea(table: Table, tap: Tap) -> Table:
    situation = generator.as_situation(_made(table))
    if not _is_for_editor(table):
        return added(table, tap, situation)
    who = situation.characters[0]
    table = table.showing("editor").choosing("name", who.name).choosing("history", who.history)
    return table.choosing("typed", format_sack(who.sack))


SCREENS = {"ideas": Screen(ideas_screen, _ideas)}
TAPS = {"ideas": on_ideas, "use-idea": on_use_idea, **dict.fromkeys(generator.TAPS, on_generator)}
