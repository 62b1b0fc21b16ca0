"""A party page's widget: the frame around its screens, and their addresses."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pyice.screens.party import adding, editor, games, log, member, moves
from pyice.screens.party.parts import foot
from pyice.screens.party.state import PartyTable, Table
from pyice.text import counted
from pyice.widgets import effects
from pyice.widgets.html import Html, h
from pyice.widgets.shell import address, frame
from pyice.widgets.shell.dispatch import Parts
from pyice.widgets.shell.state import VISITING
from pyice.widgets.widget import ARRIVE, Tap, Widget

# These need no game, and have no tabs.
_APART = ("games", "offer", "seen", *VISITING)
# The log has the news already, and the editor's dock has the foot of the screen.
WITHOUT_FOOT = ("log", "chronicle", "editor", "invite", *_APART)


def party_parts(*own: Any) -> Parts:
    return Parts((adding, editor, games, log, member, moves, *own), {"newcomer": PartyTable.guest_part}, {})


def party_widget(title: str, start: Table) -> Widget[Table]:
    name = start.form.name
    return frame.table_widget(name, title, name, start, _handler_for, _settled, _addressed, _view)


def _handler_for(table: Table, tap: Tap) -> Callable[[Table, Tap], Table]:
    if tap.name == ARRIVE:
        return _arrived
    return table.parts.handler_for(table, tap, table.parts.named.get(f"{table.place}_tap"))


def _arrived(table: Table, tap: Tap) -> Table:
    return address.followed(replace(table, link=tap.text, job=None), adding.open_link)


def _fragment(table: Table) -> str:
    if table.screen in ("seat", "seen"):
        return table.link
    if table.screen in ("play", "offer"):
        return ""
    return f"{table.screen}/{table.subject}" if table.subject else table.screen


def _addressed(before: Table, table: Table, tap: Tap) -> Table:
    return address.addressed(before, table, tap, _fragment, ("offer",))


def _can_show(table: Table) -> bool:
    screen = table.screen
    if screen in _APART:
        visit: Any = table.live
        needs = {
            "offer": table.offer,
            "seen": table.seen,
            "newcomer": getattr(visit, "seat", None) and visit.shown,
        }
        return bool(needs.get(screen, True))
    if table.campaign is None or table.parts.screen_called(table, screen) is None:
        return False
    return table.is_about_someone()


def _settled(before: Table, table: Table) -> Table:
    can_show = _can_show(table)
    news = table.news
    table = log.reading(before, frame.settled(before, table, can_show))
    table = table if can_show else replace(table, news=news)
    if before.started and _on_show(table) != _on_show(before):
        table = table.doing(effects.reveal(".table"))
    return table


def _on_show(table: Table) -> tuple[object, ...]:
    """As far as it calls for the page to scroll back to the top."""
    return table.screen, table.place, table.subject, table.question is None, table.trouble, table.problem


def _view(table: Table) -> Html:
    screen = table.parts.screen_called(table, table.place if table.screen == "newcomer" else table.screen)
    assert screen is not None  # `_settled` has seen to it
    has_foot = table.screen not in WITHOUT_FOOT and not table.question
    parts = [
        table.screen not in _APART
        and frame.bar(table, counted(len(table.game.players), "character"), "The party"),
        frame.notices(replace(table, news=()) if has_foot else table),
        frame.question_view(table.question) if table.question else screen(table),
        has_foot and foot(table, table.news),
    ]
    return h("div.table", parts, data_screen=table.screen, data_at_risk=table.at_risk)
