"""A put-back, a declared Ice or a mook's pick that is not final. Each is kept as the text of a pick."""

from collections.abc import Callable
from dataclasses import replace

from pyice.codec.json_text import digest
from pyice.ice.table.conflict_moves import Pick, PutBack
from pyice.ice.table.game import Game
from pyice.play.move import REFEREE, Move
from pyice.play.seat import Seat


def as_they_lie(game: Game, who: str) -> Pick | PutBack:
    """The choice that would leave someone's dice as they are."""
    seat = game.under_way().conflictees[game.seat_of(who)]
    if seat.sack is None:
        return Pick(seat.name, seat.drawn)
    return PutBack(seat.name, seat.put_back, dict(game.declared).get(seat.name, ""))


def pick_for(seat: Seat[Game], move: Pick | PutBack) -> tuple[str, str]:
    """The name and the text that keep a choice. One that changes nothing has no text."""
    if move == as_they_lie(replace(seat, pending=()).game, move.who):
        text = ""
    elif isinstance(move, Pick):
        text = "\n".join(move.characteristics)
    else:
        text = ",".join(map(str, (-1, *move.indexes))) + f"\n{move.ice_on}"
    return _pick_name(seat, move.who), text


def with_pending(seat: Seat[Game], chosen: Callable[[str], str]) -> Seat[Game]:
    """The seat with the choices that are kept for this draw. `chosen` gives the text of a pick."""
    conflict = seat.view.conflict
    pending: list[Move] = []
    for dice in conflict.conflictees if conflict and conflict.step == "put-back" else ():
        who = dice.name
        is_hers = seat.actor in (REFEREE, seat.view.member(who).key)
        text = chosen(_pick_name(seat, who)) if is_hers else ""
        if text and dice.sack is None:
            pending.append(Pick(who, tuple(text.split("\n"))))
        elif text:
            indexes, _, word = text.partition("\n")
            pending.append(PutBack(who, tuple(map(int, indexes.split(",")[1:])), word))
    return replace(seat, pending=tuple(pending)) if pending else seat


def _pick_name(seat: Seat[Game], who: str) -> str:
    """Names the draw, so that a choice made for one is never applied to another."""
    game = seat.view
    dice = game.under_way().conflictees[game.seat_of(who)]
    about = " ".join(dice.drawn)
    # What the referee has marked for a player gives way to the player's own choice, when that comes.
    if seat.actor == REFEREE:
        about += f" {who} {dice.put_back} {dict(game.declared).get(who, '')} {who in game.has_chosen}"
    return f"back {game.conflicts} {digest(about, 6)}"
