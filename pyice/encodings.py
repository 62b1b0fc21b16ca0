"""Text from the bytes of a file, however Windows, a phone or a word processor saved it."""

from charset_normalizer import from_bytes

from pyice.errors import NotationError

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
# Short Windows-1252 text also reads as Chinese in these. Real text in them always has a zero byte.
_UNMARKED = ["utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 or UTF-32, with a byte order mark or without, or else Windows-1252.

    Raises:
        NotationError: The bytes are not plain text.
    """
    allowed = _ENCODINGS + _UNMARKED if 0 in data else _ENCODINGS
    best = from_bytes(data, cp_isolation=allowed, threshold=1).best()
    if best is None or "\0" in str(best) or str(best).startswith(("{\\rtf", "%PDF-")):
        raise NotationError("This file is not plain text. Save it as plain text, in UTF-8.")
    return str(best).lstrip("\ufeff")
