"""The GM's end of a party's live table."""

from dataclasses import replace
from typing import Any

from pyice.play.log import Entry, Log
from pyice.play.party_moves import AnyMember, AnyParty, Join, Update
from pyice.screens.party.adding import known_as, sheet_identity
from pyice.screens.party.log import excerpt_at
from pyice.screens.party.messages import messages_of
from pyice.screens.party.moves import news_of, take
from pyice.screens.party.state import Table
from pyice.share.live import PublicState
from pyice.widgets import controls as ui
from pyice.widgets.html import Child
from pyice.widgets.shell.live import host
from pyice.widgets.shell.live.host_view import DrawnHosting
from pyice.widgets.shell.live.hosting import Hosting
from pyice.widgets.shell.state import Excerpt
from pyice.widgets.widget import Tap

ON_DEMAND = True
SCREENS, TAPS, EVENTS = host.SCREENS, host.TAPS, host.EVENTS


class PartyHosting(DrawnHosting):
    meanwhile = " To reach the players meanwhile, use “Share for a forum” under Log."

    def characters(self, game: AnyParty) -> list[tuple[str, AnyMember]]:
        return [(member.key, member) for member in game.players]

    def news(self, entry: Entry[Any]) -> tuple[tuple[str, str], ...] | None:
        return tuple([(line, "") for line in news_of(entry)]) or None

    def excerpt(self, campaign: Log[Any], start: int | None, length: int) -> Excerpt:
        return excerpt_at(campaign, start, length)

    def due(self, shown: PublicState[AnyParty], seat: str) -> str:
        return shown.game.due_from_players()

    def joined(self, table: Any, tap: Tap, character: Any) -> Any:
        known = _returning(table, character)
        if known is None:
            return take(table, tap, Join(character))
        updated = table.sheets.updated(table.sheet_of(character), known)
        return take(table, tap, Update(replace(updated, sheet=character.sheet)))

    def joined_key(self, table: Any) -> str:
        move = table.open.at(table.open.done - 1).move
        return move.member.key if isinstance(move, Update) else Hosting.joined_key(self, table)

    def newcomer_view(self, table: Any, character: AnyMember) -> Child:
        known = _returning(table, character)
        return [
            known and ui.warning(f"The party has {known.name} already. Admit to update that sheet."),
            ui.disclosure("Character sheet", table.summary_view(character)),
        ]


def _returning(table: Table, newcomer: Any) -> Any:
    """The member whose own sheet a guest has brought. Another's sheet with the same name is not hers."""
    known = known_as(table, newcomer) if newcomer.sheet else None
    is_another = (
        known and known.sheet and sheet_identity(table, known).id != sheet_identity(table, newcomer).id
    )
    return None if is_another else known


def hosting_of(table: Table) -> Hosting:
    return PartyHosting(messages_of(table.form), table.game_id)
