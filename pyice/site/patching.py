"""Applies the patches to PyScript, MicroPython and Material that are in site_overrides/scripts/patches."""

import json
import sys
from base64 import b64decode
from importlib.resources import files
from pathlib import Path
from typing import Any

from pyice.site.node import browser_targets, node_modules, run_node
from pyice.site.paths import OVERRIDES

MATERIAL = Path(str(files("material") / "templates"))
# Beside an interpreter that we have edited, for a browser that cannot compile that.
PUBLISHED_INTERPRETER = "published.wasm"


def patched_runtimes(modules: Path) -> dict[str, bytes]:
    """The files of PyScript and MicroPython as they are served, by name."""
    patched = _run("runtimes", modules=str(modules), target=browser_targets())
    return {name: b64decode(content) for name, content in patched}


def check_theme(templates: Path) -> None:
    """Fail if Material no longer has what the patches rely on."""
    _run("theme", templates=str(templates))


def patch_pages(site: Path, inline_styles: str) -> None:
    """Trim Material's styles to the rules in use, and put off its script where a widget comes first."""
    _run("pages", site=str(site), templates=str(MATERIAL), inlineStyles=inline_styles)


def _run(job: str, **given: object) -> Any:
    request = json.dumps({"job": job, "modules": str(node_modules()), **given})
    printed = run_node([OVERRIDES / "scripts/patches/apply.mjs"], f"Patching the {job}", given=request)
    answer = json.loads(printed)
    for note in answer["leftOut"]:
        print(note, file=sys.stderr)
    return answer["result"]
