"""Filling in or correcting a conflict's stakes, statements and outcome, while it lasts or long after."""

from pyice.ice.table.chronicle import Line, statement_line
from pyice.ice.table.fields import LINE_LENGTH, PROSE_LENGTH
from pyice.ice.table.story_moves import OUTCOME, STAKES, Reword
from pyice.screens.table.moves import take
from pyice.screens.table.state import Table
from pyice.widgets import controls as ui
from pyice.widgets.html import Child
from pyice.widgets.shell.parts import back, dock, heading
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap, read_number

ON_DEMAND = True
_ASKED = {STAKES: "What is at stake?", OUTCOME: "What changed?"}


def reword_screen(table: Table) -> Child:
    part, was = table.subject.partition("-")[2], table.chosen("was")
    if part == STAKES:
        entry = ui.field(table.chosen("about"), "text", was, data_limit=LINE_LENGTH)
    else:
        entry = ui.text_area(table.chosen("about"), "text", was, 4, data_limit=PROSE_LENGTH)
    return [
        back(table.tab),
        heading(_ASKED.get(part, "What was said?")),
        ui.form("save-words", entry, value=f"{table.game_id}-{table.subject}", id="words"),
        dock(ui.submit("Save", class_="primary", form="words")),
    ]


def on_reword(table: Table, tap: Tap) -> Table:
    line = _line(table, tap.value)
    return table.showing("reword", tap.value).choosing("about", line.text).choosing("was", line.words)


def _line(table: Table, wanted: str) -> Line:
    if table.screen == "chronicle" and table.excerpt:
        lines: list[Line] = [line for told in table.excerpt.scenes for line in told.lines]
        return next(line for line in lines if line.part == wanted)
    game, part = table.game, wanted.partition("-")[2]
    if part == STAKES:
        return Line("One line, for all to see.", game.stakes)
    at = read_number(part, "The statement") - 1
    return statement_line(game, at, "".join(game.said[at : at + 1]))


def on_save_words(table: Table, tap: Tap) -> Table:
    number, _, part = table.subject.partition("-")
    move = Reword(read_number(number, "The conflict"), part, tap.field("text"))
    return take(table.without(), tap, move, then=table.tab)


SCREENS = {"reword": Screen(reword_screen, lambda table: table.has_picks)}
TAPS = {"reword": on_reword, "save-words": on_save_words}
