"""The kinds of die. A kind is a characteristic's word, or one of `ICE` and `BLACK`."""

import unicodedata

from pyice.errors import RuleError
from pyice.text import clean_name, fold, is_letter

ICE = "ice"
BLACK = "black"

_RESERVED = {"ice": ICE, "clear": ICE, "black": BLACK, "islandization": BLACK, "islandisation": BLACK}
# Hyphens, apostrophes, and the joiners that Persian and Indic scripts write inside a word.
_JOINERS = "-'’\u2010\u2011\u200c\u200d"


def reserved_kind(word: str) -> str | None:
    """`ICE` or `BLACK` if the word is a name for one of them."""
    return _RESERVED.get(fold(word))


def kind_name(kind: str) -> str:
    """A kind as it is written on a label."""
    return "Ice" if kind == ICE else "Black" if kind == BLACK else kind


def clean_characteristic(text: str) -> str:
    """Tidy a characteristic, and refuse anything that is not a single word."""
    word = clean_name(text, "characteristic")
    if " " in word:
        raise RuleError(f"A characteristic is a single word: try “{word.replace(' ', '-')}”.")
    if reserved_kind(word):
        raise RuleError(f"“{word}” is the name of a special die, so it cannot be a characteristic.")
    if fold(word) == "nothing":
        raise RuleError(f"“{word}” stands for an empty hand, so it cannot be a characteristic.")
    for character in word:
        if not (is_letter(character) or character in _JOINERS or _is_symbol(character)):
            raise RuleError(f"A characteristic is a word of letters and hyphens: “{word}” has “{character}”.")
    if word[0] in _JOINERS or word[-1] in _JOINERS:
        raise RuleError(f"A characteristic starts and ends with a letter, and “{word}” does not.")
    return word


def _is_symbol(character: str) -> bool:
    """Emoji and their skin tones count as letters."""
    return character > "\u25ff" and unicodedata.category(character) in ("So", "Sk")
