import shutil
from pathlib import Path

import pytest

from tests.browser.firefox_webkit.browsers import BROWSERS
from tests.browser.firefox_webkit.reader import Reader


@pytest.fixture(scope="session")
def watched_site(site):
    """The built site, with `watch.js` as each page's first script."""
    shutil.copy(Path(__file__).with_name("watch.js"), site.folder)
    tag = f'<script src="{site.url}watch.js"></script>'.encode()
    for page in site.folder.rglob("*.html"):
        page.write_bytes(page.read_bytes().replace(b"<title>", tag + b"<title>", 1))
    return site


@pytest.fixture(scope="session", params=BROWSERS)
def driver(request, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        # Selenium Manager would otherwise fetch drivers, and report on its use.
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        with BROWSERS[request.param](tmp_path_factory.mktemp(request.param)) as driver:
            yield driver


@pytest.fixture
def reader(watched_site, driver):
    """Someone with nothing saved. A problem left in the console fails the test."""
    reader = Reader(driver, watched_site.url)
    yield reader
    problems = reader.problems()
    reader.forget()
    assert problems == []
