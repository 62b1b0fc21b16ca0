"""The Table: a seeded wander through its screens, with reloads, and the files that it hands over."""

from pyice.codec.links import pack
from pyice.dice import SeededDice
from pyice.errors import PyiceError
from pyice.ice.cast import Character
from pyice.ice.sack import Sack
from pyice.share.ice.links import character_link
from pyice.widgets.table.table import WIDGET
from pyice.widgets.table.table_sharing import SHARING
from pyice.widgets.widget import Tap


class Tab:
    """Stored text is not compared, as the order of its keys differs. What comes back out of it is."""

    def __init__(self, storage, dice):
        self.state, self.storage, self.dice, self.file = WIDGET.start({}), storage, dice, ""

    def send(self, name, value="", text="", fields=()):
        queue, said = [Tap(name, value, text, fields)], []
        while queue:
            try:
                self.state = WIDGET.update(self.state, queue.pop(0), self.dice)
            except PyiceError as error:
                return str(error)
            said.append(self.state.say)
            for effect in self.state.outbox:
                queue += self.answer(effect.name, effect.arguments)
        return "|".join(said) + WIDGET.view(self.state).markup

    def answer(self, name, parts):
        if name == "store":
            for at in range(0, len(parts), 2):
                self.storage[parts[at]] = parts[at + 1]
        elif name == "download":
            self.file = parts[1]
        elif name in ("read", "read-after-paint", "list-keys"):
            keys = [key for key in sorted(self.storage) if self.storage[key]]
            keys = [
                key for key in keys if (key.startswith(parts[1]) if name == "list-keys" else key in parts[1:])
            ]
            return [Tap(parts[0], fields=tuple([(key, self.storage[key]) for key in keys]))]
        return [Tap(*parts)] if name == "later" else []


def next_tap(game):
    conflict = game.conflict
    if conflict is None:
        return ("draw",) if game.line_up else ("start-conflict",)
    if conflict.step == "place-ice":
        return ("place-ice", conflict.hands[conflict.placing].groups[-1].characteristic)
    if conflict.step == "speak":
        return ("speak", conflict.choices[-1].characteristic, "", (("words", "Ça gèle 🧊\n<b>"),))
    return ("roll",) if conflict.step == "put-back" else ("finish",)


def run():
    storage, dice = {}, SeededDice(4)
    tab = Tab(storage, dice)
    yield tab.send("arrive")
    yield tab.send("quick-start")
    zoe = Character("Zoë <i>", Sack.of([("李", 7), ("Grâce", 4)], 3), "Sonne les cloches 🔔")
    yield tab.send("arrive", text=character_link(zoe))
    yield tab.send("guest-here")
    yield tab.send("orders", "Isa", "put-back-singletons")
    for step in range(36):
        yield tab.send(*next_tap(tab.state.game))
        if step % 12 == 2:
            yield tab.send("undo")
            tab = Tab(storage, dice)
            yield tab.send("arrive")
            shared = SHARING.share(tab.state, "post") if tab.state.game.conflict else None
            yield shared and Tab({}, dice).send("arrive", text=pack(shared.kind, shared.data))
    for tap in (
        *[
            ("call-off",),
            ("show", "member:Zoë <i>"),
            ("choose", "odds=on"),
            ("shards", "1"),
            ("ice", "use-ice"),
        ],
        *[("edit", "Wren"), ("sack-step", "0:1:-1"), ("save-character",), ("close-session",)],
        *[
            ("choose", "die 0=Coin"),
            ("end-scene",),
            ("end-session",),
            ("show", "chronicle"),
            ("turn-to", "", "1"),
        ],
        *[("print",), ("show", "game"), ("export-chronicle",), ("games",), ("export",)],
    ):
        yield tab.send(*tap)
        yield tab.file
    yield tab.send("import", text=tab.file)
    yield tab.send("import", text=tab.file.replace('"roll"', '"role"'))
