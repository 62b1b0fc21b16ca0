"""Both party pages: a scene with undo, a reload and an edit, then its post, its link and its file."""

from pyice.screens.icon.party import widget as icon
from pyice.screens.nsr.party import widget as nsr
from pyice.screens.party import sharing
from tests.parity.transcript import RELOAD, step
from tests.widgets.loader import Browser, Loader

NAME = "Zoë <b> 李 🧊"
ENEMY = (("name", NAME), ("threat", "enemy"), ("rank", "major"))
FOE = (("name", NAME), ("hp", "30"), ("defense", "8"), ("armor", "1"), ("fray", "2"), ("die", "8"))
NSR = [
    *[("calculated",), ("status", "advantage"), ("roll", "a:7"), ("undo",), RELOAD, ("roll", "a:2")],
    *[
        ("roll", ":3", "", (("faces", "6 1 5"),)),
        ("stress-of", "b:1"),
        ("show", "tokens"),
        ("pay-stress", "c"),
    ],
    *[("write-enemy", "", "", ENEMY), ("haven-turn", "1"), ("show", "editor:b"), ("name", "", NAME)],
]
ICON = [
    *[("aid", "", "", (("who", "b"), ("ally", "a"))), ("roll", "a:3", "", (("faces", "4 1 2"),))],
    *[("tick-roll", "0"), ("strain-roll",), ("set-up", "", "a:a boon"), ("roll", "c:0"), ("undo",), RELOAD],
    *[
        ("push",),
        ("roll", "c:0"),
        ("rest", "camp"),
        ("show", "fight"),
        ("add-foe", "", "", FOE),
        ("next-turn",),
    ],
    *[
        ("next-turn",),
        ("attack", "b"),
        ("deal-damage", "heavy"),
        ("show", "editor:b"),
        ("write", "name", NAME),
    ],
]
AFTERWARDS = [
    *[RELOAD, ("save-edits",), ("show", "notes"), ("write-note", "", "", (("text", NAME * 30),))],
    *[("show", "log"), ("say", "", "", (("text", NAME),))],
]


def run():
    for module, taps in ((nsr, NSR), (icon, ICON)):
        tab = Loader(Browser(), module.__name__, sharing.__name__)
        for action in [("quick-start",), *taps, *AFTERWARDS]:
            yield from step(tab, *action)
        assert tab.state.game.players[1].name == NAME
        offer = tab.offer("log")
        yield from offer["formats"][0][1]
        yield Loader(Browser(2), module.__name__, sharing.__name__, offer["fragment"]).html
        text = tab.send("export").downloads[-1][1]
        yield text
        yield Loader(Browser(3), module.__name__).send("import", "", text).html
