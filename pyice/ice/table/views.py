"""What a player or an onlooker may know of a game."""

from collections.abc import Sequence
from dataclasses import replace

from pyice.ice.cast import Character
from pyice.ice.kinds import BLACK, ICE
from pyice.ice.sack import Sack
from pyice.ice.table.game import Game, Member
from pyice.text import fold

_UNSEEN = "unseen"


def view_for(game: Game, audience: str) -> Game:
    """The players' characters, with only her own history, and of the referee's just the dice on the table."""
    conflict = game.conflict
    seats = {seat.name: seat for seat in conflict.conflictees} if conflict else {}
    cast = []
    for member in game.cast:
        if member.role == "player":
            without_history = replace(member, who=Character(member.name, member.sack))
            cast.append(member if member.key == audience else without_history)
        elif conflict and member.name in seats:
            seat = seats[member.name]
            if seat.sack is not None:
                sack = stand_in(seat.sack.words, seat.drawn, conflict.size)
                seat = seats[member.name] = replace(seat, who=Character(member.name, sack))
            # No key of a player's begins with a space, and her own could tell of an earlier name.
            cast.append(Member(f" {fold(member.name)}", seat.who, member.role, member.habit))
    if conflict:
        conflict = replace(conflict, conflictees=tuple([seats[seat.name] for seat in conflict.conflictees]))
    players = [member for member in cast if member.role == "player"]
    active = tuple([member.key for member in players if member.key in game.active])
    settled = tuple([member.name for member in players if member.name in game.settled])
    return replace(game, cast=tuple(cast), active=active, line_up=None, conflict=conflict, settled=settled)


def stand_in(words: Sequence[str], drawn: Sequence[str], size: int) -> Sack:
    """For a hidden sack: the dice drawn, and after a full draw one more, so that it never seems empty."""
    counts = [(word, drawn.count(word)) for word in words if word in drawn]
    sack = Sack.of(counts, drawn.count(ICE), drawn.count(BLACK))
    return sack.add(_UNSEEN) if len(drawn) == size else sack
