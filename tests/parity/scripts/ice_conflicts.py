"""Whole conflicts from seeds, under every table option."""

from pyice.dice import SeededDice
from pyice.ice.cast import Character
from pyice.ice.conflict import Conflict
from pyice.ice.habits import HABITS, play_out
from pyice.ice.options import TableOptions
from pyice.ice.ready_made import READY_MADE, READY_MADE_MOOKS
from pyice.ice.sack import Sack


def run():
    yield [SeededDice(seed).bits() for seed in (0, 1, -1, 2**31, 2**70 + 5)]
    cast = [*READY_MADE[:3], Character("Ash", Sack.of([("Wit", 2)], 4, 3)), READY_MADE_MOOKS[0]]
    for seed in range(48):
        options = TableOptions(*[bool(seed >> bit & 1) for bit in range(4)])
        conflict = Conflict.start(cast, 2 + seed % 6, seed % len(cast), options)
        conflict = play_out(conflict, SeededDice(seed), HABITS[seed % 2][0])
        yield conflict.order, conflict.order.reason, conflict.sacks_after, conflict.turning_to_stone
