"""Pasted text without what a keyboard, a forum or a chat has done to it."""

import unicodedata

from pyice.text import is_letter

_TAGS = ("b", "i", "u", "strong", "code", "color", "size", "url", "list", "quote")
# The ones that `pyice.share.escaping` writes.
ENTITIES = (("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), *[(mark, f"&#{ord(mark)};") for mark in "~|$^"])
_ESCAPED = "\\`*_[]{}<>~|#&+-.)"


def plain_form(character: str) -> str:
    """The ASCII for a digit of any script or for full-width punctuation. Anything else stays as it is."""
    if character < "\u0660":
        return character
    category, code = unicodedata.category(character), ord(character)
    if category == "Nd":
        # Unicode lays every script's digits out in a run from zero.
        zero = code
        while unicodedata.category(chr(zero - 1)) == "Nd":
            zero -= 1
        return str((code - zero) % 10)
    return chr(code - 0xFEE0) if 0xFF01 <= code <= 0xFF5E and not is_letter(character) else character


def without_tags(text: str) -> str:
    """The text without the BBCode and HTML that forums put round it."""
    for opening, closing in (("[", "]"), ("<", ">")):
        first, *pieces = text.split(opening)
        kept = [first]
        for piece in pieces:
            tag, closed, rest = piece.partition(closing)
            is_tag = closed and tag.lstrip("/").split("=")[0].lower() in _TAGS
            kept.append(" " + rest if is_tag else opening + piece)
        text = "".join(kept)
    return text


def unescaped(markdown: str) -> str:
    """What Markdown shows for text with backslashes and entities in it."""
    for mark, entity in reversed(ENTITIES):
        # A backslash keeps what the entity stood for from being read again.
        markdown = "\\&".join([part.replace(entity, "\\" + mark) for part in markdown.split("\\&")])
    shown, is_escaped = [], False
    for character in markdown:
        if is_escaped and character not in _ESCAPED + "$^":
            shown.append("\\")
        is_escaped = character == "\\" and not is_escaped
        if not is_escaped:
            shown.append(character)
    return "".join(shown) + "\\" * is_escaped
