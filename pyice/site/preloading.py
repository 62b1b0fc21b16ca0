"""Names in each page's head what it will download, so that nothing waits to be discovered."""

import json
import re

from pyice.site.assets import Assets
from pyice.site.errors import BuildError
from pyice.widgets.html import escape

# `main.html` leaves these in the head. Only a page that is mostly one widget has the first.
_INTERPRETER = "<!-- the interpreter's download -->"
_PYTHON = "<!-- Python's downloads -->"
_SCRIPTS = "<!-- scripts to preload -->"
_THEME_SCRIPT = re.compile(r'<script src="([^"]*assets/javascripts/bundle[^"]*)"')


def with_preloads(html: str, assets: Assets) -> str:
    """Most are named after the styles, and wait for them, so the first paint is not held up."""
    loader = re.search(rf'src="([^"]*){re.escape(assets.script)}"', html)
    if not loader:
        return html
    if _PYTHON not in html or _SCRIPTS not in html:
        raise BuildError(f"A page's head lacks {_PYTHON} or {_SCRIPTS}. See templates/main.html.")
    root = loader[1]
    # Not `modulepreload`, for which Firefox reports an error here, though the script then runs.
    links = [f'<link rel="preload" as="script" crossorigin href="{root}{assets.script}">']
    links += [f'<link rel="modulepreload" href="{root}{path}">' for path in assets.imports]
    links += [f'<link rel="preload" as="script" href="{path}">' for path in _THEME_SCRIPT.findall(html)]
    widgets = re.findall(r'data-widget="([\w-]+)"', html)
    python = {root + path: None for name in widgets for path in assets.downloads.get(name, ())}
    first = [path for path in python if path.endswith(".wasm") and _INTERPRETER in html]
    rest = [path for path in python if path not in first]
    html = html.replace(_INTERPRETER, _named(first), 1).replace(_PYTHON, _named(rest), 1)
    return html.replace(_SCRIPTS, "".join(links), 1)


def _named(downloads: list[str]) -> str:
    """Not links: only the browser knows which engine is wanted, so `python_downloads.js` makes those."""
    return f'<meta name="python" content="{escape(json.dumps(downloads))}">' if downloads else ""
