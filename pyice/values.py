"""Checks for the values of rolls and sheets: a word from a list, a yes or no, faces and free text."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from pyice import limits
from pyice.checks import several, shown, whole
from pyice.errors import LimitError, RuleError
from pyice.text import counted, fold, listed, tidy, tidy_lines

T = TypeVar("T")

NOTE_LENGTH = 4000


def one_of(value: object, words: Sequence[str], what: str) -> str:
    """The word of `words` that `value` spells, in any letter case; or refuse it, calling it `what`."""
    if isinstance(value, str):
        key = fold(tidy(value))
        for word in words:
            if word.lower() == key:
                return word
    raise RuleError(f"{what} must be {listed(words, 'or')}, not {shown(value)}.")


def yes_or_no(value: object, what: str) -> bool:
    if value is not True and value is not False:
        raise RuleError(f"{what} must be true or false, not {shown(value)}.")
    return value is True


def step(words: Sequence[str], word: str, steps: int) -> str:
    """The word so many steps along a scale, stopping at either end."""
    return words[max(0, min(len(words) - 1, words.index(word) + steps))]


def label(text: object, what: str) -> str:
    """One short line, which may be left blank."""
    return _within(tidy(_text(text, limits.NAME_LENGTH, what)), limits.NAME_LENGTH, what)


def note(text: object, what: str) -> str:
    """Free text. Its lines are kept, and it may be left blank."""
    return _within(_tidy_lines(_text(text, NOTE_LENGTH, what)), NOTE_LENGTH, what)


def at_most(items: Sequence[T], most: int, what: str, kind: type | None = None) -> tuple[T, ...]:
    items = several(items, what, kind)
    if len(items) > most:
        raise LimitError(f"There is room for {most} {what} at most, not {len(items)}.")
    return items


def rolled_faces(faces: Sequence[int], dice: Sequence[int]) -> tuple[int, ...]:
    """These faces, if dice with so many sides could have shown them."""
    faces = several(faces, "faces")
    if len(faces) != len(dice):
        raise RuleError(f"This roll takes {counted(len(dice), 'die', 'dice')}, not {len(faces)}.")
    return tuple([whole(face, f"The face of a d{sides}", 1, sides) for face, sides in zip(faces, dice)])


def entry(items: Sequence[T], place: int) -> T:
    """The item at `place`. A tap may have been meant for a list that has changed since."""
    if type(place) is not int or not 0 <= place < len(items):
        raise RuleError("That entry is no longer there.")
    return items[place]


def put(items: Sequence[T], place: int, *new: T) -> tuple[T, ...]:
    """The items with the one at `place` replaced, or dropped if nothing takes its place."""
    entry(items, place)
    return (*items[:place], *new, *items[place + 1 :])


def amended(items: Sequence[T], place: int, **changes: object) -> tuple[T, ...]:
    """The records with some fields of the one at `place` changed."""
    return put(items, place, replace(entry(items, place), **changes))  # type: ignore[type-var]


# Every change to a sheet checks all of its text again, and nearly all of it is as it was.
@lru_cache(maxsize=32)
def _tidy_lines(text: str) -> str:
    return tidy_lines(text.replace("\r\n", "\n").replace("\r", "\n"))


def _text(text: object, longest: int, what: str) -> str:
    if not isinstance(text, str):
        raise RuleError(f"{what} must be text.")
    # Tidying is slow in a browser, so text that is far too long is refused before it.
    return text if len(text) <= 4 * longest else _within(text, longest, what)


def _within(text: str, longest: int, what: str) -> str:
    if len(text) > longest:
        raise LimitError(f"{what} can be {longest} characters long at most, not {len(text)}.")
    return text
