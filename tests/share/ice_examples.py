"""Hypothesis strategies for Ice's values, with awkward names."""

from hypothesis import strategies as st

from pyice.dice import SeededDice
from pyice.errors import RuleError
from pyice.ice.cast import Character, Mook
from pyice.ice.conflict import Conflict
from pyice.ice.sack import Sack
from tests.ice.strategies import AWKWARD_NAMES, options

NAMES = sorted({*AWKWARD_NAMES, "Rolled", "**1.**"})
WORDS = ["Sword", "Wit", "Меч", "剣", "🔥", "Half-truth", "unseen"]

words = st.lists(st.sampled_from(WORDS), min_size=1, max_size=5, unique=True)


@st.composite
def sacks(draw):
    counts = [(word, draw(st.integers(0 if at else 1, 4))) for at, word in enumerate(draw(words))]
    return Sack.of(counts, draw(st.integers(0, 5)), draw(st.integers(0, 2)))


characters = st.builds(Character, st.sampled_from(NAMES), sacks(), st.text(max_size=40))


@st.composite
def histories(draw):
    """One conflict after each of its moves, from the seating to the last statement."""
    names = draw(st.lists(st.sampled_from(NAMES), min_size=1, max_size=4, unique=True))
    cast = [
        Character(name, draw(sacks())) if draw(st.integers(0, 3)) < 3 else Mook(name, tuple(draw(words)))
        for name in names
    ]
    dice = SeededDice(draw(st.integers(0, 10**6)))
    steps = [Conflict.start(cast, 1 + dice.below(9), dice.below(len(cast)), draw(options))]
    steps.append(steps[-1].draw(dice))
    for at, seat in enumerate(steps[-1].conflictees):
        try:
            steps.append(steps[-1].put_back(at, [die for die in range(len(seat.drawn)) if not dice.below(5)]))
        except RuleError:
            continue
    steps.append(steps[-1].roll(dice))
    while steps[-1].step != "done":
        now = steps[-1]
        if now.step == "speak":
            steps.append(now.speak(now.choices[dice.below(len(now.choices))].characteristic))
        else:
            hand = now.hands[now.placing]
            word = hand.groups[dice.below(len(hand.groups))].characteristic
            steps.append(now.place_ice(now.placing, word, dice.below(len(hand.loose_ice))))
    return steps


def forgeries(data):
    """Link data with one part, at any depth, replaced by something else."""
    yield from (0, 1, 2, 5, -1, 10**9, "", "ice", None, [], [0], [[]])
    for at, item in enumerate(data if isinstance(data, list) else ()):
        for forged in forgeries(item):
            yield [*data[:at], forged, *data[at + 1 :]]
