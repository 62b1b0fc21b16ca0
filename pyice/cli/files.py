"""Reading what a command is given: a file, or standard input."""

import sys
from typing import Annotated, TypeAlias

import typer

from pyice import limits
from pyice.errors import LimitError, PyiceError

FileArgument: TypeAlias = Annotated[
    str | None,
    typer.Argument(metavar="FILE", help="The file to read. Without it, or with -, standard input."),
]

_WIDEST_ENCODING = 4  # bytes to a plain letter, in UTF-32


def read_text(file: str | None, limit: int = limits.TEXT_BYTES) -> str:
    """The text of a file in any usual encoding, or of standard input for None or "-".

    `limit` is the most bytes it may come to in UTF-8, so that how it was saved makes no difference.
    """
    # Its libraries are slow to load, and most commands read no file.
    from pyice.encodings import decode

    most = _WIDEST_ENCODING * (limit + 1)
    data = _read(file, most + 1)
    if len(data) <= most:
        text = decode(data)
        if len(text.encode()) <= limit:
            return text
    raise LimitError(f"That is too much to read: the limit is {limit:,} bytes.")


def _read(file: str | None, size: int) -> bytes:
    path = None if file == "-" else file
    try:
        if path is not None:
            with open(path, "rb") as stream:
                return stream.read(size)
        if sys.stdin is None:
            raise PyiceError("There is nothing to read. Name a file.")
        if sys.stdin.isatty():
            keys = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
            print(f"Type or paste it here, then press {keys} on a new line.", file=sys.stderr)
        return sys.stdin.buffer.read(size)
    except OSError as error:
        source = "standard input" if path is None else path
        raise PyiceError(f"Cannot read {source}: {error.strerror}.") from None
