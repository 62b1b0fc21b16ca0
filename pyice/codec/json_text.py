"""JSON that comes out the same on every interpreter, and a short name for any text."""

import hashlib
import json


def to_json(value: object, spread: int = 0, indent: str = "") -> str:
    """Compact, with its keys (plain field names) sorted. The outer `spread` levels get a line an entry."""
    inner = indent + "  "
    if isinstance(value, dict):
        colon = ": " if spread > 0 else ":"
        ends = "{}"
        parts = [f'"{key}"{colon}{to_json(value[key], spread - 1, inner)}' for key in sorted(value)]
    else:
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        if not isinstance(value, (list, tuple)) or (spread <= 0 and "{" not in text):
            return text
        ends, parts = "[]", [to_json(item, spread - 1, inner) for item in value]
    if spread > 0 and parts:
        return ends[0] + "\n" + inner + (",\n" + inner).join(parts) + "\n" + indent + ends[1]
    return ends[0] + ",".join(parts) + ends[1]


def digest(text: str, length: int = 16) -> str:
    """The start of the text's SHA-256, in hexadecimal."""
    return hashlib.sha256(text.encode()).digest().hex()[:length]
