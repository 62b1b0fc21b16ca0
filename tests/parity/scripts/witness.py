"""Witnessed conflicts: their codes and dice, and one at the Table with the posts that it gives."""

from pyice.dice import SeededDice
from pyice.ice.cast import Character, Mook
from pyice.ice.conflict import Conflict
from pyice.ice.notation.write import format_hands
from pyice.ice.sack import Sack
from pyice.ice.witness import BOTH, DRAW, ROLL, SetUp, played_out
from pyice.screens.table import table, table_sharing
from tests.parity.transcript import step
from tests.widgets.loader import Browser, Loader

WORDS = ["Sword", "wit", "Grâce", "Меч", "李", "ｚ", "𐐀lore"]


def anyone(dice, name):
    words = [word for word in WORDS if dice.roll() > 3] or WORDS[:1]
    if dice.roll() == 1:
        return Mook(name, tuple(words))
    return Character(name, Sack.of([(word, dice.roll(3)) for word in words], dice.below(3)))


def conflicts():
    dice = SeededDice(7)
    for count in range(1000):
        one, numbers = anyone(dice, "Zoë"), [dice.roll(100) for _ in range(6)]
        twin = Character("Ann", one.sack) if isinstance(one, Character) and count % 5 == 0 else None
        conflict = Conflict.start([one, twin or anyone(dice, "Ann")])
        if count % 2:
            set_up = SetUp(BOTH, conflict, (), ("roll-everything", "put-back-singletons"))
            yield f"{set_up.code} {format_hands(played_out(set_up, numbers).hands)}"
        else:
            drawing = SetUp(DRAW, conflict)
            rolling = SetUp(ROLL, drawing.drawn(numbers))
            yield f"{drawing.code} {rolling.code} {rolling.faces([dice.roll(100) for _ in range(6)])}"


def opened(seed, fragment=""):
    return Loader(Browser(seed), table.__name__, table_sharing.__name__, fragment)


def posted(tab, value):
    offer = tab.offer(value)
    yield from offer["formats"][2][1]
    yield opened(5, offer["fragment"]).html


def run():
    yield from conflicts()
    tab = opened(4)
    for action in (("quick-start",), ("aid", "post", "on"), ("start-conflict",), ("ask-bot",)):
        yield from step(tab, *action)
    yield from step(tab, "witness", "draw", "", (("answer", "6d100 (12, 47, 3, 99, 58, 21) = 240"),))
    player = opened(5, tab.link("post"))
    player.send("play-as", player.state.reply.post.awaited[0].key).send("settle")
    thread = "\n".join(tab.offer("post")["formats"][1][1] + player.offer("reply")["formats"][3][1])
    for action in (("paste-link", "", "", (("link", thread),)), ("take-reply",), ("ask-bot",)):
        yield from step(tab, *action)
    yield from step(tab, "witness", "roll", "", (("answer", "5 5 80 61 100 33"),))
    while tab.state.game.conflict.placing is not None:
        conflict = tab.state.game.conflict
        tab.send("place-ice", conflict.hands[conflict.placing].groups[0].characteristic)
    assert tab.state.game.witness.roll
    yield from posted(tab, "post")
    yield from posted(tab.send("finish", "", "", (("outcome", "Ça gèle. " * 60),)), "outcome")
    yield from posted(tab.send("end-scene"), "scene")
