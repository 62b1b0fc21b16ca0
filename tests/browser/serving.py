"""A fresh build of the site, for the browser tests and the benchmarks."""

import tempfile
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pyice.site.build import build
from pyice.site.server import SiteServer
from tests.browser.relays import Relay

PREFIX = "/some-repo/"


@dataclass(frozen=True)
class Site:
    """Where the site is served, and the folder that it is served from, and the one relay that it names."""

    url: str
    folder: Path
    relay: str

    def built(self, generator="mkdocs"):
        """Of the processes that share a site, the first to ask builds it and the others wait."""
        outcome = self.folder.with_name("outcome")
        try:
            self.folder.with_name("begun").touch(exist_ok=False)
        except FileExistsError:
            while not outcome.exists():
                time.sleep(0.1)
        else:
            try:
                build(self.folder, self.url, generator, [self.relay])
            finally:
                outcome.touch()
        assert (self.folder / "index.html").exists(), "The site did not build."
        return self


@contextmanager
def serving():
    """A `Site` that has yet to be built, served under a sub-path and cached as GitHub Pages does it."""
    with (
        tempfile.TemporaryDirectory() as folder,
        SiteServer(Path(folder, "site"), prefix=PREFIX, max_age=600) as server,
        Relay(lazy=True) as relay,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield Site(server.url, server.folder, relay.url)
        finally:
            server.shutdown()


@contextmanager
def served_site():
    with serving() as site:
        yield site.built()
