"""What the Table shares: a character, a situation, or the conflict under way for play by post."""

from pyice.ice.table.preparing import situation_of
from pyice.share.ice.links import CHARACTER, character_data, character_version
from pyice.share.ice.reports import character_report
from pyice.share.ice.situations import SITUATION, SITUATION_VERSION, situation_data
from pyice.share.sharing import Shared, Sharing
from pyice.share.table.post import POST, POST_VERSION, post_data, post_of, post_report
from pyice.widgets.table.state import Table


def share(table: Table, value: str) -> Shared:
    what, _, name = value.partition(":")
    if what in ("character", "seat"):
        character = table.live.seat.character if what == "seat" else table.game.member(name).character  # type: ignore[union-attr]
        return Shared(
            CHARACTER,
            character_data(character),
            character_report(character),
            "table/",
            version=character_version(character),
        )
    if what == SITUATION:
        note = "It holds your secrets. Give it to another referee, never to your players."
        return Shared(
            SITUATION, situation_data(situation_of(table.game)), None, "table/", note, SITUATION_VERSION
        )
    made = table.document.changed if table.document else 0
    post = table.reply.post if what == "reply" and table.reply else post_of(table.game_id, table.open, made)
    note = "The link leaves out the referee’s sacks, and holds no dice that have yet to be thrown."
    return Shared(POST, post_data(post), post_report(post), "table/", note, POST_VERSION)


SHARING = Sharing("table", share, at_foot=False)
