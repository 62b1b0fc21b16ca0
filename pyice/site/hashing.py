"""Files named for their content, so that no cache can mix two releases."""

import hashlib
from pathlib import Path


def write_hashed(site: Path, folder: str, suffix: str, content: bytes) -> str:
    """Write a file named for its content, and return its path from the site's root."""
    path = f"assets/{folder}/{digest(content)}{suffix}"
    (site / path).parent.mkdir(parents=True, exist_ok=True)
    (site / path).write_bytes(content)
    return path


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]
