import gc
import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from pyice.site.node import node_modules
from pyice.site.patching import patched_runtimes
from tests.browser.relays import Relay
from tests.browser.serving import Site, serving

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--generator",
        choices=["mkdocs", "zensical"],
        default="mkdocs",
        help="what builds the site under test",
    )


def pytest_xdist_auto_num_workers():
    """One more than the cores, as a test in the browser often waits."""
    return (os.cpu_count() or 1) + 1


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"site", "new_relay"} & set(item.fixturenames):
            item.add_marker("slow")
        # A file's tests share fixtures and caches, so they share a worker. Those in a browser are too long.
        if "browser" not in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}-{item.path.stem}"))
    # These keep two workers busy while a third builds the site. Short tests come last, and fill any gap.
    items.sort(key=lambda item: item.path.stem not in ("test_package", "test_random_play"))


def pytest_collection_finish():
    """Spares the garbage collector from going over every module again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


_SITE = pytest.StashKey()


def _unbuilt_site(config):
    """One for the whole run: the process that starts the workers serves it for them all."""
    if hasattr(config, "workerinput"):
        url, folder, relay = config.workerinput["site"]
        return Site(url, Path(folder), relay)
    if _SITE not in config.stash:
        stack = ExitStack()
        config.add_cleanup(stack.close)
        config.stash[_SITE] = stack.enter_context(serving())
    return config.stash[_SITE]


def pytest_configure_node(node):
    site = _unbuilt_site(node.config)
    node.workerinput["site"] = (site.url, str(site.folder), site.relay)


@pytest.fixture(scope="session")
def site(pytestconfig):
    return _unbuilt_site(pytestconfig).built(pytestconfig.getoption("generator"))


@pytest.fixture(scope="session")
def served_runtime(tmp_path_factory):
    """A folder with MicroPython as the site serves it."""
    folder = tmp_path_factory.mktemp("runtime")
    for name, content in patched_runtimes(node_modules()).items():
        (folder / name).write_bytes(content)
    return folder


@pytest.fixture
def new_relay():
    """Starts a relay of the test's own, with the settings of `Relay`."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(Relay(**settings))
