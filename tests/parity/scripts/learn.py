"""The lesson down both of its branches, and drills of every topic and level."""

from pyice.codec.links import pack, unpack
from pyice.dice import SeededDice
from pyice.ice.teaching.dealing import TOPICS, deal
from pyice.widgets.learn import drills, drills_sharing
from pyice.widgets.learn.lesson import widget as lesson
from tests.parity.driving import drive

STORED = (
    '{"format": "pyice-lesson", "version": 1, "step": "draw", "answers": {"meet": "done", "draw": "done"}}'
)


def route(saved="Prayer", iced="Mule", award="Mercy"):
    """Each step as (key, its wrong answers with words of the reason for each, the right answer)."""
    lone = "Temper" if saved == "Prayer" else "Prayer"
    first, second = ("Odile", "Hesper") if iced == "Mule" else ("Hesper", "Odile")
    return [
        ("meet", [], "done"),
        ("draw", [], "done"),
        ("put-back", [("", "spends all five")], saved),
        ("group", [("4", "the number of dice"), ("1", "Every colour speaks")], "2"),
        ("order", [("Mercy", "makes it a 6-group"), ("Hunger", "lowest number speaks first")], lone),
        ("scope", [("broad", "Too broad"), ("astray", "Where is the " + lone)], "fits"),
        (
            "answer-back",
            [("undoing", "the boy has fallen"), ("broad", "It takes 4 dice"), ("several", "does 3 things")],
            "fits",
        ),
        ("winner", [("odile", "beat nothing"), ("reeve", "never added")], "nobody"),
        ("black", [], "done"),
        ("ice", [("put-back", "Ice cannot be put back"), ("alone", "keep at least one")], "roll"),
        ("place-ice", [], iced),
        ("order-again", [(second, second + " has no")], first),
        (
            "magic",
            [("plain", "must have magic"), ("astray", "Where is the " + iced), ("broad", "Too broad")],
            "fits",
        ),
        ("price", [("free", "the same on any face"), ("spent", "still in your hem")], "black"),
        ("award", [], award),
    ]


def presses(key, answer):
    """The (action, value) of each button that gives the right answer."""
    if key == "place-ice":
        return [("place-ice", answer)]
    die = [("put-back", "0:3" if answer == "Temper" else "0:4")] if key == "put-back" else []
    return [*die, ("answer", key + ":" + answer)]


def run():
    for saved, iced in (("Temper", "Herbs"), ("Prayer", "Mule")):
        actions = [("arrive",)]
        for key, wrong, answer in route(saved, iced):
            actions += [("answer", key + ":" + value) for value, _ in wrong]
            actions += [*presses(key, answer), ("next", key)]
        yield from drive(lesson, [*actions, ("back", "end"), ("reopen", "award")])
    yield from drive(lesson, [("resume", "", "", [[lesson.STORAGE_KEY, text]]) for text in (STORED, "{")])

    dice = SeededDice(2)
    for at, topic in enumerate(TOPICS):
        for level in (1, 2, 3):
            tries = [("answer", value) for value in ("0", "1", "2", "3", "4", "5", "6", "scope", "allowed")]
            yield from drive(drills, [("topic", str(at)), ("level", str(level)), *tries, ("roll",)])
            state = drills.Practice(topic, level, deal(topic, level, dice))
            link = pack("drills", drills_sharing.share(state, "").data)
            yield link
            yield drills.view(drills_sharing.open_link(state, unpack(link))).markup
