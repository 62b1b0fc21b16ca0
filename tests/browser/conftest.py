import pytest
from playwright.sync_api import sync_playwright

from tests.browser.install import launch, launch_shell
from tests.browser.visit import Visit

# These run only when named: see `make test-browsers` and `make test-zensical`.
collect_ignore = ["firefox_webkit", "test_zensical.py"]


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return launch_shell(playwright) or launch(playwright)


@pytest.fixture
def new_visit(browser, site):
    """Starts a visit with a browser context's settings. A problem left in `.problems` fails the test."""
    visits = []

    def start(**settings):
        visits.append(Visit(browser, site.url, **settings))
        return visits[-1]

    yield start
    for visit in visits:
        visit.context.close()
    assert [problem for visit in visits for problem in visit.problems] == []


@pytest.fixture
def visit(new_visit):
    return new_visit()
