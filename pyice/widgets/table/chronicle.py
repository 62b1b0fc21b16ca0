"""The chronicle's screen: a part of the log at a time, the sacks' charts, Markdown and printing."""

from collections.abc import Iterator
from dataclasses import replace

from pyice.dice import Dice
from pyice.errors import SaveError
from pyice.ice.table.campaign import PAGE_LENGTH, Entry
from pyice.ice.table.chronicle import Line
from pyice.ice.table.game import Member
from pyice.share.table.chronicle import markdown_parts, told
from pyice.share.table.storage import Wanted
from pyice.widgets import controls as ui
from pyice.widgets import effects
from pyice.widgets.html import Child, Html, h
from pyice.widgets.ice.parts.sacks import sack_view
from pyice.widgets.table.chart import chart_key, readings, sack_chart
from pyice.widgets.table.game_files import download_name
from pyice.widgets.table.moves import take
from pyice.widgets.table.parts import back, dock, heading, words
from pyice.widgets.table.saving import waiting_for
from pyice.widgets.table.state import Excerpt, Handler, Table, Writing
from pyice.widgets.widget import Effect, Tap, read_number

_SHOWN = 40
_SLICE = 150


def with_excerpt(table: Table, start: int | None = None) -> Table:
    """Read the part of the log that begins at `start`: by default, the latest."""
    campaign = table.open
    start = max(0, campaign.done - _SHOWN if start is None else min(start, campaign.done - 1))
    stop = min(campaign.done, start + _SHOWN)
    table.stored.log.need(campaign, start // PAGE_LENGTH - 1, stop // PAGE_LENGTH)
    try:
        return replace(table, excerpt=Excerpt(start, stop, tuple(told(campaign.entries(start, stop)))))
    except SaveError as error:
        return replace(table, excerpt=Excerpt(start, stop, ()), problem=str(error))


def with_latest(table: Table) -> Table:
    """The latest part of the log, now or as soon as its pages have been read."""
    try:
        return with_excerpt(table)
    except Wanted as wanted:
        return waiting_for(replace(table, excerpt=None), Tap("latest"), wanted.keys)


def chronicle_screen(table: Table) -> Child:
    game, excerpt = table.game, table.excerpt or Excerpt(0, 0, ())
    charted = [member for member in game.cast if member.role != "mook"]
    most = max([1] + [max(one[1:]) for member in charted for one in readings(member, game.scenes)])
    sessions = [
        (str(number), f"Session {number}") for number in range(max(1, game.session - 199), game.session + 1)
    ]
    return [
        heading("The sacks, scene by scene"),
        h("div.table-charts", [sack_chart(member, game.scenes, most) for member in charted]),
        chart_key(),
        game.session > 1
        and ui.select(
            "Turn to", "session", [("", "Choose a game session"), *sessions], "", data_action="turn-to"
        ),
        h(
            "div.table-log.stack.tight",
            excerpt.start > 0 and ui.button("Earlier", "turn", excerpt.start - _SHOWN),
            _scenes(excerpt),
            excerpt.stop < table.open.done and ui.button("Later", "turn", excerpt.stop),
        ),
        ui.form("note", ui.field("Add a note", "text"), ui.submit("Add"), class_="beside"),
        dock(
            h(
                "div.table-even",
                ui.button("Export Markdown", "export-chronicle"),
                ui.button("Print characters", "print"),
            )
        ),
    ]


def _scenes(excerpt: Excerpt) -> Child:
    scenes: list[tuple[tuple[int, int], list[Html]]] = []
    for place, line in excerpt.lines:
        if not scenes or scenes[-1][0] != place:
            scenes.append((place, []))
        scenes[-1][1].append(_line(line))
    return [[h("h3", f"Session {place[0]}, scene {place[1]}"), h("ul", lines)] for place, lines in scenes]


def _line(line: Line) -> Html:
    if line.marks == ("stone",):
        return h("li.stone", line.text)
    marks: list[Child] = [[" ", h("span.table-mark", mark)] for mark in line.marks]
    return h("li.within" if line.within else "li", line.text, marks, words(line.words))


def print_screen(table: Table) -> Child:
    sheets = [_sheet(table, member) for member in table.game.cast if member.role != "mook"]
    return [
        h(
            "div.stack.table-unprinted",
            back("chronicle"),
            heading("The characters"),
            ui.primary("Print", "print"),
        ),
        h("div.table-sheets", sheets),
    ]


def _sheet(table: Table, member: Member) -> Html:
    game = table.game
    whose = " · The referee’s" if member.role == "referee" else ""
    return h(
        "section.table-sheet.stack",
        h("h3", member.name, member.stone and " (turned to stone)"),
        ui.hint(f"{game.name} · Session {game.session}, scene {game.scene}{whose}"),
        words(member.character.history),
        sack_view(member.sack),
        words(member.last_words or ""),
    )


def _latest(table: Table, tap: Tap, dice: Dice) -> Table:
    return with_latest(table)


def _turn(table: Table, tap: Tap, dice: Dice) -> Table:
    return with_excerpt(table, tap.number).doing(effects.reveal(".table-log"))


def _turn_to(table: Table, tap: Tap, dice: Dice) -> Table:
    if not tap.text:
        return table
    start = table.open.session_start(read_number(tap.text, "A game session"))
    return replace(with_excerpt(table, start), say=f"Game session {tap.text} is shown below.")


def _note(table: Table, tap: Tap, dice: Dice) -> Table:
    return take(table, dice, {"do": "note", "text": tap.field("text")})


def _print(table: Table, tap: Tap, dice: Dice) -> Table:
    return table.showing("print").doing(Effect("print"))


def _export(table: Table, tap: Tap, dice: Dice) -> Table:
    table.stored.log.need(table.open)
    reached = [1]
    parts = markdown_parts(table.game, _noting(table.open.entries(), reached))
    writing = Writing(download_name(table, ".md"), parts, [], reached)
    return _export_more(replace(table, job=writing), tap, dice)


def _noting(entries: Iterator[Entry], reached: list[int]) -> Iterator[Entry]:
    for entry in entries:
        if entry.before.session != reached[-1]:
            reached.append(entry.before.session)
        yield entry


def _export_more(table: Table, tap: Tap, dice: Dice) -> Table:
    writing = table.job
    if not isinstance(writing, Writing):
        return table
    try:
        more = [part for _, part in zip(range(_SLICE), writing.rest)]
    except SaveError as error:
        return replace(table, job=None, problem=str(error), say=str(error))
    writing.parts.append("".join(more))
    if len(more) == _SLICE:
        return table.doing(effects.later("export-more"))
    file = effects.download(writing.filename, "".join(writing.parts), "text/markdown;charset=utf-8")
    return replace(table, job=None).doing(file).telling(f"Downloaded as {writing.filename}.")


HANDLERS: dict[str, Handler] = {
    "latest": _latest,
    "turn": _turn,
    "turn-to": _turn_to,
    "note": _note,
    "print": _print,
    "export-chronicle": _export,
    "export-more": _export_more,
}
SCREENS = {"chronicle": chronicle_screen, "print": print_screen}
