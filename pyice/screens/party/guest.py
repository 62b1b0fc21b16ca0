"""A player's end of a party's live table. Her screens are the GM's, and their moves are asked for."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pyice.play.move import Move
from pyice.play.party_moves import Amend, AnyMember, Begin, WriteNote
from pyice.screens.party import adding
from pyice.screens.party.log import say_form
from pyice.screens.party.member import download_button
from pyice.screens.party.messages import messages_of
from pyice.screens.party.parts import WITHOUT_FOOT, foot, glance_view, lines_view
from pyice.screens.party.state import Table
from pyice.share.live import CLAIM, PublicState
from pyice.widgets import controls as ui
from pyice.widgets import effects
from pyice.widgets.html import Child, h
from pyice.widgets.shell.frame import tab_button
from pyice.widgets.shell.live import guest
from pyice.widgets.shell.live.connection import HOLD_TAPS
from pyice.widgets.shell.live.guest import is_choosing, is_seated, joined
from pyice.widgets.shell.live.guest_view import (
    LEAVE,
    DrawnSession,
    chronicle_view,
    claim_tiles,
    give_back_fold,
    seat_bar,
)
from pyice.widgets.shell.live.session import GuestSession
from pyice.widgets.shell.parts import heading
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap

ON_DEMAND = True
invited = guest.invited


class PartySession(DrawnSession):
    missing = "It lacks the log, the GM’s notes, and the longer texts on the other players’ sheets."

    def known(self) -> Any:
        """A crowded state may come without her sheet. Her copy then serves, if its numbers are right."""
        party, kept = GuestSession.known(self), self.kept and self.kept.character
        is_current = self.own.character or (kept and kept.without_prose() == party.find(kept.key))
        return party.with_member(self.own.character or kept) if is_current else party

    def given_back(self, own: AnyMember) -> list[Move]:
        whose = f"The party was given back from the phone of {own.name}’s player."
        return [Begin(self.known()), WriteNote(f"{whose} {self.missing}")]

    def choices_view(self, members: list[Any], shown: PublicState[Any]) -> Child:
        own = ui.button("Bring or make my own character", "show", "newcomer")
        return [claim_tiles(members, shown), own]

    def character_view(self, table: Any, character: AnyMember) -> Child:
        return [table.summary_view(character), download_button()]

    def watching_view(self, table: Any, notices: Child) -> Child:
        party, rolls = table.game, [rolled.sentence() for rolled in table.game.rolls[:1]]
        news = [h("p", line) for line in self._news() if line not in rolls]
        return [heading(party.name), notices, glance_view(party), news, LEAVE]

    def seated_view(self, table: Any, notices: Child, view: Callable[[Any], Child]) -> Child:
        screen = table.screen
        tabs = [tab_button(name, "show", name, screen == name) for name in table.tabs[:2]]
        tabs.append(tab_button("sheet", "show", "member", screen in ("member", "editor")))
        tabs.append(tab_button("log", "read", "-1", screen == "chronicle"))
        tray = screen not in WITHOUT_FOOT and foot(table, self._news())
        return [
            seat_bar(self, table.game.name, tabs),
            notices,
            view(table),
            screen == "member" and [give_back_fold(table, self), LEAVE],
            tray,
        ]

    def noticed(self, table: Any, before: GuestSession) -> Any:
        was, now = before.shown, self.shown
        is_saved = any(isinstance(asked.move, Amend) for asked in before.state.asks) and not self.state.asks
        editor = replace(table, screen="editor", subject="")
        if is_saved and not self.refusal and editor.chosen("saving"):
            table = replace(table, picks=editor.without().picks)
        table = self._following(table, before)
        if not (was and now) or was.revision == now.revision:
            return table
        is_hers = bool(self.own.seat) and now.game.roll_of(self.own.seat) not in (
            None,
            was.game.roll_of(self.own.seat),
        )
        return table.doing(effects.tumble()) if is_hers else table

    def _following(self, table: Any, before: GuestSession) -> Any:
        """She goes where the play goes, unless she is writing on her sheet."""
        if not (self.shown and self.own.seat) or table.screen == "editor":
            return table
        was = table.scene_tab(before.shown.game) if before.shown and before.own.seat else "play"
        now = table.scene_tab(self.shown.game)
        if now in (was, table.screen) or (now == "play" and table.screen != was):
            return table
        return table.showing(now).doing(HOLD_TAPS)

    def _news(self) -> list[str]:
        return [text for text, _ in self.shown.news] if self.shown else []


def new_session(table: Table) -> GuestSession:
    return PartySession(messages_of(table.form))


def claimed(table: Table, tap: Tap, member: AnyMember) -> Table:
    return joined(table).asking(table.showing("play"), tap, CLAIM, character=member)


def _log_screen(table: Table) -> Child:
    return [say_form(), chronicle_view(table, joined(table), "log", lines_view, True)]


SCREENS = {
    "chronicle": Screen(_log_screen, is_seated),
    "newcomer": replace(adding.SCREENS["add"], can_show=is_choosing),
}
TAPS, EVENTS = guest.TAPS, guest.EVENTS
