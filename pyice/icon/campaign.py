"""Chapters and levels."""

from pyice.checks import whole

CHAPTERS = 3
LEVELS_A_CHAPTER = 4


def levels_of(chapter: int) -> tuple[int, int]:
    """A chapter's first level and its last, which nobody can pass until the campaign moves on."""
    last = whole(chapter, "The chapter", 1, CHAPTERS) * LEVELS_A_CHAPTER
    return last - LEVELS_A_CHAPTER + 1, last
