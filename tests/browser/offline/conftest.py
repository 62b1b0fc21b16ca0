import pytest

from tests.browser.offline.hosting import FEW_PAGES, Host
from tests.browser.visit import Visit


@pytest.fixture
def pages():
    """The pages that `host` has, or None for all. A test may give its own as a parameter."""
    return FEW_PAGES


@pytest.fixture
def host(site, tmp_path, pages):
    with Host(site, tmp_path, pages) as host:
        yield host
        host.shutdown()


@pytest.fixture
def reader(browser, host):
    """A visit to `host` by a browser that allows service workers."""
    visit = Visit(browser, host.url, service_workers="allow")
    yield visit
    visit.context.close()
    assert visit.problems == []
