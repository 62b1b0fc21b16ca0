"""The lesson down both of its branches, the talk, and drills of every topic and level."""

from pyice.ice.teaching.dealing import TOPICS
from pyice.screens.learn import drills, sharing, statement_drill
from pyice.screens.learn.lesson import widget as lesson
from pyice.screens.learn.talk import widget as talk
from tests.parity.transcript import RELOAD, drive
from tests.widgets.loader import Browser, Loader

STORED = (
    '{"format": "pyice-lesson", "version": 1, "step": "draw", "answers": {"meet": "done", "draw": "done"}}'
)
COMPOSING = ("own-words", "magic")
WORDS = " Я пою́  <b>Zoë</b>\n李 🎲 "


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
        ("own-words", [], "fits"),
        ("winner", [("odile", "beat nothing"), ("reeve", "never added")], "nobody"),
        ("black", [], "done"),
        ("ice", [("put-back", "Ice cannot be put back"), ("alone", "keep at least one")], "roll"),
        ("place-ice", [], iced),
        ("order-again", [(second, second + " has no")], first),
        ("magic", [], "fits"),
        ("price", [("free", "the same on any face"), ("spent", "still in your hem")], "black"),
        ("award", [], award),
    ]


def presses(key, answer):
    """The (action, value) of each button that gives the right answer."""
    if key == "place-ice":
        return [("place-ice", answer)]
    if key in COMPOSING:
        return [("check", key), ("compare", key)]
    die = [("put-back", "0:3" if answer == "Temper" else "0:4")] if key == "put-back" else []
    return [*die, ("answer", key + ":" + answer)]


def run():
    for saved, iced in (("Temper", "Herbs"), ("Prayer", "Mule")):
        actions = []
        for key, wrong, answer in route(saved, iced):
            actions += [("answer", key + ":" + value) for value, _ in wrong]
            if key in COMPOSING:
                actions += [("write", key, WORDS), ("tick", key + ":2", "on"), RELOAD]
            actions += [*presses(key, answer), ("next", key)]
        yield from drive(lesson, [*actions, ("back", "end"), ("reopen", "award"), RELOAD, ("undo",)])
    for text in (STORED, "{"):
        device = Browser()
        device.database.put("lesson", text)
        yield Loader(device, lesson.__name__).html

    yield from drive(talk, [*[("next",)] * 12, RELOAD, ("back",)])
    tab = Loader(Browser(2), statement_drill.__name__)
    for _ in range(3):
        key = tab.state.key
        yield tab.send("write", key, WORDS).send("check", key).send("tick", key + ":0", "on").html
        yield tab.send("compare", key).reload().html
        tab.send("next", key)

    for at in range(len(TOPICS)):
        for level in (1, 2, 3):
            tries = [("answer", value) for value in ("0", "1", "2", "3", "4", "5", "6", "scope", "allowed")]
            yield from drive(drills, [("topic", str(at)), ("level", str(level)), *tries, ("roll",)])
            tab = Loader(Browser(2), drills.__name__, sharing.__name__)
            link = tab.send("topic", at).send("level", level).link()
            yield link
            yield tab.send("roll").follow(link).html
