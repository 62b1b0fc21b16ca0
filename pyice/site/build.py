"""Builds the site: assets first, then the pages, then what depends on the finished pages."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, TypeAlias
from urllib.parse import urlsplit

from pyice.site import assets, embeds, offline, situations
from pyice.site.book import page as book
from pyice.site.errors import BuildError
from pyice.site.paths import DOCS, OVERRIDES, PACKAGE, SOURCE
from pyice.site.postprocess import finish
from pyice.site.relays import DEFAULT_RELAYS, checked_relays

Generator: TypeAlias = Literal["mkdocs", "zensical"]

# Marks a folder as one that we built, and may therefore replace. GitHub Pages wants the file anyway.
_MARK = ".nojekyll"
# As `python -m`, but collecting garbage seldom: a generator keeps nearly all that it makes.
_RUN = "import gc, runpy; gc.set_threshold(100_000); runpy.run_module('{}', run_name='__main__')"


def build(
    out: Path,
    site_url: str,
    generator: Generator = "mkdocs",
    relays: Sequence[str] = DEFAULT_RELAYS,
    book_files: bool = True,
) -> None:
    """Build the site into `out`, to be served at `site_url`. Any warning fails it, and leaves `out` alone."""
    _check_target(out)
    with tempfile.TemporaryDirectory() as folder:
        stage = Path(folder).resolve()
        prepared = _stage(stage, _checked_url(site_url), checked_relays(relays))
        _generate(stage, generator)
        finish(stage / "site", prepared, by_zensical=generator == "zensical")
        book.remove_empty_files(stage / "site")
        (stage / "site" / _MARK).touch()
        offline.seal(stage / "site")
        if book_files:
            from pyice.site.book.files import write_files  # slow to import

            write_files(stage / "site", _checked_url(site_url))
        shutil.rmtree(out, ignore_errors=True)
        shutil.copytree(stage / "site", out, dirs_exist_ok=True)


def _check_target(out: Path) -> None:
    if out.is_file():
        raise BuildError(f"{out} is a file. The site needs a folder.")
    ours = (out / _MARK).exists() and (out / "assets/pyscript").is_dir() and not (out / ".git").exists()
    if out.is_dir() and any(out.iterdir()) and not ours:
        raise BuildError(f"{out} holds other files, which a build would delete. Name a new or empty folder.")


def _checked_url(site_url: str) -> str:
    parts = urlsplit(site_url)
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise BuildError(f"The site's address must look like https://example.org/ice/, not {site_url}.")
    return site_url.rstrip("/") + "/"


def _stage(stage: Path, site_url: str, relays: Sequence[str]) -> assets.Assets:
    """Lay out a project that needs no hook or plugin of ours, which Zensical would ignore."""
    shutil.copytree(DOCS, stage / "docs")
    book.write_page(stage / "docs")
    embeds.write_pages(stage / "docs")
    situations.write_files(stage / "docs")
    shutil.copytree(OVERRIDES / "templates", stage / "site_overrides/templates")
    prepared = assets.prepare(stage / "docs", relays)
    linked = {
        "script": prepared.script,
        "style": prepared.style,
        "fonts": prepared.fonts,
        "early": prepared.early,
    }
    settings = {"site_url": site_url, "extra": {"generator": False, "assets": linked}}
    added = "".join(f"{key}: {json.dumps(value)}\n" for key, value in settings.items())
    config = (SOURCE / "mkdocs.yml").read_text(encoding="utf-8")
    (stage / "mkdocs.yml").write_text(f"{config}\n{added}", encoding="utf-8")
    return prepared


def _generate(stage: Path, generator: Generator) -> None:
    path = os.pathsep.join([str(PACKAGE.parent), *filter(None, [os.environ.get("PYTHONPATH")])])
    done = subprocess.run(
        [sys.executable, "-c", _RUN.format(generator), "build", "--strict"],
        cwd=stage,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env={**os.environ, "NO_MKDOCS_2_WARNING": "1", "PYTHONPATH": path, "PYTHONUTF8": "1"},
    )
    if done.returncode:
        said = re.sub(r"(?m)^INFO .*\n( +.*\n)*", "", done.stdout)
        if "BuildError" in said:
            said = said.partition("Traceback")[0]
        raise BuildError(f"The site did not build:\n{said.strip()}")
