"""Names in each page's head what it will download, so that nothing waits to be discovered."""

import json
import re
from pathlib import Path

from pyice.site.assets import Assets
from pyice.widgets.html import escape

_EARLY = re.compile(r"<script>// Inline in every page.*?</script>", re.DOTALL)
_THEME_SCRIPT = re.compile(r'<script src="([^"]*assets/javascripts/bundle[^"]*)"')


def add_preloads(site: Path, assets: Assets) -> None:
    """They go by the head's inline script, which waits for the styles, so the first paint is not held up."""
    for page in site.rglob("*.html"):
        html = page.read_text(encoding="utf-8")
        loader = re.search(rf'src="([^"]*){re.escape(assets.script)}"', html)
        early = _EARLY.search(html)
        if not loader or not early:
            continue
        root = loader[1]
        # Not `modulepreload`, for which Firefox reports an error here, though the script then runs.
        links = [f'<link rel="preload" as="script" crossorigin href="{root}{assets.script}">']
        links += [f'<link rel="modulepreload" href="{root}{path}">' for path in assets.imports]
        links += [f'<link rel="preload" as="script" href="{path}">' for path in _THEME_SCRIPT.findall(html)]
        widgets = re.findall(r'data-widget="([\w-]+)"', html)
        python = {root + path: None for name in widgets for path in assets.downloads.get(name, ())}
        # Which engine is wanted is known only in the browser, so the inline script acts on this one.
        meta = f'<meta name="python" content="{escape(json.dumps(list(python)))}">' if python else ""
        html = html[: early.start()] + meta + early[0] + "".join(links) + html[early.end() :]
        page.write_text(html, encoding="utf-8")
