"""Seeded dice, whole conflicts under every table option, and the errors for wrong arguments."""

from pyice.dice import SeededDice
from pyice.errors import PyiceError
from pyice.ice.cast import Character, Mook
from pyice.ice.conflict import Conflict
from pyice.ice.groups import Group, Hand
from pyice.ice.habits import HABITS, play_out
from pyice.ice.notation.write import format_group, format_hands, format_sack
from pyice.ice.options import TableOptions
from pyice.ice.ready_made import READY_MADE, READY_MADE_MOOKS
from pyice.ice.sack import Sack

MISTAKES = (
    lambda: SeededDice("7"),
    lambda: SeededDice(1).roll(True),
    lambda: Sack.of({"Wit": 2.5}),
    lambda: Sack.of({"Wit": 10**50}),
    lambda: Sack.of(None),
    lambda: Mook("Guard", "Spear"),
    lambda: Character("Ada", ["Wit"]),
    lambda: Hand("Ada", [Group("Wit", [1]), Group("WIT", [2])]),
    lambda: Conflict.start(READY_MADE).draw(7),
    lambda: TableOptions(ice_is_spent=1),
)


def run():
    for seed in (0, -1, 2026, 2**70):
        dice = SeededDice(seed)
        yield [dice.roll(sides) for sides in (6, 6, 20, 1000, 2**31 + 1)]
    cast = [READY_MADE[4], Character("Zoë", Sack.of([("Épée", 1)], 4, 2)), READY_MADE[0], READY_MADE_MOOKS[0]]
    for bits in range(16):
        options = TableOptions(*[bool(bits >> at & 1) for at in range(4)])
        seated = Conflict.start(cast, 3 + bits % 5, bits % 4, options)
        conflict = play_out(seated, SeededDice(bits), HABITS[bits % 3 % 2][0])
        yield format_hands(conflict.hands, conflict.initiator)
        yield conflict.order.reason
        yield "; ".join([f"{turn.speaker} {format_group(turn.group)}" for turn in conflict.order.statements])
        yield "; ".join([format_sack(sack) for sack in conflict.sacks_after if sack])
        yield conflict.turning_to_stone
    for mistake in MISTAKES:
        try:
            yield mistake()
        except PyiceError as error:
            yield str(error)
