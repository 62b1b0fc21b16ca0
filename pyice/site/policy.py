"""The content security policy. GitHub Pages sends no headers of ours, so it is a tag in each page."""

import base64
import hashlib
import re
from collections.abc import Collection

_CHARSET = '<meta charset="utf-8">'


def policy_for(pages: Collection[str]) -> str:
    """One policy for them all: instant navigation keeps the first page's for all the rest."""
    directives = [
        "default-src 'self'",
        # PyScript and both interpreters make functions from text, and compile WebAssembly.
        f"script-src 'self' 'unsafe-eval' {_hashes('script', pages)}",
        f"style-src 'self' {_hashes('style', pages)}",
        # Markdown aligns table cells with these, and charts size their bars.
        "style-src-attr 'unsafe-inline'",
        "img-src 'self' data:",
        "object-src 'none'",
        "frame-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    return "; ".join(directive.strip() for directive in directives)


def with_policy(html: str, policy: str) -> str:
    return html.replace(
        _CHARSET, f'{_CHARSET}<meta http-equiv="Content-Security-Policy" content="{policy}">', 1
    )


def _hashes(tag: str, pages: Collection[str]) -> str:
    inline = {body for html in pages for body in re.findall(rf"<{tag}>(.*?)</{tag}>", html, re.DOTALL)}
    digests = [base64.b64encode(hashlib.sha256(body.encode()).digest()).decode() for body in inline]
    return " ".join(f"'sha256-{digest}'" for digest in sorted(digests))
