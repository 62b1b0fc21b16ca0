import re

import pytest

from pyice.site.assets import Assets
from pyice.site.errors import BuildError
from pyice.site.paths import OVERRIDES
from pyice.site.postprocess import with_preloads

ASSETS = Assets("loader.js", [], "", "", {"roller": ["python.wasm", "roller.json"]}, {})
BODY = '<live-widget data-widget="roller"></live-widget><script src="../loader.js"></script>'


def test_a_page_names_its_widgets_downloads_before_the_script_that_starts_them():
    page = with_preloads((OVERRIDES / "templates/main.html").read_text(encoding="utf-8") + BODY, ASSETS)
    order = [
        "../python.wasm",
        "python_downloads",
        "stylesheet",
        "../roller.json",
        "python_downloads",
        "loader",
    ]
    assert re.findall("|".join(order), page)[:6] == order


def test_a_head_with_no_place_for_them_fails_the_build():
    with pytest.raises(BuildError, match=r"main\.html"):
        with_preloads(BODY, ASSETS)
