"""The browser's secure generator."""

import js

_pool = b""
_used = 0
_fresh = js.Function(
    "const bytes = crypto.getRandomValues(new Uint8Array(256));"
    "return Array.from(bytes, byte => byte.toString(16).padStart(2, '0')).join('')"
)


def urandom(count: int) -> bytes:
    # One trip to JavaScript serves many dice.
    global _pool, _used
    while len(_pool) - _used < count:
        _pool, _used = _pool[_used:] + bytes.fromhex(_fresh()), 0
    _used += count
    return _pool[_used - count : _used]
