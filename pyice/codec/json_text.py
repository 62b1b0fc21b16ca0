"""JSON that comes out the same on every interpreter, and reads back after a word processor has had it."""

import json
import unicodedata

from pyice.errors import SaveError
from pyice.text import is_printable_ascii, tidy

_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
_CURLY = "“”„‟«»＂"
_BLANKS = ("Zs", "Zl", "Zp", "Cf")
_DEEPEST = 40


def to_json(value: object, spread: int = 0, indent: str = "") -> str:
    """Write ASCII alone, which no encoding can spoil, with keys sorted.

    The outermost `spread` levels get a line for each entry.
    """
    if isinstance(value, str):
        return _quoted(value)
    if value is None or type(value) is bool:
        return "null" if value is None else "true" if value else "false"
    if isinstance(value, int):
        return str(value)
    inner = indent + "  "
    if isinstance(value, dict):
        ends = "{}"
        parts = [f"{_quoted(key)}: {to_json(value[key], spread - 1, inner)}" for key in sorted(value)]
    elif isinstance(value, (list, tuple)):
        ends = "[]"
        parts = [to_json(item, spread - 1, inner) for item in value]
    else:
        raise TypeError(f"A file cannot hold a {type(value).__name__}.")
    if spread > 0 and parts:
        return ends[0] + "\n" + inner + (",\n" + inner).join(parts) + "\n" + indent + ends[1]
    return ends[0] + ", ".join(parts) + ends[1]


def _quoted(text: str) -> str:
    if not is_printable_ascii(text) or '"' in text or "\\" in text:
        text = "".join([_ESCAPES.get(c) or (c if " " <= c <= "~" else _escaped(ord(c))) for c in text])
    return '"' + text + '"'


def _escaped(code: int) -> str:
    if code > 0xFFFF:
        return _escaped(0xD7C0 + (code >> 10)) + _escaped(0xDC00 + (code & 0x3FF))
    return f"\\u{code:04x}"


def from_json(text: str) -> object:
    """Read JSON, or raise a `SaveError` that names the line and the cause."""
    try:
        return json.loads(text)
    except (ValueError, RuntimeError):
        pass
    return json.loads(_Mender(_unfenced(text)).mended())


def _unfenced(text: str) -> str:
    """Without the backticks that a forum's code block leaves. Line numbers stay as they were."""
    parts = text.split("```")
    if len(parts) < 3 or "{" in parts[0]:
        return text
    inside = "```".join(parts[1:-1])
    return "\n" * parts[0].count("\n") + (inside[4:] if inside.startswith("json") else inside)


class _Mender:
    """Walks text that is not JSON as it stands: straightens quotes and spaces, or finds the fault."""

    def __init__(self, text: str) -> None:
        self._characters = iter(text.replace("\r\n", "\n").replace("\r", "\n"))
        self._line = 1
        self._here = ""
        self._out: list[str] = []
        self._advance()

    def mended(self) -> str:
        self._value(0)
        if self._next_mark():
            raise self._fault("There is more text after the end.")
        return "".join(self._out)

    def _value(self, depth: int) -> None:
        mark = self._next_mark()
        if depth > _DEEPEST:
            raise self._fault("The brackets go too deep.")
        if mark not in ("{", "["):
            self._scalar()
            return
        close = "}" if mark == "{" else "]"
        self._take(mark)
        first = True
        while self._next_mark() != close:
            if not first:
                self._take(",", f"A comma or “{close}”")
                if self._next_mark() == close:
                    self._out.pop()
                    break
            first = False
            if mark == "{":
                self._string()
                self._take(":", "A colon")
            self._value(depth + 1)
        self._take(close)

    def _scalar(self) -> None:
        word = ""
        while len(word) < 20 and ("0" <= self._here <= "9" or "a" <= self._here <= "z" or self._here == "-"):
            word += self._advance()
        if not word:
            self._string("A value")
            return
        if not self._here:
            raise self._missing("The end")
        digits = word[1:] if word[0] == "-" else word
        number = digits == "0" or (digits[:1] > "0" and max(digits) <= "9" and min(digits) >= "0")
        if not (number or word in ("true", "false", "null")):
            raise self._fault(f"“{word}” is neither a number nor text in quote marks.")
        self._out.append(word)

    def _string(self, wanted: str = "A name in quote marks") -> None:
        opening = self._next_mark()
        if not opening or opening not in '"' + _CURLY:
            raise self._missing(wanted)
        # Between straight quotes, curly ones are somebody's words.
        closers = '"' if opening == '"' else '"' + _CURLY
        self._advance()
        inside = ""
        while not self._here or self._here not in closers:
            if self._here < " ":
                raise self._missing("A closing quote mark")
            character = self._advance()
            inside += self._escape() if character == "\\" else character
        self._advance()
        self._out.append('"' + inside + '"')

    def _escape(self) -> str:
        code = self._advance()
        if code == "u":
            code += "".join([self._advance() for _ in range(4)])
        if not self._here:
            raise self._missing("A closing quote mark")
        if code in '"' + _CURLY:
            return '\\"'
        if code in "\\/bfnrt" or (code[0] == "u" and all(c in "0123456789abcdefABCDEF" for c in code[1:])):
            return "\\" + code
        raise self._fault("A backslash in text must be doubled.")

    def _take(self, mark: str, wanted: str = "") -> None:
        if self._next_mark() != mark:
            raise self._missing(wanted)
        self._out.append(self._advance())

    def _next_mark(self) -> str:
        """Pass over spaces of every sort, and return the next character: none at the end."""
        while self._here and (
            self._here <= " " or (self._here > "~" and unicodedata.category(self._here) in _BLANKS)
        ):
            self._advance()
        return self._here

    def _advance(self) -> str:
        passed = self._here
        self._line += passed == "\n"
        self._here = ""
        for character in self._characters:
            self._here = character
            break
        return passed

    def _missing(self, wanted: str) -> SaveError:
        if not self._here:
            return self._fault("It stops before its end, so it was cut short.")
        found = tidy(self._here)
        return self._fault(f"{wanted} is missing" + (f" before “{found}”." if found else "."))

    def _fault(self, cause: str) -> SaveError:
        return SaveError(f"Line {self._line}: {cause}")
