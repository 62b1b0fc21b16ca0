"""A fresh build of the site, for the browser tests and the benchmarks."""

import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

from pyice.site.build import build
from pyice.site.server import SiteServer


@contextmanager
def served_site(generator="mkdocs"):
    """The site, served under a sub-path and cached as GitHub Pages does it: `.url`, `.folder`."""
    with (
        tempfile.TemporaryDirectory() as folder,
        SiteServer(Path(folder), prefix="/some-repo/", max_age=600) as server,
    ):
        build(server.folder, server.url, generator)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
