"""Text from the bytes of a file, however Windows, a phone or a word processor saved it."""

import codecs

from pyice.errors import NotationError

# UTF-32 comes first, as its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32LE"),
    (codecs.BOM_UTF32_BE, "UTF-32BE"),
    (codecs.BOM_UTF8, "UTF-8"),
    (codecs.BOM_UTF16_LE, "UTF-16LE"),
    (codecs.BOM_UTF16_BE, "UTF-16BE"),
)
_DOCUMENTS = (
    (b"PK\x03\x04", "a word processor's document or a zip file"),
    (b"\xd0\xcf\x11\xe0", "a word processor's document"),
    (b"{\\rtf", "rich text"),
    (b"%PDF-", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
)
_ADVICE = "Save it as plain text, in UTF-8."


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 or UTF-32, with a byte order mark or without, or else Windows-1252.

    Raises:
        NotationError: The bytes are not text, or are damaged.
    """
    for start, what in _DOCUMENTS:
        if data.startswith(start):
            raise NotationError(f"This file is {what}. {_ADVICE}")
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return _decoded(data[len(mark) :], encoding)
    if b"\0" in data:
        return _decoded(data, _wide_encoding(data))
    # One sound UTF-8 letter shows that the rest is damaged UTF-8, which Windows-1252 would garble.
    is_utf8 = data.isascii() or not data.decode("utf-8", "ignore").isascii()
    return _decoded(data, "UTF-8" if is_utf8 else "Windows-1252")


def _wide_encoding(data: bytes) -> str:
    """Spaces, digits and punctuation have a zero high byte, and where it falls gives the byte order."""
    zeros = [data[start::4].count(0) for start in range(4)]
    if len(data) % 4 == 0 and len(data) // 4 in (zeros[0], zeros[3]) and min(zeros[1:3]) > 0:
        return "UTF-32LE" if zeros[3] > zeros[0] else "UTF-32BE"
    little, big = data.decode("utf-16-le", "replace"), data.decode("utf-16-be", "replace")
    plain = [sum(character.isascii() for character in text) for text in (little, big)]
    if max(plain) * 4 < len(little):
        raise NotationError(f"This file is not text. {_ADVICE}")
    return "UTF-16LE" if plain[0] >= plain[1] else "UTF-16BE"


def _decoded(data: bytes, encoding: str) -> str:
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding).count("\n") + 1
        raise NotationError(f"This is not sound {encoding} text. {_ADVICE}", line) from None
    if "\0" in text:
        raise NotationError(f"This file is not text. {_ADVICE}")
    return text.lstrip("\ufeff")
