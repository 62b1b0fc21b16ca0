"""Trims MicroPython's loader and Material's styles to what the site uses."""

import json
import re
from pathlib import Path

from pyice.site.hashing import write_hashed
from pyice.site.node import node_modules, run_node
from pyice.site.paths import OVERRIDES

# Everything that can put a class on a page, or read one of Material's colours.
_STYLE_USERS = (
    "**/*.html",
    "assets/javascripts/bundle*.js",
    "assets/scripts/*.js",
    "assets/styles/*.css",
    "assets/micropython/python/*.json",
)
_MATERIAL_LINK = re.compile(
    r'\s*<link rel="stylesheet" href="([^"]*)assets/stylesheets/(main|palette)[^"]*">'
)


def trim_script(script: Path) -> bytes:
    return _trimmed("script", script.read_text(encoding="utf-8"), [])


def trim_material_styles(site: Path, inline_styles: str) -> str:
    """Replace Material's two style sheets with one that holds only the rules in use, and return its path."""
    sheets = sorted((site / "assets/stylesheets").glob("*.css"))
    users = [path.read_text(encoding="utf-8") for pattern in _STYLE_USERS for path in site.glob(pattern)]
    words = sorted(set(re.findall(r"[\w-]+", " ".join([*users, inline_styles]), re.ASCII)))
    styles = "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    path = write_hashed(site, "stylesheets", ".css", _trimmed("style", styles, words))
    for sheet in sheets:
        sheet.unlink()
    return path


def with_styles(html: str, path: str) -> str:
    """A page that links the trimmed sheet in place of Material's."""

    def relink(link: re.Match[str]) -> str:
        return f'<link rel="stylesheet" href="{link[1]}{path}">' if link[2] == "main" else ""

    return _MATERIAL_LINK.sub(relink, html)


def _trimmed(job: str, text: str, words: list[str]) -> bytes:
    request = {"modules": str(node_modules()), "job": job, "text": text, "words": words}
    return run_node([OVERRIDES / "trim.mjs"], f"Trimming a {job}", given=json.dumps(request)).encode()
