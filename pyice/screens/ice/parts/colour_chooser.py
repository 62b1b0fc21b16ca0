"""Choosing each characteristic's colour, to match real dice. `key` tells apart several in one widget."""

from functools import lru_cache

from pyice.checks import whole
from pyice.ice.colours import COLOUR_NAMES, Colours, all_colours, clean_colours
from pyice.ice.sack import Sack
from pyice.screens.ice.parts.dice import look
from pyice.text import capital
from pyice.widgets.controls import disclosure, hint, select
from pyice.widgets.dice import die
from pyice.widgets.html import Html, h, join
from pyice.widgets.widget import Tap

# Its value is "key:row", and its text the colour, or "" for any.
COLOUR_ACTION = "sack-colour"
_CHOICES = [("", "Any colour"), *[(colour, capital(colour)) for colour in COLOUR_NAMES]]


def colour_chooser(sack: Sack, colours: Colours, key: int = 0) -> Html | None:
    """A fold with a menu for each characteristic, if there are any."""
    return _chooser(sack.words, colours, key) if sack.words else None


# Most taps beside it change only a count.
@lru_cache(maxsize=4)
def _chooser(words: tuple[str, ...], colours: Colours, key: int) -> Html:
    legend, chosen, rows = all_colours(words, colours), dict(colours), []
    for at, word in enumerate(words):
        label = join(die(look(word, legend)), " ", word, h("span.unseen", ": colour"))
        sends = {"data_action": COLOUR_ACTION, "data_value": f"{key}:{at}"}
        rows.append(select(label, "colour", _CHOICES, chosen.get(word, ""), **sends))
    advice = hint("To match your real dice. Colours change no rule.")
    return disclosure("Choose the colours", advice, h("div.colour-chooser.stack.tight", rows))


def choose_colour(sack: Sack, colours: Colours, tap: Tap) -> Colours:
    """Apply a `COLOUR_ACTION`. A word that had chosen this colour swaps, so that no two come to match."""
    word = sack.words[whole(tap.numbers[-1], "The row", 0, len(sack.words) - 1)]
    chosen = dict(clean_colours(colours, sack))
    former = chosen.pop(word, "")
    picked = clean_colours([(word, tap.text)] if tap.text else [], sack)
    wanted = dict(picked).get(word)
    others = [(other, former if colour == wanted else colour) for other, colour in chosen.items()]
    return clean_colours([*picked, *[pair for pair in others if pair[1]]], sack)


def colours_sentence(sack: Sack, colours: Colours) -> str:
    """For a screen reader. It tells them all, as one choice can change another word's colour."""
    return ", ".join([f"{word} is {colour}" for word, colour in all_colours(sack.words, colours)]) + "."
