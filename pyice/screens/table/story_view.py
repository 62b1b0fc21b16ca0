"""Scenes of the chronicle as a story, with the dice folded away."""

from pyice.ice.table.chronicle import Line
from pyice.ice.table.scenes import scene_title
from pyice.screens.table.parts import reword_button
from pyice.screens.table.state import Table
from pyice.share.table.story import ToldScene, in_story
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell.parts import lazy_fold, words


def story_view(table: Table, scenes: list[ToldScene], can_reword: bool) -> Child:
    parts, session = [], 0
    for told in scenes:
        if told.place[0] != session:
            session = told.place[0]
            parts.append(h("p.table-session", f"Game session {session}"))
        parts.append(_scene(table, told, can_reword))
    return parts


def _scene(table: Table, told: ToldScene, can_reword: bool) -> Html:
    story = [_story_line(line, can_reword) for line in told.lines if in_story(line)]
    key = f"record-{table.game_id}-{told.place[0]}-{told.place[1]}"
    record = lazy_fold(table, key, "Dice and details", lambda: record_view(told.lines, can_reword))
    return h(
        "section.table-scene",
        h("h3", scene_title(told.place[1], told.scene)),
        bool(told.scene.place) and ui.hint(told.scene.place),
        words(told.scene.opening),
        h("ul", story),
        bool(told.lines) and record,
    )


def _story_line(line: Line, can_reword: bool) -> Html:
    return h(_tag(line), h("span.table-lead", line.story), words(line.words), _button(line, can_reword))


def record_view(lines: list[Line], can_reword: bool = False) -> Html:
    """Every line as the log has it."""
    rows = []
    for line in lines:
        marks: list[Child] = [[" ", h("span.table-mark", mark)] for mark in line.marks if mark != "stone"]
        marks += [[" ", h("span.table-mark", "private")]] if line.private else []
        rows.append(h(_tag(line), line.text, marks, words(line.words), _button(line, can_reword)))
    return h("ul.table-record", rows)


def _tag(line: Line) -> str:
    return "li.stone" if line.marks == ("stone",) else "li.within" if line.within else "li"


def _button(line: Line, can_reword: bool) -> Html | None:
    return reword_button(line.part, f"“{line.text}”") if can_reword and line.part else None
