"""The package's own errors. Each message is written to be shown to a player as it is."""

_LONGEST, _ENDS = 700, 250


def _shortened(message: str) -> str:
    """Only what a message quotes can make it this long, and its own words are at the two ends."""
    return message if len(message) <= _LONGEST else f"{message[:_ENDS]}…{message[-_ENDS:]}"


class PyiceError(Exception):
    """Anything that the package refuses. Whatever raised it has changed nothing."""

    def __init__(self, message: str) -> None:
        super().__init__(_shortened(message))


class RuleError(PyiceError):
    """A move or a value that the game's rules do not allow."""


class LimitError(PyiceError):
    """More than the package will handle: too many dice, characters or bytes."""


class NotationError(PyiceError):
    """Text that cannot be read as a sack, a character or a conflict."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"Line {line}: {cause}")
        self.cause = _shortened(cause)
        self.line = line


class LinkError(PyiceError):
    """A shared link that cannot be opened."""


class SaveError(PyiceError):
    """A saved game or sheet that cannot be opened."""


class NotLoaded(Exception):
    """No refusal: the loader fetches the stored parts of the document with this id, and asks again."""


class NotFetched(Exception):
    """No refusal: the loader fetches the module of this name, and asks again."""


class AskFirst(Exception):
    """No refusal: the page asks this question, with these words for yes, and then sends the tap again."""
