"""Ice's dice in a terminal's colours. Each die keeps its word, so the colour is only an aid."""

import re
from collections.abc import Iterable
from itertools import cycle

from rich.text import Text

from pyice.cli.reports import Painter
from pyice.codec.direction import MARK
from pyice.ice.kinds import BLACK, ICE, kind_name
from pyice.ice.notation.titles import ROLLED

_COLOURS = ("red", "green", "yellow", "blue", "magenta")
_SPECIAL = {ICE: "bright_cyan", BLACK: "bright_black"}


def dice_painter(words: Iterable[str]) -> Painter:
    """Gives each characteristic a colour, and shows rolled faces as blocks of it."""
    colours = dict(zip(dict.fromkeys(words), cycle(_COLOURS)))
    for kind, colour in _SPECIAL.items():
        colours[kind] = colours[kind_name(kind)] = colour

    def paint(line: Text, heading: str) -> None:
        if not heading:
            return
        start = line.plain.rfind(":") + 1
        for found in re.compile(rf"([^\s,;.{MARK}]+){MARK}?((?: [1-6]\b)*)").finditer(line.plain, start):
            if found[1] in colours:
                line.stylize(colours[found[1]], *found.span(1))
                if heading.lower() == ROLLED:
                    for at in range(found.start(2) + 1, found.end(), 2):
                        line.stylize(f"bold reverse {colours[found[1]]}", at, at + 1)

    return paint
