"""What a player's device keeps of play by post: her moves in each recent post, and whom she plays."""

from dataclasses import replace

from pyice.codec.data import Data
from pyice.codec.files import FileFormat
from pyice.codec.json_text import digest
from pyice.codec.links import unpack
from pyice.errors import PyiceError, SaveError
from pyice.screens.table.state import Reply
from pyice.share.table.post import Post, read_post
from pyice.store.documents import Document, Documents

_KIND, _KEPT = "reply", 30
_FILE = FileFormat("pyice-reply", "reply")


def keep_reply(documents: Documents, reply: Reply) -> None:
    post, replies = reply.post, documents.of(_KIND)
    known = [
        document for document, data in _stored(replies, post.game_id) if data["post"].value == _name(post)
    ]
    fields = {"post": _name(post), "order": _order(post), "link": post.link, "choosing": reply.choosing}
    text = _FILE.write({**fields, "mine": reply.mine, "plays": reply.plays})
    replies.write(text, post.game_id, known[0] if known else None)
    replies.keep_latest(_KEPT)


def reply_to(documents: Documents, post: Post) -> tuple[Reply, bool]:
    """A post with whatever moves this device has for it already, and whether to call it stale."""
    stored = [data for _, data in _stored(documents.of(_KIND), post.game_id)]
    if not stored:
        return Reply(post), False
    # Said once: a reload finds that this post was the last one opened.
    others = [data for data in stored if data["post"].value != _name(post)]
    is_later = any(_order(post) < data["order"].wholes() for data in others)
    reply = Reply(post, plays=stored[0]["plays"].texts())
    for data in stored:
        if data["post"].value == _name(post):
            for asked in read_post(unpack(data["link"].text()).data).requests:
                if asked.id not in [one.id for one in post.requests]:
                    try:
                        post = post.asking((asked.actor, asked.move))
                    except PyiceError:
                        break  # the link has gone another way
            mine = data["mine"].texts()
            choosing = data["choosing"].flag() and bool(post.requests) and post.requests[-1].id in mine
            reply = replace(reply, post=post, mine=mine, choosing=choosing)
    return reply, is_later and stored[0]["post"].value != _name(post)


def played_in(documents: Documents, game_id: str) -> tuple[str, ...]:
    """The keys of the characters that this device plays in a game."""
    stored = _stored(documents.of(_KIND), game_id)
    return stored[0][1]["plays"].texts() if stored else ()


def _stored(replies: Documents, game_id: str) -> list[tuple[Document, Data]]:
    found = []
    for one in replies.all():
        try:
            found += [(one, _FILE.read(replies.read(one)))] if one.id == game_id else []
        except SaveError:
            continue  # the link alone is enough to play from
    return found


def _name(post: Post) -> str:
    return post.revision or digest(replace(post, requests=()).link)


def _order(post: Post) -> tuple[int, ...]:
    """Greater for a later post. The time comes first, as Undo and Move Ice take a conflict backwards."""
    is_rolled = post.view.under_way().step != "put-back"
    return post.made, post.view.conflicts, int(is_rolled), len(post.view.said)
