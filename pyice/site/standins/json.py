"""JSON that is read strictly: MicroPython's own reader accepts malformed text and splits emoji in two."""

import json
from typing import Any

import js

_rewritten = js.Function(
    "text",
    "try { const value = JSON.parse(text); return /\\\\u[dD]/.test(text) ? JSON.stringify(value) : true }"
    " catch (error) { return Number(/line (\\d+)/.exec(error.message)?.[1] ?? 0) }",
)


class JSONDecodeError(ValueError):
    lineno = 0  # which not every browser tells


def loads(text: str) -> Any:
    checked: Any = 0 if "\0" in text else _rewritten(text)
    if type(checked) is int:
        error = JSONDecodeError()
        error.lineno = checked
        raise error
    return json.loads(text if checked is True else checked)


def dumps(value: Any, ensure_ascii: bool = True, separators: tuple[str, str] = (", ", ": ")) -> str:
    """Always as with `ensure_ascii=False`, which reads back the same."""
    return json.dumps(value, separators=separators)
