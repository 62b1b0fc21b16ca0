"""The one way in which a screen makes a move, whatever carries it. And asking first, Undo and Redo."""

from dataclasses import replace

from pyice.errors import AskFirst
from pyice.play.authority import take_now
from pyice.play.log import Entry, Log
from pyice.play.move import Move
from pyice.store.log_file import check_room
from pyice.widgets.shell.state import T
from pyice.widgets.widget import Tap


def submit(table: T, tap: Tap, move: Move, then: str = "", subject: str = "") -> T:
    """Make a move from this seat, and go on to the screen `then`. One that is taken here is `latest`."""
    if table.visit:
        table = table.visit.submit(table, tap, move)
        return table.showing(then, subject) if then else table
    before, after = table.game, take_now(table.open, move, tap.dice)
    latest = Entry(before, after.at(after.done - 1).move, after.game)
    return replace(moved_on(table, after, then, subject), latest=latest)


def moved_on(table: T, campaign: Log, then: str = "", subject: str = "") -> T:  # type: ignore[type-arg]
    """The table once its log has grown."""
    check_room(table.log_format, table.game_id, campaign)
    table = table.showing(then, subject) if then else table
    return replace(table, campaign=campaign, problem="", question=None, is_back=False)


def confirm(tap: Tap, question: str, yes: str) -> None:
    """Go no further until she has said yes, if there is a question. Her tap then comes again."""
    if question and question not in tap.confirmed:
        raise AskFirst(question, yes)


def on_undo(table: T, tap: Tap) -> T:
    campaign = table.open.undo()
    move = campaign.at(campaign.done).move
    if campaign.done and campaign.at(campaign.done - 1).move.is_unasked:
        campaign = campaign.undo()
    is_held = getattr(move, "typed", True) is False and bool(getattr(move, "faces", True))
    held = " The same dice will come up again." if is_held else ""
    return replace(table, campaign=campaign, question=None).telling(f"Undone: {move.called}.{held}")


def on_redo(table: T, tap: Tap) -> T:
    campaign = table.open.redo()
    if campaign.at(campaign.done - 1).move.is_unasked and campaign.done < campaign.length:
        campaign = campaign.redo()
    called = campaign.at(campaign.done - 1).move.called
    return replace(table, campaign=campaign, question=None).telling(f"Redone: {called}.")


TAPS = {"undo": on_undo, "redo": on_redo}
