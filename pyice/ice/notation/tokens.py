"""The words and numbers in a list of dice, without the punctuation that people put round them."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pyice import limits
from pyice.checks import shown
from pyice.codec.plain_forms import plain_form, without_tags
from pyice.ice.kinds import DIE_FACES, JOINERS, starts_word
from pyice.text import fold

Kind: TypeAlias = Literal["word", "number", "fault"]

_SEPARATORS = ",;+&|/.•·、。،؛"
_DASHES = "-\u2010\u2011‒–—−"
_DECORATION = " *_~`\\\"'‘’‚“”„«»‹›「」\u200c\u200d"
_KEYCAP = "\ufe0f\u20e3"
_MOST_DIGITS = 9
# Room for the largest sack there can be. Reading on through a pasted essay would only freeze a phone.
_LONGEST_LIST = limits.CHARACTERISTICS * (limits.NAME_LENGTH + 20)


@dataclass(frozen=True)
class Token:
    """A word, a number in ASCII digits, or a fault, whose text says what could not be read."""

    kind: Kind
    text: str


# What stands between two commas.
Item: TypeAlias = list[Token]


def items_of(text: str) -> list[Item]:
    """Split a list at its commas and the like. Nothing is refused here, so any line can be looked at."""
    characters = [*[plain_form(character) for character in without_tags(text[:_LONGEST_LIST])], " "]
    items: list[Item] = [[]]
    at = depth = number_depth = 0
    while at < len(characters) - 1:
        character, item, end = characters[at], items[-1], at + 1
        last = item[-1].kind if item else None
        if starts_word(character):
            while starts_word(characters[end]) or characters[end] in JOINERS:
                end += 1
            while characters[end - 1] in JOINERS:
                end -= 1
            word = "".join(characters[at:end])
            if fold(word) == "and":
                items.append([])
            else:
                item.append(Token("word", word))
        elif _is_digit(character):
            while _is_digit(characters[end]) or (characters[end] == "." and _is_digit(characters[end + 1])):
                end += 1
            item.append(_number("".join(characters[at:end])))
            if last == "number" and depth != number_depth:
                item.append(Token("fault", "Only some of these numbers are in brackets. Are they all dice?"))
            number_depth = depth
            while characters[end] in _KEYCAP:
                end += 1
        elif character in DIE_FACES:
            item.append(Token("number", str(ord(character) - ord(DIE_FACES[0]) + 1)))
            end += characters[end] in _KEYCAP
        elif character in "([{)]}":
            depth += 1 if character in "([{" else -1
        elif _is_digit(characters[end]) and _changes_number(characters[at - 1], character):
            item.append(Token("fault", f"Dice come in whole numbers, with no “{character}” in front."))
        elif character in _SEPARATORS:
            items.append([])
        elif character in _DASHES and last == "number":
            if _is_digit("".join(characters[end : end + 2]).strip(" ")[:1]):
                item.append(Token("fault", "Put a space between numbers, not a dash."))
        elif character == "×" or (character == "*" and last and _is_digit(characters[end])):
            item.append(Token("word", "x"))
        elif not (character in _DECORATION + _DASHES or (character in ":=" and last == "word")):
            item.append(Token("fault", f"“{character}” is out of place in a list of dice."))
        at = end
    if len(text) > _LONGEST_LIST:
        items.append([Token("fault", "This line is too long to be a list of dice.")])
    return [item for item in items if item]


def looks_like_dice(text: str) -> bool:
    """Whether text begins as a list of dice does, rather than as a sentence. It may still have faults."""
    items = items_of(text)
    if not items:
        return False
    kinds = [token.kind for at, token in enumerate(items[0][:3]) if not at or fold(token.text) != "x"]
    if kinds[:1] == ["word"]:
        return is_nothing(items) or (kinds[1:2] in (["number"], ["fault"]) and "number" in kinds)
    return kinds[:2] == ["number", "word"] and kinds[2:] != ["word"]


def is_nothing(items: list[Item]) -> bool:
    """Whether these words say that no dice were rolled."""
    words = [fold(token.text) for item in items for token in item]
    return words in (["nothing"], ["none"], ["no", "dice"])


def _is_digit(character: str) -> bool:
    return "0" <= character <= "9"


def _changes_number(before: str, character: str) -> bool:
    """Whether this, standing just before a digit, is a minus sign, a decimal point or a fraction's bar."""
    if character == "/":
        return _is_digit(before)
    return character in _DASHES + "." and not (starts_word(before) or _is_digit(before))


def _number(digits: str) -> Token:
    if "." in digits:
        return Token("fault", f"Dice come in whole numbers, not {shown(digits)}.")
    if len(digits) > _MOST_DIGITS:
        return Token("fault", f"{shown(digits)} is far too large a number.")
    return Token("number", digits)
