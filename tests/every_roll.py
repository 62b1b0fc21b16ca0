"""Brute force for the rollers' tests: make a roll once for every way that its dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product

from pyice import Dice, ScriptedDice


class _Counting(Dice):
    def __init__(self):
        self.sides = []

    def below(self, count):
        self.sides.append(count)
        return 0


def tally(roll, read):
    """The chance of each value of `read(roll(dice))`. The roller itself says which dice it uses."""
    asked = _Counting()
    roll(asked)
    falls = product(*[range(1, sides + 1) for sides in asked.sides])
    seen = Counter(read(roll(ScriptedDice(faces))) for faces in falls)
    return {value: Fraction(count, seen.total()) for value, count in seen.items()}


def possible(odds):
    return {value: chance for value, chance in odds if chance}
