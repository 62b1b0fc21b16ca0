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
    # A few names in several scripts look like noise to the library, so no sound reading is ruled out for
    # its looks. A wrong one spells each letter with more bytes than the right one does.
    found = [str(one) for one in from_bytes(data, cp_isolation=allowed, threshold=float("inf"))]
    text = min(found, key=lambda one: ("\0" in one, len(one.encode())), default="\0")
    if "\0" in text or text.startswith(("{\\rtf", "%PDF-", "PK\x03\x04")):
        raise NotationError("This file is not plain text. Save it as plain text, in UTF-8.")
    return text.lstrip("\ufeff")
