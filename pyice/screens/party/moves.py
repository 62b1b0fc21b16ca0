"""Making a party's move from the page, with news of what it did."""

from dataclasses import replace
from typing import Any, TypeVar

from pyice.dice import sides_thrown
from pyice.play.log import Entry
from pyice.play.party_dice import RollingMove
from pyice.play.party_moves import PartyMove
from pyice.screens.party.state import Table
from pyice.widgets import effects
from pyice.widgets.shell.moves import submit
from pyice.widgets.typed_faces import FACES, dice_for
from pyice.widgets.widget import Tap

T = TypeVar("T", bound=Table)
_NEWS_LENGTH = 300


def news_of(entry: Entry[Any]) -> tuple[str, ...]:
    """What a move did. Long words are whole only in the log."""
    lines = [f"{text} {words}".rstrip(" ") for text, words in entry.move.tell(entry.before, entry.after)]
    return tuple([one if len(one) <= _NEWS_LENGTH else one[:_NEWS_LENGTH] + "…" for one in lines])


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
    return take(table, tap, move) if table.visit else take(table, tap, move).doing(effects.tumble())


def on_put_away(table: T, tap: Tap) -> T:
    return table.choosing("put-away", tap.value).telling()


TAPS = {"put-away": on_put_away}
