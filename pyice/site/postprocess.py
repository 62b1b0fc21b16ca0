"""Finishes the pages that the generator wrote, reading and writing each of them once."""

import shutil
from pathlib import Path

from pyice.site import patching, reference, search
from pyice.site.assets import Assets
from pyice.site.policy import policy_for, with_policy
from pyice.site.preloading import with_preloads
from pyice.site.styles import with_section_styles
from pyice.widgets.html import SITE_ROOT


def finish(site: Path, assets: Assets, *, by_zensical: bool) -> None:
    _drop_unused(site)
    if not by_zensical:
        patching.check_theme(patching.MATERIAL)
        patching.patch_pages(site, "".join(assets.sections.values()))
    pages = {}
    for page in site.rglob("*.html"):
        root = "../" * (len(page.relative_to(site).parts) - 1) or "./"
        html = page.read_text(encoding="utf-8").replace(f'href="{SITE_ROOT}', f'href="{root}')
        # A block of code may scroll sideways, so the keyboard must be able to reach it.
        html = html.replace("<pre>", '<pre tabindex="0">')
        html = with_preloads(reference.without_styles(html), assets)
        pages[page] = with_section_styles(html, assets.sections)
    search.write_index(site, pages)
    policy = policy_for(pages.values())
    for page, html in pages.items():
        page.write_text(with_policy(html, policy), encoding="utf-8")


def _drop_unused(site: Path) -> None:
    # Material ships source maps, and the scripts of its own search. Zensical writes its index regardless.
    for folder in ("lunr", "workers"):
        shutil.rmtree(site / "assets/javascripts" / folder, ignore_errors=True)
    for unused in [*site.rglob("*.map"), site / reference.STYLES, site / "search.json"]:
        unused.unlink(missing_ok=True)
