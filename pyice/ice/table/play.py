"""The Table's one rule of motion: a game and an action give the next game."""

from collections.abc import Callable

from pyice.ice.table import cast_moves, conflict_moves, flow_moves
from pyice.ice.table.actions import Action, check_action
from pyice.ice.table.game import Game

_MOVES: dict[str, Callable[[Game, Action], Game]] = {
    "name": cast_moves.name,
    "options": cast_moves.options,
    "join": cast_moves.join,
    "mook": cast_moves.mook,
    "edit": cast_moves.edit,
    "seat": cast_moves.seat,
    "leave": cast_moves.leave,
    "orders": cast_moves.orders,
    "line-up": conflict_moves.line_up,
    "draw": conflict_moves.draw,
    "pick": conflict_moves.pick,
    "put-back": conflict_moves.put_back,
    "roll": conflict_moves.roll,
    "reroll": conflict_moves.reroll,
    "place-ice": conflict_moves.place_ice,
    "lift-ice": conflict_moves.lift_ice,
    "speak": conflict_moves.speak,
    "finish": conflict_moves.finish,
    "call-off": conflict_moves.call_off,
    "award": flow_moves.award,
    "gain-ice": flow_moves.gain_ice,
    "give-ice": flow_moves.give_ice,
    "discard-ice": flow_moves.discard_ice,
    "use-ice": flow_moves.use_ice,
    "last-words": flow_moves.last_words,
    "note": flow_moves.note,
    "end-scene": flow_moves.end_scene,
    "end-session": flow_moves.end_session,
}


def apply(game: Game, action: Action) -> Game:
    """Take one action from a log. There is no chance in it: the action holds its own dice."""
    return _MOVES[check_action(action)["do"]](game, action)
