"""Taking the referee's moves from the page: with a warning before stone, and with undo and redo."""

from dataclasses import replace

from pyice.ice.sack import creation_faults
from pyice.ice.table.campaign import Campaign
from pyice.ice.table.cast_moves import Join, making_way
from pyice.ice.table.chronicle import for_players, tell
from pyice.ice.table.conflict_moves import RerollUndone
from pyice.ice.table.game import turned_to_stone
from pyice.ice.table.stone import stone_warning
from pyice.play.authority import take_now
from pyice.play.log import Entry
from pyice.play.move import Move
from pyice.screens.table.private import is_private
from pyice.screens.table.state import Table
from pyice.store.log_file import check_room
from pyice.widgets import effects
from pyice.widgets.shell.state import Question
from pyice.widgets.widget import Effect, Tap

# The screen shows what these did, so they are only spoken.
_SHOWN = (
    *("line-up", "draw", "pick", "put-back", "roll", "place-ice", "lift-ice", "speak"),
    *("seat", "options", "orders", "mook", "note", "aids", "scene", "reword"),
    *("write-entry", "raise-entry", "close-thread", "conceal"),
)
_NEWS = {
    "reroll": "Rolled again. The chronicle marks it as a reroll.",
    "finish": "The conflict is over, and its dice are spent.",
}


def take(table: Table, move: Move, then: str = "") -> Table:
    """Take a move, and go on to the screen `then`. One that leads to stone asks first."""
    warning = stone_warning(_ready_for(table, move).game, move)
    if warning:
        asked = replace(table, question=Question(warning, "Go ahead", move), say=warning)
        return asked.doing(Effect("keep-typing"))
    return _taken(table, move, then)


def moved_on(table: Table, campaign: Campaign, then: str = "") -> Table:
    """The Table once its log has grown."""
    check_room(table.log_format, table.game_id, campaign)
    table = replace(table, draft=()).showing(then) if then else table
    return replace(table, campaign=campaign, problem="", question=None, is_back=False)


def unusual_sack(join: Join) -> str:
    """A remark on a player's character whose sack is no starting one."""
    is_unusual = join.role == "player" and creation_faults(join.sack)
    sack = join.sack
    dice = f"{sack.characteristic_dice} characteristic dice, {sack.ice} Ice and {sack.black} black"
    return f"That is {dice}, where a new character has 20, 1 and 1." if is_unusual else ""


def _ready_for(table: Table, move: Move) -> Campaign:
    campaign = table.open
    for first in making_way(table.game, move):
        campaign = take_now(campaign, first, table.dice)
    return campaign


def _taken(table: Table, move: Move, then: str) -> Table:
    before = _ready_for(table, move)
    after = take_now(before, move, table.dice)
    latest = Entry(before.game, after.at(after.done - 1).move, after.game)
    is_stone = any(not member.offstage for member in turned_to_stone(table.game, after.game))
    table = moved_on(table, after, "play" if is_stone else then)
    # The players hear a shared screen too.
    lines = tell(latest) if is_private(table) else for_players(tell(latest))
    said = [line.text for line in lines if not line.text.endswith(":")]
    said = said or ([] if move.verb in _SHOWN else [f"Done: {move.called}."])
    said += filter(None, [unusual_sack(move)] if isinstance(move, Join) else [])
    news = [_NEWS[move.verb]] if move.verb in _NEWS else [] if move.verb in _SHOWN else said
    if getattr(move, "faces", None) == ():
        table = table.doing(effects.tumble())
    return replace(table, news=() if is_stone else tuple(news), latest=latest, say=" ".join(said))


def on_yes(table: Table, tap: Tap) -> Table:
    return _taken(table, table.question.move, "play") if table.question and table.question.move else table


def on_undo(table: Table, tap: Tap) -> Table:
    campaign = table.open.undo()
    move = campaign.at(campaign.done).move
    if campaign.done and isinstance(campaign.at(campaign.done - 1).move, RerollUndone):
        campaign = campaign.undo()  # it was logged along with that move
    held = " The same dice will come up again." if getattr(move, "typed", True) is False else ""
    return replace(table, campaign=campaign).showing(table.tab).telling(f"Undone: {move.called}.{held}")


def on_redo(table: Table, tap: Tap) -> Table:
    campaign = table.open.redo()
    if isinstance(campaign.at(campaign.done - 1).move, RerollUndone) and campaign.done < campaign.length:
        campaign = campaign.redo()
    move = campaign.at(campaign.done - 1).move
    return replace(table, campaign=campaign).showing(table.tab).telling(f"Redone: {move.called}.")


def on_width(table: Table, tap: Tap) -> Table:
    return replace(table, is_wide=bool(tap.value))
