"""A party page's widget: where its screens are, and the frame around them."""

from dataclasses import replace
from typing import Any

from pyice.screens.party import adding, games, log, member, moves
from pyice.screens.party.parts import WITHOUT_FOOT, foot
from pyice.screens.party.state import Table
from pyice.text import counted
from pyice.widgets.html import Child
from pyice.widgets.shell import frame
from pyice.widgets.shell.router import Router, Screen
from pyice.widgets.shell.shell import GUEST_TAPS, HOST_TAPS, SHELL_MODULES, Shell
from pyice.widgets.widget import Tap, Widget


class PartyShell(Shell[Table]):
    def layout(self, table: Table, screen: Screen) -> Child:
        if screen.is_apart:
            return [frame.notices(table), screen.view(table)]
        has_foot = table.screen not in WITHOUT_FOOT and not table.question
        return [
            frame.bar(table, counted(len(table.game.players), "character"), "The party"),
            frame.notices(replace(table, news=()) if has_foot else table),
            screen.view(table),
            has_foot and foot(table, table.news),
        ]

    def open_link(self, table: Table, tap: Tap, link: str) -> Table:
        return adding.open_link(table, tap, link)


def party_widget(title: str, start: Table, *own: Any) -> Widget[Table]:
    """With the modules that have a game's `own` screens."""
    host, guest = start.host_module, start.guest_module
    router = Router(
        (*own, adding, games, log, member, moves, *SHELL_MODULES),
        screens={"invite": host},
        taps={**dict.fromkeys(HOST_TAPS, host), **dict.fromkeys(GUEST_TAPS, guest)},
    )
    return PartyShell(start, router).widget(start.form.name, title, start.form.name)
