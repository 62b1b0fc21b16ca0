"""The browser's regular expressions, for patterns that mean the same there."""

import json

import js

_replace = js.Function("text", "pattern", "by", "return text.replace(new RegExp(pattern, 'gu'), by)")
# On its way across, a text is cut short at a NUL and loses a byte-order mark at its start.
_replace_in_json = js.Function(
    "text", "pattern", "by", "return JSON.stringify(JSON.parse(text).replace(new RegExp(pattern, 'gu'), by))"
)


class compile:
    def __init__(self, pattern: str) -> None:
        self.pattern = pattern

    def sub(self, by: str, text: str) -> str:
        by = by.replace("$", "$$").replace("\\g<0>", "$&").replace("\\\\", "\\")
        if "\0" in text or text.startswith("\ufeff"):
            return str(json.loads(_replace_in_json(json.dumps(text), self.pattern, by)))
        return str(_replace(text, self.pattern, by))
