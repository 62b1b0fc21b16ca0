"""A widget's state as JSON, for its tab to keep over a reload. A state that cannot be taken back is dropped.

It holds drafts, so a change to a remembered class needs a migration here: `tests/released` has samples.
"""

import sys
from dataclasses import fields, is_dataclass
from typing import Any

# Where the second release's classes have gone, as changes to their modules' names.
_MOVED = (
    ("widgets.play.", "widgets.shell."),
    ("widgets.conflict.", "screens.ice.board."),
    ("widgets.", "screens."),
)
# What is still wanted of its `DocumentState`, which is handed over as a dictionary.
_STILL_WANTED = ("value", "text", "document", "origin", "past", "future", "last_tap")


def written(value: Any) -> Any:
    if is_dataclass(value):
        made = {field.name: written(getattr(value, field.name)) for field in fields(value)}
        return {"module": type(value).__module__, "class": type(value).__name__, "fields": made}
    if isinstance(value, (tuple, list)):
        return [written(item) for item in value]
    if value is None or isinstance(value, (bool, int, str)):
        return value
    raise TypeError(f"A tab cannot remember a {type(value).__name__}.")


def _module(name: str) -> object:
    names = [name, *[name.replace(old, new, 1) for old, new in _MOVED]]
    found = [sys.modules[known] for known in names if known in sys.modules]
    return found[0]


def restored(value: Any) -> Any:
    if isinstance(value, dict):
        if value["class"] == "DocumentState":
            return {name: restored(value["fields"][name]) for name in _STILL_WANTED}
        record = getattr(_module(value["module"]), value["class"])
        if not (value["module"].startswith("pyice.") and is_dataclass(record)):
            raise TypeError("Only the package's own records are remembered.")
        return record(**{name: restored(item) for name, item in value["fields"].items()})  # type: ignore[operator]
    return tuple([restored(item) for item in value]) if isinstance(value, list) else value
