"""A game as a document: its text is rewritten at each move, and names the log's full pages."""

from pyice.codec.files import FileFormat, unchanged
from pyice.codec.schema import LINK
from pyice.ice.table.campaign import MOVES, RULES, Campaign
from pyice.ice.table.game import Game
from pyice.play.log import Log
from pyice.share.table.snapshot import GAME, HELD
from pyice.store.documents import Document, Documents
from pyice.store.pages import Parts, StoredPages
from pyice.text import listed

# Version 1 was in localStorage. The loader's `store/version1.js` hands such a game over as a file.
STORED = FileFormat("pyice-table-storage", "saved game", (unchanged,))


def stored_pages(documents: Documents, game_id: str) -> StoredPages:
    return StoredPages(Parts(documents, game_id), MOVES, GAME)


def stored_text(campaign: Campaign) -> str:
    game, pages = campaign.game, campaign.store
    assert isinstance(pages, StoredPages)
    players = listed([member.name for member in game.cast if member.role == "player"])
    return STORED.write(
        {
            "name": game.name,
            "about": f"Session {game.session}, scene {game.scene}{players and ': '}{players}",
            "pages": " ".join(campaign.pages),
            "position": [campaign.done, *campaign.tally, HELD.write(campaign.held, LINK)],
            "present": [GAME.write(game, pages.parts), pages.logged.write(campaign.open_page, pages.parts)],
        }
    )


def read_stored(documents: Documents, document: Document) -> Campaign:
    """Raises `SaveError`."""
    data, pages = STORED.read(documents.read(document)), stored_pages(documents, document.id)
    documents.need_parts(document.id)
    (done, mark, size, held), (game, moves) = data["position"].row(4), data["present"].row(2)
    names = tuple(data["pages"].text().split())
    present, open_page = GAME.read(game, pages.parts), pages.logged.read(moves, pages.parts)
    tally, waiting = (mark.text(), size.whole()), HELD.read(held, LINK)
    campaign = Log(RULES, pages, Game(), present, waiting, done.whole(), tally, names, open_page)
    done.whole(0, campaign.length)
    return campaign
