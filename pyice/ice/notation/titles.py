"""The words that mark a line as a title rather than a character."""

from pyice.text import fold

ROLLED = "rolled"

_TITLE_WORDS = (
    "cast chapter character characters conflict date dice exported fight game hands history name next note "
    "notes order part result results roll rolled rolls round sack sacks scene session subject title turn"
)


def is_title_word(word: str) -> bool:
    return fold(word) in _TITLE_WORDS.split(" ")


def is_label(name: str) -> bool:
    """Whether this is only title words and numbers, such as "Scene 3". As a name it needs quotes."""
    words = [word for word in name.split(" ") if word.strip("0123456789")]
    return bool(words) and all(is_title_word(word) for word in words)
