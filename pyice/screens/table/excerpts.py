"""Reading a part of the chronicle, or searching all of it, a slice at a time."""

import re
import unicodedata
from collections.abc import Iterator

from pyice.ice.table.campaign import Campaign, as_told
from pyice.ice.table.chronicle import Line
from pyice.ice.table.scenes import UNSET_SCENE
from pyice.share.table.story import Story, ToldScene
from pyice.text import fold, is_ascii, tidy
from pyice.widgets.shell.excerpts import span_at
from pyice.widgets.shell.state import Excerpt

MOST_FOUND = 40
# Those of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic. Other marks spell a word.
_ACCENTS = re.compile(r"[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670]")
# Unicode does not take these apart. A Greek word's last sigma may be the middle of a longer word.
_PLAIN_LETTERS = (("ø", "o"), ("ł", "l"), ("đ", "d"), ("ħ", "h"), ("æ", "ae"), ("œ", "oe"), ("ς", "σ"))


def excerpt_at(campaign: Campaign, start: int | None, is_for_players: bool, length: int = 0) -> Excerpt:
    """The part of the log that begins at `start`: by default, the latest."""
    campaign, scenes = as_told(campaign), []  # type: ignore[var-annotated]
    start, stop = span_at(campaign, start, length)
    steps = _gathering(Story(campaign, is_for_players, start, stop), scenes, [])
    return Excerpt(start, stop, scenes, "", steps, stop < campaign.done)


def search_of(campaign: Campaign, search: str, is_for_players: bool) -> Excerpt:
    """The latest lines that have every one of the words."""
    scenes: list[ToldScene] = []
    steps = _gathering(Story(as_told(campaign), is_for_players), scenes, _searchable(tidy(search)).split(" "))
    return Excerpt(0, campaign.done, scenes, tidy(search), steps)


def _gathering(story: Story, scenes: list[ToldScene], wanted: list[str]) -> Iterator[tuple[int, str]]:
    at, told, found = story.start, ToldScene((0, 0), UNSET_SCENE, []), 0
    for place, lines in story.read():
        if place:
            if place != told.place:
                # A page goes to the players' phones, and a place in the log would count private moves.
                told = ToldScene(place, story.scene(place), [], at if wanted else 0)
                setting = " · ".join([text for text in (told.scene.title, told.scene.place) if text])
                lines = [Line(setting, told.scene.opening), *lines] if wanted else lines
            lines = [line for line in lines if _has(line, wanted)] if wanted else lines
            if (lines or (told.scene.title and not wanted)) and not (scenes and scenes[-1] is told):
                scenes.append(told)
            told.lines.extend(lines)
            at, found = at + 1, found + len(lines)
        while wanted and found > MOST_FOUND:
            del scenes[0].lines[0]
            found -= 1
            if not scenes[0].lines:
                del scenes[0]
        yield at, ""


def _has(line: Line, wanted: list[str]) -> bool:
    text = _searchable(f"{line.text} {line.words}")
    return all(word in text for word in wanted)


def _searchable(text: str) -> str:
    """Without letter case or accents, which people leave off when they search."""
    text = fold(text.replace("’", "'"))
    if is_ascii(text):
        return text
    text = _ACCENTS.sub("", unicodedata.normalize("NFD", text))
    for letter, plain in _PLAIN_LETTERS:
        text = text.replace(letter, plain)
    # Put together again, or one Korean syllable would be found inside another.
    return unicodedata.normalize("NFC", text)
