"""The browser's secure generator."""

import js

_pool = bytearray()
_fresh = js.Function(
    "const bytes = crypto.getRandomValues(new Uint8Array(256));"
    "return Array.from(bytes, byte => byte.toString(16).padStart(2, '0')).join('')"
)


def urandom(count: int) -> bytes:
    # One trip to JavaScript serves many dice.
    global _pool
    while len(_pool) < count:
        _pool += bytes.fromhex(_fresh())
    taken, _pool = bytes(_pool[:count]), _pool[count:]
    return taken
