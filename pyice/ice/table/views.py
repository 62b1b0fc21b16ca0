"""What a player or an onlooker may know of a game."""

from collections.abc import Sequence
from dataclasses import replace

from pyice.ice.cast import Character
from pyice.ice.kinds import BLACK, ICE
from pyice.ice.sack import Sack
from pyice.ice.table.game import Game, Member
from pyice.ice.table.notebook import NotebookEntry
from pyice.text import fold

_UNSEEN = "unseen"


def view_for(game: Game, audience: str) -> Game:
    """What is onstage or revealed: no history but her own, and of the referee's dice only those drawn."""
    conflict = game.conflict
    seats = {seat.name: seat for seat in conflict.conflictees} if conflict else {}
    cast = []
    for member in game.cast:
        if member.role == "player" and member.key == audience:
            cast.append(member)
        elif member.role == "player" and not member.offstage:
            cast.append(replace(member, who=replace(member.character, history=""), trail=()))
        elif conflict and member.name in seats:
            seat = seats[member.name]
            if isinstance(seat.who, Character):
                sack = stand_in(seat.who.sack.words, seat.drawn, conflict.size)
                seat = seats[member.name] = replace(seat, who=replace(seat.who, sack=sack))
            # No key of a player's begins with a space, and her own could tell of an earlier name.
            cast.append(Member(f" {fold(member.name)}", seat.who, member.role, member.habit))
    if conflict:
        conflict = replace(conflict, conflictees=tuple([seats[seat.name] for seat in conflict.conflictees]))
    players = [member for member in cast if member.role == "player"]
    keys = [member.key for member in players]
    scenes = [
        one if one.asked_by in keys else replace(one, asked_by="") for one in (*game.recent, game.this_scene)
    ]
    return replace(
        game,
        cast=tuple(cast),
        active=tuple([key for key in keys if key in game.active]),
        line_up=None,
        conflict=conflict,
        settled=tuple([member.name for member in players if member.name in game.settled]),
        this_scene=scenes[-1],
        recent=tuple(scenes[:-1]),
        notebook=revealed(game),
        entries_made=0,
    )


def revealed(game: Game) -> tuple[NotebookEntry, ...]:
    """The notebook as the players know it."""
    return tuple([replace(entry, secret="") for entry in game.notebook if entry.revealed])


def stand_in(words: Sequence[str], drawn: Sequence[str], size: int) -> Sack:
    """For a hidden sack: the dice drawn, and after a full draw one more, so that it never seems empty."""
    counts = [(word, drawn.count(word)) for word in words if word in drawn]
    sack = Sack.of(counts, drawn.count(ICE), drawn.count(BLACK))
    return sack.add(_UNSEEN) if len(drawn) == size else sack
