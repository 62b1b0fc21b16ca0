"""The log of what has happened, read a page at a time. The GM and the players have the same one."""

from collections.abc import Iterator
from typing import Any

from pyice.play.log import Log
from pyice.play.party_moves import Line, Say
from pyice.screens.party.moves import take
from pyice.screens.party.parts import lines_view
from pyice.screens.party.state import Table
from pyice.store.documents import Documents
from pyice.values import NOTE_LENGTH
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html
from pyice.widgets.shell import excerpts
from pyice.widgets.shell.router import Screen
from pyice.widgets.shell.state import Excerpt
from pyice.widgets.widget import SHARE, Tap


def excerpt_at(campaign: Log[Any], start: int | None, length: int = 0) -> Excerpt:
    lines: list[Line] = []
    first, stop = excerpts.span_at(campaign, start, length)

    def steps() -> Iterator[tuple[int, str]]:
        for entry in campaign.entries(first, stop):
            lines.extend(entry.move.tell(entry.before, entry.after))
            yield len(lines), ""

    return Excerpt(first, stop, lines, "", steps())


def _reading(before: Table, table: Table, store: Documents) -> Table:
    """After each tap: one slice more of the page that is on show."""
    excerpt = table.excerpt
    if excerpt is None or table.campaign is not before.campaign or table.scope != before.scope:
        is_place = 0 < len(table.subject) < 10 and not table.subject.strip("0123456789")
        excerpt = excerpt_at(table.open, int(table.subject) if is_place else None)
    return excerpts.reading(table, excerpt)


def say_form() -> Html:
    return ui.one_field_form(
        "say", ui.field("Write in the log", "text", data_limit=NOTE_LENGTH, dir="auto"), "Add"
    )


def on_say(table: Table, tap: Tap) -> Table:
    return take(table, tap, Say(table.own_key, tap.field("text")), "" if table.visit else "log")


def log_screen(table: Table) -> Child:
    excerpt, campaign = table.excerpt, table.open
    if excerpt is None or excerpt.steps:
        return [say_form(), ui.hint("Reading the log…")]
    earlier = max(0, excerpt.start - excerpts.page_length(campaign))
    return [
        say_form(),
        ui.actions(
            ui.button("Share for a forum", SHARE, "log"),
            excerpt.stop < campaign.done and ui.button("Later", "show", f"log:{excerpt.stop}"),
        ),
        lines_view(excerpt.scenes),
        excerpt.start > 0 and ui.button("Earlier", "show", f"log:{earlier}"),
    ]


SCREENS = {"log": Screen(log_screen, prepare=_reading)}
TAPS = {"say": on_say}
EVENTS = excerpts.EVENTS
