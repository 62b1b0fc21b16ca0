"""What a party page holds, and what each game supplies to it."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self, TypeAlias, TypeVar

from pyice.codec.data import Data
from pyice.codec.schema import LINK, Layout
from pyice.errors import SaveError
from pyice.play.party import P
from pyice.play.party_moves import AnyMember, Edit, OwnMove
from pyice.share.party import Bringable, PartyFormat
from pyice.widgets.html import Child
from pyice.widgets.library import Listing
from pyice.widgets.shell.state import AnyTable

V = TypeVar("V")


@dataclass(frozen=True)
class PartyTable(AnyTable[P]):
    """A party page's state.

    Attributes:
        seen: A party that a link has brought, to look at.
        arriving: For a sheet of someone who is here already, the moves that would update her and add her.
        stored_here: The sheets and trackers in this browser that could be brought in.
    """

    form: ClassVar[PartyFormat[Any]]
    sheets: ClassVar[Bringable]
    trackers: ClassVar[Bringable]
    sheet_link: ClassVar[str]
    ready_made: ClassVar[Any]
    blank: ClassVar[AnyMember]
    # The sheet's Edit tab: a module with its `view` and its `TAPS`.
    making: ClassVar[Any]

    # The moves that follow from a roll. While one may be made, that roll is worth keeping in sight.
    follow_ups: ClassVar[tuple[type[OwnMove], ...]]

    noun = "party"
    referee, host_module, guest_module = "GM", "pyice.screens.party.host", "pyice.screens.party.guest"

    seen: Any = None
    arriving: tuple[Any, ...] = ()
    stored_here: tuple[Listing, ...] = ()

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

    def scene_tab(self, party: P) -> str:
        """Where the play is. A player's phone follows it."""
        return "play"

    def is_due(self, rolled: Any) -> bool:
        """Whether something must still follow from a roll, so that it cannot be put away."""
        return False

    @property
    def own_key(self) -> str:
        """The key of this device's character. The GM has none, and nor has a guest with no seat."""
        visit: Any = self.visit
        return str(visit.own.seat) if visit else ""

    @property
    def about(self) -> str:
        """The key of whoever a sheet or the editor is showing. A new character has none."""
        return self.own_key if self.visit else self.subject

    def is_about_someone(self) -> bool:
        """Whether whoever the screen is about is still there."""
        if self.screen == "editor" and not self.about:
            return True
        return bool(self.about) and self.game.find(self.about) is not None

    @cached_property
    def editable(self) -> list[str]:
        """The keys of those whose sheets this seat may open."""
        return [move.who for move in self.seat.may(Edit)]

    def way_to(self, screen: str, key: str = "") -> tuple[str, str]:
        """The action and the value of a button that goes there. A guest's screens are all about herself."""
        return "show", screen if self.visit else f"{screen}:{key}"

    def drafted(self, key: str, layout: Layout[V], usual: V) -> V:
        """A record in the draft, such as the terms of the next roll."""
        text = self.chosen(key)
        return layout.read(Data(json.loads(text), SaveError, "A draft is damaged"), LINK) if text else usual

    def drafting(self, key: str, layout: Layout[V], record: V) -> Self:
        return self.choosing(key, json.dumps(layout.write(record, LINK)))

    def file_ending(self) -> str:
        return f"{self.form.name}-{self.open.done}"


Table: TypeAlias = PartyTable[Any]
