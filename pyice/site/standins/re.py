"""The browser's regular expressions, for patterns that mean the same there. Text must hold no NUL."""

import js

_replace = js.Function("text", "pattern", "by", "return text.replace(new RegExp(pattern, 'gu'), by)")


class compile:
    def __init__(self, pattern: str) -> None:
        self.pattern = pattern

    def sub(self, by: str, text: str) -> str:
        return str(_replace(text, self.pattern, by.replace("\\g<0>", "$&").replace("\\\\", "\\")))
