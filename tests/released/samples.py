"""What each release stored, and how to tell that it has opened whole."""

import json
from pathlib import Path

SAMPLES = Path(__file__).parent
# The relay that the invitations name. Nothing listens there: a test's browser is pointed at its own relay.
RELAY = "127.0.0.1:27182"


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def parsed(name):
    return json.loads(sample(name))


def lost(old, new, place=""):
    """Where the fields of an old file differ from a new one's, which may have a later version and more."""
    if isinstance(old, dict) and isinstance(new, dict):
        pairs = [(key, old[key], new.get(key)) for key in old if place or key != "version"]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = zip(range(len(old)), old, new)
    else:
        # An empty text is left out, where the first release wrote it.
        return [] if old == new or (old, new) == ("", None) else [f"{place}: {old!r} is now {new!r}"]
    return [fault for key, then, now in pairs for fault in lost(then, now, f"{place}/{key}")]


def missing(words, text):
    """Those of `words`, which has "|" between them, that a page's text lacks. Spaces do not count."""
    squeezed = "".join(text.split())
    return [part for part in words.split("|") if "".join(part.split()) not in squeezed]
