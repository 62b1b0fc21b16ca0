"""Ice's rule widgets and the roller, through the host."""

from pyice.screens.ice import (
    draw,
    first_conflictee,
    mundane_use,
    place_ice,
    quick_conflict,
    roll_and_group,
    sack_builder,
    speaking_order,
)
from pyice.screens.ice.roller import widget as roller
from tests.parity.transcript import RELOAD, drive

CAST = 'Zoë: Ünruhe 9, 剑 9, ice 4\n"<img onerror=…> 😀": Wit 3, black 4\n李 (mook): Spear, Duty'


def run():
    yield from drive(quick_conflict, [("roll",)] * 12)
    yield from drive(draw, [("put-back", "0:0"), ("put-back", "0:1"), ("draw",), ("ready-made", "Pike")])
    yield from drive(roll_and_group, [("roll",), ("ready-made", "Odile"), ("roll",)])
    yield from drive(
        place_ice, [("place-ice", "Oath"), ("roll", "2"), ("place-ice", "Grief"), ("take-back",)]
    )
    yield from drive(mundane_use, [("roll",), ("shards", "1"), ("roll",)])
    yield from drive(first_conflictee, [("tie", str(at)) for at in range(5)] + [("turn-die", "0:1:1")])
    typing = [("type-hands", "", text) for text in ("Zoë: ÜBER 1, über 2\n李: 剑 1", "Zoë: Wit 9")]
    yield from drive(speaking_order, [("roll",), ("option", "rounds_follow_on", "on"), *typing])
    words = [("sack-add", "0", "", [["word", word]]) for word in ("Ärger", "ÄRGER", "two words")]
    yield from drive(
        sack_builder, [("ready-made", "Pike"), *words, ("sack-step", "0:1:-1"), ("blank",), RELOAD, ("undo",)]
    )
    yield from drive(sack_builder, [("name", "", name) for name in ("ZOË", "李 😀", "Straße", "")])
    colours = [("sack-colour", "0:1", "red"), ("sack-colour", "0:2", "grey"), ("sack-colour", "0:2", "red")]
    yield from drive(sack_builder, [*colours, ("sack-colour", "0:0", "black"), RELOAD, ("undo",)])
    picks = [("pick", "4:0", "Duty"), ("pick", "4:1")]
    steps = [
        ("draw",),
        ("put-back", "0:0"),
        ("put-back", "3:0"),
        *picks,
        ("roll",),
        ("place-all",),
        ("speak",),
    ]
    conflict = [*steps, ("finish",), ("go-on",)]
    seating = [("add-typed", "", "", [["text", CAST]]), ("edit", "2"), ("sack-colour", "2:1", "red")]
    yield from drive(roller, [*seating, *conflict * 3])
    undoing = [("draw",), ("roll",), ("undo",), RELOAD, ("roll",), ("start-over",), RELOAD, ("undo",)]
    yield from drive(roller, undoing)
