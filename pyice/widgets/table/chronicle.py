"""The chronicle's screen: a part of the log at a time, the sacks' charts, Markdown and printing."""

from collections.abc import Iterator
from dataclasses import replace

from pyice.errors import SaveError
from pyice.ice.table.campaign import as_told
from pyice.ice.table.chronicle import Line
from pyice.ice.table.flow_moves import Note
from pyice.ice.table.game import Game, Member
from pyice.play.log import Entry
from pyice.share.table.chronicle import markdown_parts, told
from pyice.widgets import controls as ui
from pyice.widgets import effects
from pyice.widgets.html import Child, Html, h
from pyice.widgets.ice.parts.sacks import sack_view
from pyice.widgets.table.chart import chart_key, readings, sack_chart
from pyice.widgets.table.game_files import download_name, downloaded
from pyice.widgets.table.jobs import working
from pyice.widgets.table.moves import take
from pyice.widgets.table.parts import back, dock, heading, words
from pyice.widgets.table.state import Excerpt, Job, Table
from pyice.widgets.widget import Effect, Tap, read_number

_SHOWN, _SHOWN_BYTES = 40, 30_000
_MARKDOWN = "text/markdown;charset=utf-8"


def _shown(table: Table) -> int:
    """How many moves to show at once: fewer if they are long, which would stop the page."""
    return max(8, min(_SHOWN, _SHOWN_BYTES * table.open.done // (table.open.tally[1] + 1)))


def with_excerpt(table: Table, start: int | None = None) -> Table:
    """Read the part of the log that begins at `start`: by default, the latest."""
    campaign = as_told(table.open)
    start = max(0, campaign.done - _shown(table) if start is None else min(start, campaign.done - 1))
    stop = min(campaign.done, start + _shown(table))
    try:
        return replace(table, excerpt=Excerpt(start, stop, tuple(told(campaign.entries(start, stop)))))
    except SaveError as error:
        return replace(table, excerpt=Excerpt(start, stop, ()), problem=str(error))


def chronicle_screen(table: Table) -> Child:
    game, excerpt = table.game, table.excerpt or Excerpt(0, 0, ())
    charted = [member for member in game.cast if member.role != "mook"]
    most = max([1] + [max(one[1:]) for member in charted for one in readings(member, game.scenes)])
    numbers = range(max(1, game.session - 199), game.session + 1)
    sessions = [(str(number), f"Session {number}") for number in numbers]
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
            excerpt.start > 0 and ui.button("Earlier", "turn", excerpt.start - _shown(table)),
            _scenes(excerpt),
            excerpt.stop < table.open.done and ui.button("Later", "turn", excerpt.stop),
        ),
        ui.one_field_form("note", ui.field("Add a note", "text"), "Add"),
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
    top = [back("chronicle"), heading("The characters"), ui.primary("Print", "print")]
    return [h("div.stack.table-unprinted", top), h("div.table-sheets", sheets)]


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


def on_turn(table: Table, tap: Tap) -> Table:
    return with_excerpt(table, tap.number).doing(effects.reveal(".table-log"))


def on_turn_to(table: Table, tap: Tap) -> Table:
    if not tap.text:
        return table
    session = read_number(tap.text, "A game session")
    start = table.open.first_where(lambda game: game.session >= session)
    return replace(with_excerpt(table, start), say=f"Game session {tap.text} is shown below.")


def on_note(table: Table, tap: Tap) -> Table:
    return take(table, Note(tap.field("text")))


def on_print(table: Table, tap: Tap) -> Table:
    return table.showing("print").doing(Effect("print"))


def on_export_chronicle(table: Table, tap: Tap) -> Table:
    campaign, name, replayed = as_told(table.open), download_name(table, ".md"), [0]

    def entries() -> Iterator[Entry[Game]]:
        for entry in campaign.entries():
            replayed[0] += 1
            yield entry

    steps = ((replayed[0], part) for part in markdown_parts(campaign.game, entries()))
    job = Job("Writing the chronicle", steps, campaign.done, lambda after: downloaded(after, name, _MARKDOWN))
    return working(table, job)
