"""JSON that comes out the same on every interpreter, and a short name for any text."""

import hashlib
import json


def to_json(value: object, spread: int = 0, indent: str = "") -> str:
    """Compact, with its keys (plain field names) sorted. The outer `spread` levels get a line an entry."""
    if spread <= 0 or not value or not isinstance(value, (dict, list, tuple)):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    inner = indent + "  "
    if isinstance(value, dict):
        ends, parts = "{}", [f'"{key}": {to_json(value[key], spread - 1, inner)}' for key in sorted(value)]
    else:
        ends, parts = "[]", [to_json(item, spread - 1, inner) for item in value]
    return ends[0] + "\n" + inner + (",\n" + inner).join(parts) + "\n" + indent + ends[1]


def digest(text: str, length: int = 16) -> str:
    """The start of the text's SHA-256, in hexadecimal."""
    return hashlib.sha256(text.encode()).digest().hex()[:length]
