"""Actions: what can be done at the Table. Each is a JSON object, so the log is just a list of them."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from pyice.errors import LimitError, RuleError
from pyice.ice.kinds import BLACK, ICE
from pyice.ice.sack import Sack
from pyice.text import tidy

Action: TypeAlias = Mapping[str, Any]

PROSE_LENGTH = 4000

# The shape of each field: a type, [shape] for a list of any length, or a tuple for a list of just those.
_PAIRS = [(str, str)]
_SHAPES: dict[str, Any] = {
    "again": bool,
    "awards": _PAIRS,
    "cast": [str],
    "characteristic": str,
    "characteristics": [str],
    "die": int,
    "draws": [[str]],
    "faces": [[int]],
    "habit": str,
    "history": str,
    "ice": _PAIRS,
    "indexes": [int],
    "initiator": str,
    "name": str,
    "options": [str],
    "put_back": [[int]],
    "reason": str,
    "role": str,
    "sack": [(str, int)],
    "seat": int,
    "shards": int,
    "size": int,
    "text": str,
    "to": str,
    "typed": bool,
    "who": str,
}
_WORDS = {bool: "true or false", int: "a whole number", str: "text"}

# For each action: what a button calls it, the fields that it needs, and those that it may have.
ACTIONS: dict[str, tuple[str, tuple[str, ...], tuple[str, ...]]] = {
    "name": ("naming the game", ("name",), ()),
    "options": ("the table options", ("options",), ()),
    "join": ("adding a character", ("name", "role", "sack"), ("history",)),
    "mook": ("adding a mook", ("name", "characteristics"), ()),
    "edit": ("the edit", ("who",), ("name", "role", "sack", "history", "characteristics")),
    "seat": ("the change of seat", ("who", "seat"), ()),
    "leave": ("the removal", ("who",), ()),
    "orders": ("the standing orders", ("cast",), ("habit",)),
    "line-up": ("the line-up", ("cast",), ("initiator", "size")),
    "draw": ("the draw", ("draws",), ("put_back", "typed", "again")),
    "pick": ("the mook’s pick", ("who", "characteristics"), ()),
    "put-back": ("putting back", ("who", "indexes"), ()),
    "roll": ("the roll", ("faces",), ("ice", "typed", "again")),
    "reroll": ("the reroll", ("faces",), ("ice", "typed", "again")),
    "place-ice": ("placing Ice", ("who", "characteristic", "die"), ("ice",)),
    "lift-ice": ("picking Ice up", (), ()),
    "speak": ("the statement", ("characteristic",), ("text",)),
    "finish": ("ending the conflict", (), ("text",)),
    "call-off": ("calling the conflict off", (), ()),
    "award": ("the award", ("who", "characteristic", "reason"), ()),
    "gain-ice": ("gaining Ice", ("who", "shards"), ()),
    "give-ice": ("giving Ice", ("who", "to", "shards"), ()),
    "discard-ice": ("discarding Ice", ("who", "shards"), ()),
    "use-ice": ("the use of Ice", ("who", "shards", "faces"), ("typed", "again")),
    "last-words": ("the last words", ("who",), ("text",)),
    "note": ("the note", ("text",), ()),
    "end-scene": ("ending the scene", ("awards",), ()),
    "end-session": ("ending the game session", ("cast",), ()),
}


def check_action(action: object, lacking: tuple[str, ...] = ()) -> Action:
    """Return the action if it has the right fields, each of the right shape. It may lack those named."""
    if not isinstance(action, dict) or not isinstance(action.get("do"), str):
        raise RuleError("An action must be an object that says what to “do”.")
    verb = action["do"]
    if verb not in ACTIONS:
        raise RuleError(f"There is no action called “{verb[:60]}”.")
    _, needed, optional = ACTIONS[verb]
    for field in needed:
        if field not in action and field not in lacking:
            raise RuleError(f"“{verb}” needs “{field}”.")
    for field in sorted(action):
        if field != "do":
            if field not in needed and field not in optional:
                raise RuleError(f"“{verb}” takes no “{field[:60]}”.")
            if not _fits(action[field], _SHAPES[field]):
                raise RuleError(f"In “{verb}”, “{field}” must be {_described(_SHAPES[field])}.")
    return action


def _fits(value: object, shape: Any) -> bool:
    if isinstance(shape, list):
        return isinstance(value, list) and all(_fits(item, shape[0]) for item in value)
    if isinstance(shape, tuple):
        return isinstance(value, list) and len(value) == len(shape) and all(map(_fits, value, shape))
    return type(value) is shape


def _described(shape: Any) -> str:
    if isinstance(shape, list):
        return f"a list in which each item is {_described(shape[0])}"
    if isinstance(shape, tuple):
        return f"a pair of {_WORDS[shape[0]]} and {_WORDS[shape[1]]}"
    return _WORDS[shape]


def prose(text: str) -> str:
    """Tidy a history, a statement or a note. It keeps its line breaks."""
    if len(text) > PROSE_LENGTH:
        raise LimitError(f"That can be {PROSE_LENGTH} characters long at most, not {len(text)}.")
    return "\n".join([tidy(line) for line in text.split("\n")]).strip("\n")


def sack_field(sack: Sack) -> list[list[Any]]:
    """A sack as an action holds it: a pair for each kind, Ice and black last."""
    return [[kind, count] for kind, count in sack.counts]


def read_sack(pairs: list[list[Any]]) -> Sack:
    """The reverse of `sack_field`."""
    if [kind for kind, _ in pairs[-2:]] != [ICE, BLACK]:
        raise RuleError("A sack must end with its “ice” and its “black” dice.")
    return Sack.of([(word, count) for word, count in pairs[:-2]], pairs[-2][1], pairs[-1][1])
