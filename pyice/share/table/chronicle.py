"""The chronicle as a document, by game session and scene."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from pyice.ice.cast import Mook
from pyice.ice.table.campaign import Campaign, as_told
from pyice.ice.table.chronicle import Line, sack_text, tell
from pyice.ice.table.game import Game, Member
from pyice.play.log import Entry
from pyice.share.escaping import as_markdown, guard_start

Place: TypeAlias = tuple[int, int]


def told(entries: Iterable[Entry[Game]]) -> Iterator[tuple[Place, Line]]:
    """Each line of the chronicle, with its game session and scene."""
    for entry in entries:
        for line in tell(entry):
            yield place_of(entry), line


def place_of(entry: Entry[Game]) -> Place:
    """A game session that ends just after a scene ends in that scene, not in an empty one."""
    game = entry.before
    closing = entry.move.verb == "end-session" and game.scene > 1 and not game.active
    return (game.session, game.scene - 1 if closing else game.scene)


def chronicle_markdown(campaign: Campaign) -> str:
    """The whole chronicle, with the cast as it stands."""
    return "".join(markdown_parts(campaign.game, as_told(campaign).entries()))


def markdown_parts(game: Game, entries: Iterable[Entry[Game]]) -> Iterator[str]:
    """The same a piece at a time, so that a page can write a long one in slices."""
    yield f"# {as_markdown(game.name)}\n\nA game of Ice.\n\n## The cast\n"
    for member in game.cast:
        if not isinstance(member.who, Mook):
            yield _member(member)
    last, nested = (0, 0), False
    for entry in entries:
        place, text = place_of(entry), ""
        for line in tell(entry):
            text += f"\n## Game session {place[0]}\n" if place[0] != last[0] else ""
            if place != last:
                text += f"\n### Scene {place[1]}\n\n"
                last, nested = place, False
            indent = "  " if line.within and nested else ""
            nested = nested or not line.within
            marks = f" *({', '.join(line.marks)})*" if line.marks and line.marks != ("stone",) else ""
            text += f"{indent}- {_text(line.text)}{marks}\n{_quoted(line.words, indent + '  ')}"
        yield text


def _member(member: Member) -> str:
    whose = "A player’s character" if member.role == "player" else "One of the referee’s characters"
    fate = ", turned to stone" if member.stone else ""
    texts = (member.character.history, member.last_words)
    told_of = "".join([f"\n{_quoted(text, '')}" for text in texts if text])
    sack = as_markdown(sack_text(member.sack))
    return f"\n### {as_markdown(member.name)}\n\n{whose}{fate}: {sack}.\n{told_of}"


def _text(text: str) -> str:
    return guard_start(as_markdown(text))


def _quoted(words: str, indent: str) -> str:
    lines = [f"{indent}> {_text(line)}\n" for line in words.split("\n") if line]
    return f"{indent}>\n".join(lines)
