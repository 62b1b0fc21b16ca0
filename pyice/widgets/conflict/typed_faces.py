"""Faces typed in from real dice, or from a forum's own dice."""

from pyice.errors import RuleError
from pyice.ice.conflict import Conflict
from pyice.ice.kinds import kind_name
from pyice.text import counted, fold, tidy
from pyice.widgets.controls import field, form, hint, primary, submit
from pyice.widgets.html import Html
from pyice.widgets.widget import Tap

TYPE_FACES = "Type faces from real dice"


def roll_button() -> Html:
    return primary("Roll", "roll", form="typed-faces")


def faces_form(conflict: Conflict, key: str) -> Html:
    """A field for each seat's kept dice. It sends "type-faces". A new `key` empties it."""
    fields = [
        field(f"{seat.name}: {', '.join(map(kind_name, seat.kept))}", f"faces-{at}", inputmode="numeric")
        for at, seat in enumerate(conflict.conflictees)
        if seat.kept
    ]
    parts = [hint("A face for each die, in order."), *fields, submit("Use these")]
    return form("type-faces", parts, value=key, class_="stack", id="typed-faces")


def read_faces(conflict: Conflict, tap: Tap) -> tuple[tuple[int, ...], ...]:
    """Each seat's faces from that form."""
    seats = enumerate(conflict.conflictees)
    return tuple([read_typed(tap.field(f"faces-{at}"), len(seat.kept), seat.name) for at, seat in seats])


def read_typed(text: str, count: int, owner: str) -> tuple[int, ...]:
    """Exactly `count` faces, written as "1 4 4", "1,4,4", "[1+4+4]" or "144"."""
    typed = [character for character in fold(tidy(text)) if character not in " ,;.+[]()"]
    for character in typed:
        if character not in "123456":
            raise RuleError(f"A die shows 1 to 6, and {owner} has “{character}”.")
    if len(typed) != count:
        raise RuleError(f"{owner} needs {counted(count, 'face')}, and has {len(typed)}.")
    return tuple([int(character) for character in typed])
