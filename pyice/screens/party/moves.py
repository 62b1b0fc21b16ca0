"""Making a party's move from the page, with news of what it did."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from pyice.dice import sides_thrown
from pyice.errors import RuleError
from pyice.play.log import Entry
from pyice.play.party_dice import RollingMove
from pyice.play.party_moves import PartyMove
from pyice.screens.party.state import Table
from pyice.widgets import effects
from pyice.widgets.shell.moves import submit
from pyice.widgets.typed_faces import FACES, dice_for
from pyice.widgets.widget import Tap

T = TypeVar("T", bound=Table)
M = TypeVar("M", bound=PartyMove)
_NEWS_LENGTH = 300


def news_of(entry: Entry[Any]) -> tuple[str, ...]:
    """What a move did. Long words are whole only in the log."""
    lines = [f"{text} {words}".rstrip(" ") for text, words in entry.move.tell(entry.before, entry.after)]
    return tuple([line if len(line) <= _NEWS_LENGTH else line[:_NEWS_LENGTH] + "…" for line in lines])


def offered(moves: Sequence[M], value_of: Callable[[M], str], tap: Tap) -> M:
    """The one of a seat's choices whose button was tapped."""
    for move in moves:
        if value_of(move) == tap.value:
            return move
    raise RuleError("That can no longer be done.")


def take(table: T, tap: Tap, move: PartyMove, then: str = "", key: str = "") -> T:
    """Submit a move, say what it did, and go on to the screen `then`, about whoever has that `key`."""
    table = submit(table, tap, move, then, "" if table.visit else key)
    if table.visit or table.latest is None:
        return table
    return table.telling(*(news_of(table.latest) or [f"Done: {move.called}."]))


def roll(table: T, tap: Tap, move: RollingMove) -> T:
    """The same for a roll, with any faces that the GM has typed."""
    table, terms = table.without("put-away"), move.terms(table.game)
    dice = dice_for(tap.field(FACES), tap.dice, terms.roll)
    if dice is not tap.dice:
        move = replace(
            move, faces=tuple([dice.roll(sides) for sides in sides_thrown(terms.roll)]), typed=True
        )
    table = take(table, tap, move)
    if table.live:  # a player's roll may come next
        table = table.choosing("rolled-here", str(table.game.rolls[0].step))
    return table if table.visit else table.doing(effects.tumble())


def set_terms(table: T, tap: Tap, move: PartyMove) -> T:
    """The dials show the terms, so there is no news of them."""
    return submit(table, tap, move) if move.made(table.game) != table.game else table


def on_put_away(table: T, tap: Tap) -> T:
    return table.choosing("put-away", f"{table.chosen('put-away').rpartition(' ')[2]} {tap.value}").telling()


TAPS = {"put-away": on_put_away}
