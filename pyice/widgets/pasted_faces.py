"""The reader of typed and pasted faces. Most readers let the page roll, so it is fetched when wanted."""

from collections.abc import Callable

from pyice.codec.bot_text import read_roll
from pyice.dice import Dice, sides_thrown

ON_DEMAND = True


def faces_for(text: str, roll: Callable[[Dice], object]) -> tuple[int, ...]:
    return read_roll(text, sides_thrown(roll))
