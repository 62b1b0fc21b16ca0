"""JSON that is read strictly: MicroPython's own reader accepts malformed text and splits emoji in two."""

import json
from collections import OrderedDict
from typing import Any

import js

_rewritten = js.Function(
    "text",
    # Not where the backslash is itself escaped: a long text could not be handed back.
    r"try { const value = JSON.parse(text); const halves = /\\u[dD]/;"
    r" return halves.test(text) && halves.test(text.replaceAll('\\\\', '')) ? JSON.stringify(value) : true }"
    " catch (error) { const told = /line (\\d+)/.exec(error.message); if (told) return Number(told[1]);"
    # A browser may name no line, so look for a character that JSON has only inside a string.
    r' const bare = text.replace(/"(?:[^"\\\n]|\\.)*"|true|false|null/g, "");'
    r" const at = bare.search(/[^ \t\r\n\d.eE+{}[\],:-]/);"
    r" return at < 0 ? 0 : bare.slice(0, at).split('\n').length }",
)
_escaped = js.Function(
    "text",
    "return text.replace(/[^ -~]/g, unit => '\\\\u' + unit.charCodeAt(0).toString(16).padStart(4, '0'))",
)


class JSONDecodeError(ValueError):
    lineno = 0  # which cannot always be found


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
    if ensure_ascii:
        text = dumps(value, False, separators, sort_keys)
        return text if len(text.encode()) == len(text) and "\x7f" not in text else str(_escaped(text))
    if not sort_keys:
        return json.dumps(value, separators=separators)
    if not (isinstance(value, dict) and dict in map(type, value.values())):
        # Most values hold no dict, and going through one to find out takes longer than writing it.
        text = json.dumps(_in_order(value) if isinstance(value, dict) else value, separators=separators)
        if text.rfind("{") < 1:
            return text
    return _by_parts(value, *separators)


def _in_order(fields: dict[str, Any]) -> Any:
    return OrderedDict([(key, fields[key]) for key in sorted(fields)])


def _by_parts(value: Any, comma: str, colon: str) -> str:
    """Joined here, as MicroPython's time to write a text grows with the square of its length."""
    if isinstance(value, dict):
        fields = [json.dumps(key) + colon + _by_parts(value[key], comma, colon) for key in sorted(value)]
        return "{" + comma.join(fields) + "}"
    if isinstance(value, (list, tuple)):
        return "[" + comma.join([_by_parts(entry, comma, colon) for entry in value]) + "]"
    return json.dumps(value)
