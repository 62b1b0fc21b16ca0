"""The one place where a tap in a conflict becomes a move."""

from pyice.errors import RuleError
from pyice.ice.table.conflict_moves import (
    CallOff,
    Draw,
    Finish,
    LiftIce,
    Pick,
    PlaceIce,
    PutBack,
    Reroll,
    Roll,
    Speak,
)
from pyice.ice.table.conflicts import groups_for_ice
from pyice.ice.table.game import Game
from pyice.play.move import Move
from pyice.screens.ice.board.typed_faces import read_faces
from pyice.screens.ice.parts.put_back import picked, tapped_die, toggled
from pyice.values import entry
from pyice.widgets.widget import Tap, read_number

_PLAIN = {move.verb: move for move in (Draw(), Reroll(), LiftIce(), CallOff())}
CONFLICT_TAPS = (
    "put-back",
    "declare-ice",
    "pick",
    "roll",
    "type-faces",
    "place-ice",
    "speak",
    "finish",
    *_PLAIN,
)


def move_for(game: Game, tap: Tap) -> Move:
    """The move that one of `CONFLICT_TAPS` asks for, in this view of the game."""
    if tap.name in _PLAIN:
        return _PLAIN[tap.name]
    conflict, typed = game.under_way(), "".join([text for _, text in tap.fields])
    if tap.name in ("roll", "type-faces"):
        # Roll belongs to the form of typed faces, so that it never passes over them.
        return Roll(read_faces(conflict, tap) if typed.strip(" ") or tap.name != "roll" else ())
    if tap.name == "speak":
        return Speak(tap.value, typed)
    if tap.name == "finish":
        return Finish(typed)
    if tap.name == "place-ice":
        if conflict.placing is None:
            raise RuleError("No Ice is waiting to be placed.")
        return PlaceIce(conflict.conflictees[conflict.placing].name, tap.value, 0)
    if tap.name == "declare-ice":
        place, _, word = tap.value.partition(":")
        one = entry(conflict.conflictees, read_number(place, "The seat"))
        return PutBack(one.name, one.put_back, word)
    if tap.name not in ("put-back", "pick"):
        raise tap.unknown()
    seat, index = tapped_die(conflict, tap)
    one = conflict.conflictees[seat]
    if tap.name == "put-back":
        back, word = toggled(one, index), dict(game.declared).get(one.name, "")
        return PutBack(
            one.name, back, word if word and word in groups_for_ice(one.with_put_back(back)) else ""
        )
    return Pick(one.name, picked(one, index, tap.text))
