"""JSON that is read strictly: MicroPython's own reader accepts malformed text and splits emoji in two."""

import json
from typing import Any

import js

_rewritten = js.Function(
    "text",
    "try { const value = JSON.parse(text); return /\\\\u[dD]/.test(text) ? JSON.stringify(value) : true }"
    " catch { return false }",
)


class JSONDecodeError(ValueError):
    pass


def loads(text: str) -> Any:
    checked = "\0" not in text and _rewritten(text)
    if checked is False:
        raise JSONDecodeError("malformed JSON")
    return json.loads(text if checked is True else checked)


def dumps(value: Any, ensure_ascii: bool = True, separators: tuple[str, str] = (", ", ": ")) -> str:
    """Always as with `ensure_ascii=False`, which reads back the same."""
    return json.dumps(value, separators=separators)
