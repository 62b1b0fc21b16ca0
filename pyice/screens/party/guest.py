"""A player's end of a party's live table. Her screens are the GM's, and their moves are asked for."""

from dataclasses import replace
from typing import Any

from pyice.errors import RuleError
from pyice.play.party_dice import resolve_dice
from pyice.play.party_moves import AnyMember, Edit, PartyMove
from pyice.screens.party.log import say_form
from pyice.screens.party.member import download_button
from pyice.screens.party.messages import messages_of
from pyice.screens.party.page import WITHOUT_FOOT
from pyice.screens.party.parts import foot, glance_view, lines_view
from pyice.screens.party.state import Table
from pyice.share.live import CLAIM
from pyice.widgets import effects
from pyice.widgets.html import Child, h
from pyice.widgets.shell.frame import tab_button
from pyice.widgets.shell.live import guest
from pyice.widgets.shell.live.guest import asking, asking_move, joined
from pyice.widgets.shell.live.guest_view import LEAVE, chronicle_view, seat_bar
from pyice.widgets.shell.live.seat import Visit
from pyice.widgets.shell.parts import heading
from pyice.widgets.widget import Tap

ON_DEMAND, COMMON = True, guest


class PartyVisit(Visit):
    own_character = "Bring or make my own character"

    def character_view(self, table: Any, character: AnyMember) -> Child:
        return [table.summary_view(character), download_button()]

    def watching_view(self, table: Any, notices: Child) -> Child:
        party, rolls = table.party, [one.sentence() for one in table.party.rolls[:1]]
        news = [h("p", line) for line in self._news() if line not in rolls]
        return [heading(party.name), notices, glance_view(party), news, LEAVE]

    def seated_view(self, table: Any, notices: Child) -> Child:
        place = table.place
        tabs = [tab_button(name, "tab", name, place == name) for name in table.tabs[:2]]
        tabs.append(tab_button("sheet", "tab", "member", place in ("member", "editor")))
        tabs.append(tab_button("log", "read", "-1", place == "chronicle"))
        if place == "chronicle":
            body = [say_form(), chronicle_view(table, self, "log", lines_view, True)]
        else:
            body = [table.parts.screen_called(table, place)(table), place == "member" and LEAVE]
        tray = place not in WITHOUT_FOOT and foot(table, self._news())
        return [seat_bar(self, table.party.name, tabs), notices, body, tray]

    def noticed(self, table: Any, before: Visit) -> Any:
        was, now = before.shown, self.shown
        is_saved = any(isinstance(one.move, Edit) for one in before.state.asks) and not self.state.asks
        if is_saved and not self.refusal and table.chosen("saving"):
            table = table.without("edits", "saving")
        if not (was and now) or was.revision == now.revision:
            return table
        table = replace(table, say=" ".join([table.say, *self._news()]).strip(" "))
        if table.place == "chronicle" and self.page and self.page.later is None:
            table = guest.on_read(table, Tap("read", "-1"))
        is_hers = bool(self.own.seat) and now.game.roll_of(self.own.seat) not in (
            None,
            was.game.roll_of(self.own.seat),
        )
        return table.doing(effects.tumble()) if is_hers else table

    def _news(self) -> list[str]:
        return [text for text, _ in self.shown.news] if self.shown else []


def visit_of(table: Table) -> Visit:
    return PartyVisit(messages_of(table.form))


def asked(table: Table, move: PartyMove) -> Table:
    """What the rules refuse is refused at once. The dice of that trial are never shown."""
    if not table.seat:
        raise RuleError("You have no seat at this table.")
    move.check_player(table.party, table.seat)
    resolve_dice(table.party, move, table.dice, {})[0].apply(table.party)
    return asking_move(table.choosing("saving", "on" if table.place == "editor" else ""), move)


def claimed(table: Table, member: AnyMember) -> Table:
    return asking(table.showing("seat", joined(table).id), CLAIM, character=member)
