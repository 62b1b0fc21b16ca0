"""The widget of an ICON party."""

from dataclasses import replace
from typing import Any, ClassVar

from pyice.icon.character import Character
from pyice.icon.fight_moves import DealDamage
from pyice.icon.narrative import Action, Fortune
from pyice.icon.party import Arms, IconMember, IconParty, IconRolled
from pyice.icon.party_moves import FillClock, TakeStrain
from pyice.icon.ready_made import COMPANIONS, READY_MADE
from pyice.screens.icon import making as sheet_making
from pyice.screens.icon.party import fight, play, tray
from pyice.screens.icon.party import member as member_view
from pyice.screens.party.page import party_widget
from pyice.screens.party.state import PartyTable
from pyice.share.icon.party import FORMAT, SHEETS, TRACKERS, sheet_of
from pyice.share.icon.sheets import Sheet
from pyice.widgets.html import Child, site_link

_READY_MADE = IconParty(
    players=(
        IconMember(replace(READY_MADE, clocks=()), "a"),
        IconMember(COMPANIONS[0], "b", Arms(6, 6, 4)),
        IconMember(COMPANIONS[1], "c", Arms(10, 8, 2)),
    ),
    clocks=READY_MADE.clocks,
)


class IconTable(PartyTable[IconParty]):
    form, log_format, sheets, trackers = FORMAT, FORMAT.log, SHEETS, TRACKERS
    page, game_called, seat_kind = "icon/party/", "ICON", "icon-party-seat"
    sheet_link = site_link("icon/sheet/")
    tabs = ("play", "fight", "log", "notes", "game")
    ready_made, blank = _READY_MADE, IconMember(Character())
    follow_ups = (TakeStrain, FillClock)
    making: ClassVar[Any] = sheet_making

    def sheet_of(self, member: IconMember) -> Sheet:
        return sheet_of(member)

    def summary_view(self, member: IconMember) -> Child:
        return member_view.summary_view(member)

    def rolled_view(self, rolled: IconRolled) -> Child:
        return tray.rolled_view(self, rolled)

    def tab_of(self, rolled: IconRolled) -> str:
        return "play" if isinstance(rolled.terms, (Action, Fortune)) else "fight"

    def scene_tab(self, party: IconParty) -> str:
        return "fight" if party.turn else "play"

    def is_due(self, rolled: IconRolled) -> bool:
        return any(
            (move.who, move.target) == (rolled.who, rolled.target) for move in self.seat.may(DealDamage)
        )


WIDGET = party_widget("An ICON party", IconTable(), fight, member_view, play, tray)
