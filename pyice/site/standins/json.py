"""JSON that is read strictly: MicroPython's own reader accepts malformed text and splits emoji in two."""

import json
from collections import OrderedDict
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


def dumps(
    value: Any, ensure_ascii: bool = True, separators: tuple[str, str] = (", ", ": "), sort_keys: bool = False
) -> str:
    """Always as with `ensure_ascii=False`, which reads back the same."""
    if not sort_keys:
        return json.dumps(value, separators=separators)
    # Most values hold no dict, and going through one to find out takes longer than writing it.
    text = json.dumps(_in_order(value) if isinstance(value, dict) else value, separators=separators)
    return text if text.rfind("{") < 1 else json.dumps(_all_in_order(value), separators=separators)


def _in_order(fields: dict[str, Any]) -> Any:
    return OrderedDict([(key, fields[key]) for key in sorted(fields)])


def _all_in_order(value: Any) -> Any:
    if isinstance(value, dict):
        return _in_order({key: _all_in_order(value[key]) for key in value})
    return [_all_in_order(one) for one in value] if isinstance(value, (list, tuple)) else value
