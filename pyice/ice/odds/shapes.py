"""The shapes that a hand can take. Which colours are drawn makes no difference to the odds."""

from math import comb
from typing import TypeAlias

from pyice.ice.odds.draw import ways_to_fill
from pyice.ice.odds.steps import Steps
from pyice.ice.options import TableOptions
from pyice.ice.sack import Sack

# The sizes of a hand's groups, largest first.
Shape: TypeAlias = tuple[int, ...]


def draw_shapes(sack: Sack, size: int) -> Steps[list[tuple[Shape, int, int]]]:
    """(Shape of the characteristic dice, Ice dice, ways) for everything that can be drawn."""
    size = min(size, sack.total)
    shapes: dict[Shape, int] = {(): 1}
    for _, count in sack.characteristics:
        choices = [comb(count, taken) for taken in range(min(count, size) + 1)]
        before = list(shapes.items())
        for shape, ways in before:
            for taken in range(1, min(count, size - sum(shape)) + 1):
                at = len([dice for dice in shape if dice > taken])
                grown = (*shape[:at], taken, *shape[at:])
                shapes[grown] = shapes.get(grown, 0) + ways * choices[taken]
        yield 12 * len(before)
    fillings = [ways_to_fill(sack, size - own) for own in range(size + 1)]
    return [(shape, ice, ways * more) for shape, ways in shapes.items() for ice, more in fillings[sum(shape)]]


def hand_shapes(sack: Sack, size: int, options: TableOptions) -> Steps[dict[Shape, int]]:
    """The ways to roll each shape, when everything is rolled and all Ice joins one largest group."""
    hands: dict[Shape, int] = {}
    draws = yield from draw_shapes(sack, size)
    for shape, ice, ways in draws:
        if shape:
            shape = (shape[0] + ice, *shape[1:])
        elif ice and options.lone_ice_speaks:
            shape = (ice,)
        hands[shape] = hands.get(shape, 0) + ways
    yield 4 * len(draws)
    return hands
