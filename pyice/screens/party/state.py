"""What a party page holds, and what each game supplies to it."""

import json
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self, TypeAlias, TypeVar

from pyice.codec.data import Data
from pyice.codec.schema import LINK, Layout
from pyice.errors import RuleError, SaveError
from pyice.play.party import P
from pyice.play.party_moves import AnyMember
from pyice.share.party import Bringable, PartyFormat
from pyice.widgets.html import Child
from pyice.widgets.shell.dispatch import Parts
from pyice.widgets.shell.state import VISITING, AnyTable

V = TypeVar("V")


@dataclass(frozen=True)
class PartyTable(AnyTable[P]):
    """A party page's state. `seen` is a party that a link has brought, to look at."""

    form: ClassVar[PartyFormat[Any]]
    sheets: ClassVar[Bringable]
    trackers: ClassVar[Bringable]
    sheet_link: ClassVar[str]
    ready_made: ClassVar[Any]
    blank: ClassVar[AnyMember]
    # The sheet's Edit tab: a module with `view` and `edited`.
    making: ClassVar[Any]
    # A screen's `NAME_tap` has whatever taps have no handler of their own.
    parts: ClassVar[Parts]

    referee, host_part, guest_part = "GM", "pyice.screens.party.host", "pyice.screens.party.guest"

    seen: Any = None

    def sheet_of(self, member: Any) -> Any:
        """A member as the sheet's own page keeps her."""
        raise NotImplementedError

    def summary_view(self, member: Any) -> Child:
        """A sheet to read, with no controls."""
        raise NotImplementedError

    def rolled_view(self, rolled: Any) -> Child:
        """A roll's dice, and what may follow from it."""
        raise NotImplementedError

    def tab_of(self, rolled: Any) -> str:
        """Where a roll's dice are shown."""
        return "play"

    @property
    def is_visiting(self) -> bool:
        return self.screen in VISITING

    @property
    def party(self) -> P:
        """The open game or, at someone else's table, as much of it as this device is shown."""
        visit: Any = self.live
        if not self.is_visiting:
            return self.game
        if visit is None or visit.shown is None:
            raise RuleError("Open your GM’s link first.")
        party: P = visit.shown.game
        return party.with_member(visit.own.character) if visit.own.character else party

    @property
    def seat(self) -> str:
        """The key of this device's character. The GM has none."""
        visit: Any = self.live
        return str(visit.own.seat) if self.is_visiting and visit else ""

    @property
    def about(self) -> str:
        """The key of whoever a sheet or the editor is showing. A new character has none."""
        return self.seat if self.is_visiting else self.subject

    @property
    def place(self) -> str:
        """The screen. A guest's are all tabs of her seat."""
        if self.screen == "newcomer":
            return self.chosen("tab") or "add"
        return (self.chosen("tab") or "play") if self.screen == "seat" else self.screen

    def is_about_someone(self) -> bool:
        """Whether whoever the screen is about is still there."""
        is_about = self.screen == "member" or (self.screen == "editor" and bool(self.subject))
        return not is_about or self.game.find(self.subject) is not None

    def moves_for(self, key: str) -> bool:
        return not self.is_visiting or (bool(key) and key == self.seat)

    def way_to(self, place: str, key: str = "") -> tuple[str, str]:
        """The action and the value of a button that goes there."""
        return ("tab", place) if self.is_visiting else ("show", f"{place}:{key}")

    def drafted(self, key: str, layout: Layout[V], usual: V) -> V:
        """A record in the draft, such as the terms of the next roll."""
        text = self.chosen(key)
        return layout.read(Data(json.loads(text), SaveError, "A draft is damaged"), LINK) if text else usual

    def drafting(self, key: str, layout: Layout[V], record: V) -> Self:
        return self.choosing(key, json.dumps(layout.write(record, LINK)))

    def toggling(self, key: str) -> Self:
        return self.choosing(key, "" if self.chosen(key) else "on")

    def without(self, *keys: str) -> Self:
        """With these choices cleared from the draft."""
        return replace(self, draft=tuple([one for one in self.draft if one[0] not in keys]))

    def file_ending(self) -> str:
        return f"{self.form.name}-{self.open.done}"

    def keeps_draft(self, screen: str) -> bool:
        return True


Table: TypeAlias = PartyTable[Any]
