"""Witnessed conflicts: their codes and dice."""

from pyice.dice import SeededDice
from pyice.ice.cast import Character, Mook
from pyice.ice.conflict import Conflict
from pyice.ice.notation.write import format_hands
from pyice.ice.sack import Sack
from pyice.ice.witness import BOTH, DRAW, ROLL, SetUp, played_out

WORDS = ["Sword", "wit", "Grâce", "Меч", "李", "ｚ", "𐐀lore"]


def anyone(dice, name):
    words = [word for word in WORDS if dice.roll() > 3] or WORDS[:1]
    if dice.roll() == 1:
        return Mook(name, tuple(words))
    return Character(name, Sack.of([(word, dice.roll(3)) for word in words], dice.below(3)))


def run():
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
