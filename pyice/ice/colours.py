"""The colours of a character's dice. They are for the eye alone: the rules go by each die's word."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from pyice.checks import several, shown
from pyice.errors import RuleError
from pyice.ice.sack import Sack
from pyice.text import fold, listed, repeated, tidy

# Links and files hold these names, and the style sheet relies on their order.
_USUAL = ("red", "yellow", "green", "purple", "pink", "blue", "lime", "brown", "orange", "magenta")
COLOUR_NAMES = (*_USUAL, "white", "grey")

# (characteristic, colour) pairs.
Colours: TypeAlias = tuple[tuple[str, str], ...]


def clean_colour(text: str) -> str:
    """One of `COLOUR_NAMES`, from any letter case and either spelling of grey."""
    colour = fold(tidy(text)).replace("gray", "grey")
    if colour not in COLOUR_NAMES:
        raise RuleError(f"A characteristic’s dice can be {listed(COLOUR_NAMES, 'or')}, not {shown(text)}.")
    return colour


def clean_colours(chosen: Iterable[Sequence[str]], sack: Sack) -> Colours:
    """The choices in the sack's order and spelling, without any for a word that it no longer has."""
    found = []
    for pair in several(chosen, "characteristics with colours", (tuple, list)):
        if len(pair) != 2 or not isinstance(pair[0], str):
            raise RuleError("Each choice of colour is a characteristic and a colour.")
        word, colour = sack.find(pair[0]), clean_colour(pair[1])
        if word is not None and word not in sack.words:
            raise RuleError("Ice and black dice keep their own look, so neither can be given a colour.")
        if word is not None:
            found.append((word, colour))
    twice = repeated([word for word, _ in found])
    if twice:
        raise RuleError(f"{twice} is given a colour twice. Give it one.")
    return tuple(sorted(found, key=lambda pair: sack.words.index(pair[0])))


def all_colours(words: Sequence[str], chosen: Colours) -> Colours:
    """Every word's colour: the one chosen, or else its usual one, or a spare if that has been chosen."""
    given = dict(chosen)
    taken = list(given.values())
    usual = [(word, _USUAL[at % len(_USUAL)]) for at, word in enumerate(words) if word not in given]
    unchosen = [colour for colour in COLOUR_NAMES if colour not in taken]
    for word, colour in usual:
        if colour in unchosen or not unchosen:
            given[word] = colour
    for word, _ in usual:
        if word not in given:
            in_use = list(given.values())
            given[word] = sorted(unchosen, key=in_use.count)[0]
    return tuple([(word, given[word]) for word in words])
