"""The content security policy. GitHub Pages sends no headers of ours, so it is a tag in each page."""

import base64
import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

_CHARSET = '<meta charset="utf-8">'


def add_policy(site: Path, *, any_style: bool) -> None:
    """Give every page the same policy: instant navigation keeps the first page's for all the rest."""
    pages = {page: page.read_text(encoding="utf-8") for page in site.rglob("*.html")}
    styles = "'unsafe-inline'" if any_style else _hashes("style", pages.values())
    directives = [
        "default-src 'self'",
        # PyScript and both interpreters make functions from text, and compile WebAssembly.
        f"script-src 'self' 'unsafe-eval' {_hashes('script', pages.values())}",
        f"style-src 'self' {styles}",
        # Markdown aligns table cells with these, and charts size their bars.
        "style-src-attr 'unsafe-inline'",
        "img-src 'self' data:",
        "object-src 'none'",
        "frame-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    policy = "; ".join(directive.strip() for directive in directives)
    tag = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    for page, html in pages.items():
        page.write_text(html.replace(_CHARSET, _CHARSET + tag, 1), encoding="utf-8")


def _hashes(tag: str, pages: Iterable[str]) -> str:
    inline = {body for html in pages for body in re.findall(rf"<{tag}>(.*?)</{tag}>", html, re.DOTALL)}
    digests = [base64.b64encode(hashlib.sha256(body.encode()).digest()).decode() for body in inline]
    return " ".join(f"'sha256-{digest}'" for digest in sorted(digests))
