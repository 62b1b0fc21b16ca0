"""Scenes of the chronicle as a story, with the dice folded away."""

from pyice.ice.table.chronicle import BLACK_DIE_ASKS, Line
from pyice.ice.table.scenes import scene_title
from pyice.screens.ice.parts.emblems import emblem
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
    said, part = [words(line.words), _button(line, can_reword)], line.part.partition("-")[2]
    if line.story.startswith(BLACK_DIE_ASKS) and line.words:
        asks, colon, question = line.story.rpartition(": ")
        asked = [h("span.table-lead", asks, colon), h("p.cost-question", question)]
        return h("li.table-asked", asked, said, data_md_color_scheme="slate")
    speaker = part not in ("", "stakes", "outcome") and emblem(line.story[:-1])
    stakes = part == "stakes" and bool(line.words) and h("p.label", "At stake")
    return h(_tag(line), h("span.table-lead", speaker, line.story), stakes, said)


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
