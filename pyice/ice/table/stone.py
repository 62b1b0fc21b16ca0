"""Seeing stone coming, so that a player can be warned before the step that brings it."""

from pyice.dice import SeededDice
from pyice.ice.flow import ISLANDIZING_FACE, use_ice
from pyice.ice.table.actions import Action
from pyice.ice.table.conflict_moves import facing_stone
from pyice.ice.table.game import Game, turned_to_stone
from pyice.ice.table.play import apply

_CHANGING_SACKS = ("options", "edit", "give-ice", "discard-ice", "use-ice")


def stone_ahead(game: Game, action: Action) -> tuple[list[str], bool]:
    """The names of those whom an action may turn to stone, and whether it surely will. It throws no dice."""
    if action["do"] == "roll":
        return [member.name for member in facing_stone(game)], True
    if action["do"] not in _CHANGING_SACKS:
        return [], True
    certain = action["do"] != "use-ice" or "faces" in action
    if not certain:
        shards = len(use_ice(game.member(action["who"]).sack, action["shards"], SeededDice(0)).faces)
        action = {**action, "faces": [[ISLANDIZING_FACE] * shards]}
    return [member.name for member in turned_to_stone(game, apply(game, action))], certain
