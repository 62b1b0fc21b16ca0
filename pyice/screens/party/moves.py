"""Taking a move from the page, or asking the GM's device for it. And undo and redo."""

from dataclasses import replace
from typing import Any, TypeVar

from pyice.dice import sides_thrown
from pyice.play.authority import take_now
from pyice.play.log import Entry
from pyice.play.party_dice import RollingMove
from pyice.play.party_moves import PartyMove
from pyice.screens.party.state import Table
from pyice.store.log_file import check_room
from pyice.widgets import effects
from pyice.widgets.on_demand import load_module
from pyice.widgets.typed_faces import FACES, dice_for
from pyice.widgets.widget import Tap

T = TypeVar("T", bound=Table)
_NEWS_LENGTH = 300


def news_of(entry: Entry[Any]) -> tuple[str, ...]:
    """What a move did. Long words are whole only in the log."""
    lines = [f"{text} {words}".rstrip(" ") for text, words in entry.move.tell(entry.before, entry.after)]
    return tuple([one if len(one) <= _NEWS_LENGTH else one[:_NEWS_LENGTH] + "…" for one in lines])


def take(table: T, move: PartyMove, then: str = "", key: str = "") -> T:
    """Take a move, and go on to the screen `then`, about whoever has that `key`."""
    if table.is_visiting:
        asked: T = load_module(table.guest_part).asked(table, move)
        return asked.choosing("tab", then) if then else asked
    after = take_now(table.open, move, table.dice)
    check_room(table.log_format, table.game_id, after)
    news = news_of(Entry(table.game, after.at(after.done - 1).move, after.game))
    table = table.showing(then, key) if then else table
    table = replace(table, campaign=after, problem="", question=None)
    return table.telling(*(news or [f"Done: {move.called}."]))


def roll(table: T, move: RollingMove, tap: Tap) -> T:
    """The same for a roll, with any faces that the GM has typed."""
    table, terms = table.without("put-away"), move.terms(table.party)
    dice = dice_for(tap.field(FACES), table.dice, terms.roll)
    if dice is not table.dice:
        move = replace(
            move, faces=tuple([dice.roll(sides) for sides in sides_thrown(terms.roll)]), typed=True
        )
    return take(table, move) if table.is_visiting else take(table, move).doing(effects.tumble())


def on_put_away(table: T, tap: Tap) -> T:
    return table.choosing("put-away", tap.value).telling()


def on_undo(table: T, tap: Tap) -> T:
    table, campaign = table.without("put-away"), table.open.undo()
    move = campaign.at(campaign.done).move
    is_held = isinstance(move, RollingMove) and bool(move.faces) and not move.typed
    held = " The same dice will come up again." if is_held else ""
    return replace(table, campaign=campaign, question=None).telling(f"Undone: {move.called}.{held}")


def on_redo(table: T, tap: Tap) -> T:
    campaign = table.open.redo()
    called = campaign.at(campaign.done - 1).move.called
    return replace(table, campaign=campaign, question=None).telling(f"Redone: {called}.")
