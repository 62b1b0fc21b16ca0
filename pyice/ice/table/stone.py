"""Seeing stone coming, so that a player can be warned before the step that brings it."""

from dataclasses import replace

from pyice.dice import SeededDice
from pyice.ice.flow import ISLANDIZING_FACE, use_ice
from pyice.ice.table.conflict_moves import Roll
from pyice.ice.table.conflicts import facing_stone
from pyice.ice.table.flow_moves import UseIce
from pyice.ice.table.game import Game, turned_to_stone
from pyice.play.move import Move
from pyice.text import listed

_CHANGING_SACKS = ("options", "edit", "give-ice", "discard-ice", "use-ice")


def stone_warning(game: Game, move: Move) -> str:
    """Whom a move may turn to stone, in words. Empty for nobody. It throws no dice."""
    if isinstance(move, Roll):
        who = listed([member.name for member in facing_stone(game)])
        return who and f"Rolling these dice turns {who} to stone when the conflict ends."
    if move.verb not in _CHANGING_SACKS:
        return ""
    opening = "This turns"
    if isinstance(move, UseIce) and not move.faces:
        use_ice(game.member(move.who).sack, move.shards, SeededDice(0))  # refuses shards that she lacks
        move, opening = replace(move, faces=((ISLANDIZING_FACE,) * move.shards,)), "A six would turn"
    # The table options are changed in front of everyone.
    turned = turned_to_stone(game, move.apply(game))
    who = listed([member.name for member in turned if not (member.offstage and move.verb == "options")])
    return who and f"{opening} {who} to stone."
