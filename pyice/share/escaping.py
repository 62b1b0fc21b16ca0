"""Keeping text as text in each forum's markup."""

from pyice.text import tidy

# Unseen on the page, it parts the characters that a forum would act on. `tidy` takes it out again.
_GAP = "\u200b"
_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;", "~": "&#126;", "|": "&#124;", "$": "&#36;", "^": "&#94;"}
_DIGITS = "0123456789"


def as_plain(text: str) -> str:
    """On one line and free of control characters, with a space at either end kept."""
    return tidy(f"|{text}|")[1:-1]


def as_markdown(text: str) -> str:
    # Not every Markdown knows a backslash before these marks, but all know entities.
    return "".join([_ENTITIES.get(c) or ("\\" + c if c in "\\`*_[]{}#" else c) for c in _defused(text, "")])


def as_discord(text: str) -> str:
    return "".join(["\\" + c if c in "\\`*_[]<>~|#&" else c for c in _defused(text, "<")])


def as_bbcode(text: str) -> str:
    # BBCode has no escape that all forums share.
    return "".join(_defused(text, "[<&"))


def guard_start(line: str) -> str:
    """Keep the start of a line of Markdown from opening a list or a rule."""
    if line[:1] in ("-", "+"):
        return "\\" + line
    rest = line.lstrip(_DIGITS)
    if rest != line and rest[:2] in (". ", ") ", ".", ")"):
        return line[: len(line) - len(rest)] + "\\" + rest
    return _GAP + line if line[:1] in ("=", ":", "!", "?", "/") else line


def _defused(text: str, openers: str) -> list[str]:
    """The characters, with a gap in whatever would become a mention, a tag, an emoji or an address."""
    characters = list(as_plain(text))
    out = []
    for at, character in enumerate(characters):
        out.append(character)
        after = characters[at + 1] if at + 1 < len(characters) else ""
        if character in "@" + openers:
            live = after != " "
        elif character in ".:":
            live = after not in ("", " ", ".") and not (character == "." and after in _DIGITS + "”’)")
        else:
            live = character == "/" and at > 0 and characters[at - 1] in "ur" and after not in ("", " ")
        if live:
            out.append(_GAP)
    return out
