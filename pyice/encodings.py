"""Text from the bytes of a file, however Windows, a phone or a word processor saved it."""

import chardet
import ftfy

from pyice.errors import NotationError

_WINDOWS = "cp1252"
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 or UTF-32, with a byte order mark or without, or Windows-1252.

    Raises:
        NotationError: The bytes are not plain text in one of those.
    """
    if data.startswith(b"PK\x03\x04"):
        raise NotationError(
            "This file is not plain text, but a zip archive or a word processor’s document. "
            "Unzip an archive. Save a document as plain text, in UTF-8."
        )
    encoding = chardet.detect(
        data, include_encodings=(*_UNICODE, _WINDOWS), max_bytes=len(data) + 1, compat_names=False
    )["encoding"]
    try:
        text = data.decode(encoding) if encoding else None
    except UnicodeDecodeError:
        raise NotationError(
            "This file is damaged, or mixes encodings. Save it as plain text, in UTF-8."
        ) from None
    if text is None or "\0" in text or text.startswith(("{\\rtf", "%PDF-")):
        raise NotationError("This file is not plain text. Save it as plain text, in UTF-8.")
    # One pasted line of Windows-1252 makes a whole file read as that, and garbles the UTF-8 around it.
    return ftfy.fix_encoding(text) if encoding == _WINDOWS else text.lstrip("\ufeff")
