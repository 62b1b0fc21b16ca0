import pytest

from tests.browser.offline.hosting import Host
from tests.browser.visit import Visit


@pytest.fixture
def whole():
    """Whether `host` has every page, and Pyodide. A test asks for that with `WHOLE_SITE`."""
    return False


@pytest.fixture
def host(site, tmp_path, whole):
    with Host(site, tmp_path, whole) as host:
        yield host
        host.shutdown()


@pytest.fixture
def reader(browser, host):
    """A visit to `host` by a browser that allows service workers."""
    visit = Visit(browser, host.url, service_workers="allow")
    yield visit
    visit.context.close()
    assert visit.problems == []
