"""A party as a post for a forum: how everyone stands, and the end of the page of the log that is on show."""

from pyice.screens.party.state import Table
from pyice.share.party import LINK_VERSION
from pyice.share.report import Block, Heading, Items, Line, Report, Strong, Words
from pyice.share.sharing import Shared, Sharing

_MOST_LINES = 12


def share_party(table: Table, value: str) -> Shared:
    party, lines = table.game, table.excerpt.scenes[-_MOST_LINES:] if table.excerpt else []
    standing: list[Line] = [[Strong(member.name), f": {member.standing()}"] for member in party.players]
    told: list[Line] = [[text, " ", Words(words)] if words else text for text, words in lines]
    blocks: list[Block] = [Items([*standing, *party.standing()] or ["Nobody yet"])]
    blocks += [Heading("From the log"), Items(told)] if told else []
    report = Report(f"{party.name} ({table.game_called})", blocks, "See the party")
    note = "The link shows how everyone stands. It leaves out your notes, and the writing on sheets."
    return Shared(table.form.name, table.form.link_data(party), report, table.page, note, LINK_VERSION)


SHARINGS = tuple([Sharing(name, share_party, at_foot=False) for name in ("nsr-party", "icon-party")])
