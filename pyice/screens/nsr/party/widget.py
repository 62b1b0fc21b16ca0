"""The widget of an Icy NSR party."""

from typing import Any, ClassVar

from pyice.nsr.character import Character
from pyice.nsr.party import NsrMember, NsrParty, NsrRolled
from pyice.nsr.party_moves import LeaveOut
from pyice.nsr.ready_made import READY_MADE_PARTY
from pyice.screens.nsr import making as sheet_making
from pyice.screens.nsr import token_view
from pyice.screens.nsr.party import member as member_view
from pyice.screens.nsr.party import play, tokens
from pyice.screens.party.page import party_widget
from pyice.screens.party.state import PartyTable
from pyice.share.nsr.party import FORMAT, SHEETS, TRACKERS
from pyice.share.nsr.sheets import Sheet
from pyice.widgets.html import Child, site_link


class NsrTable(PartyTable[NsrParty]):
    form, log_format, sheets, trackers = FORMAT, FORMAT.log, SHEETS, TRACKERS
    page, game_called, seat_kind = "nsr/party/", "Icy NSR", "nsr-party-seat"
    sheet_link = site_link("nsr/sheet/")
    tabs = ("play", "tokens", "log", "notes", "game")
    ready_made, blank = READY_MADE_PARTY, NsrMember(Character())
    follow_ups = (LeaveOut,)
    making: ClassVar[Any] = sheet_making

    def sheet_of(self, member: NsrMember) -> Sheet:
        return Sheet(member.character)

    def summary_view(self, member: NsrMember) -> Child:
        return member_view.summary_view(member)

    def rolled_view(self, rolled: NsrRolled) -> Child:
        return play.rolled_view(self, rolled)


WIDGET = party_widget("An Icy NSR party", NsrTable(), member_view, play, tokens, token_view)
