"""A game of Ice with its log: the rules that the log is given, and ways to begin."""

from typing import TypeAlias

from pyice.codec.schema import Either, layout_of
from pyice.ice.table import cast_moves, conflict_moves, flow_moves, notebook_moves, story_moves
from pyice.ice.table.chance import hold_undone_dice, owes_mark, release_dice, resolve_dice
from pyice.ice.table.fields import SHAPES
from pyice.ice.table.game import Game
from pyice.ice.table.views import view_for
from pyice.play.log import Log, Logged, Pages, new_log
from pyice.play.move import Move, Rules

Campaign: TypeAlias = Log[Game]
_MODULES = (cast_moves, conflict_moves, flow_moves, notebook_moves, story_moves)
_DEFINED = [value for module in _MODULES for value in module.__dict__.values()]
_MOVES = [value for value in _DEFINED if isinstance(value, type) and issubclass(value, Move) and value.verb]
MOVES = Either([(move.verb, layout_of(move, SHAPES)) for move in _MOVES], "do")
RULES = Rules(MOVES, resolve_dice, hold_undone_dice, release_dice, view_for)


def new_campaign(*moves: Move, store: Pages | None = None) -> Campaign:
    """A new game, after some first moves."""
    campaign = new_log(RULES, Game(), store)
    for move in moves:
        campaign = campaign.record(Logged(move))
    return campaign


def as_told(campaign: Campaign) -> Campaign:
    """The log for the chronicle, which has the mark of an undone reroll before the next move logs it."""
    owed = owes_mark(campaign.game, campaign.held)
    return campaign.record(Logged(conflict_moves.RerollUndone())) if owed else campaign
