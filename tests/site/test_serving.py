import gzip
import threading
from http.client import HTTPConnection

import pytest

from pyice.site.build import build
from pyice.site.errors import BuildError
from pyice.site.server import SiteServer
from tests.browser.relays import UNUSED_RELAY


@pytest.fixture
def server(tmp_path):
    for name in ("site/rules/index.html", "site/404.html", "site/a.wasm", "site/a.mjs", "beside.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name)
    with SiteServer(tmp_path / "site", prefix="/repo/") as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def get(server, path):
    connection = HTTPConnection("127.0.0.1", server.server_port)
    connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
    response = connection.getresponse()
    body = gzip.decompress(response.read()).decode()
    connection.close()
    return response.status, response.headers, body


def test_modules_get_their_media_types(server):
    assert get(server, "/repo/a.wasm")[1]["Content-Type"] == "application/wasm"
    assert get(server, "/repo/a.mjs")[1]["Content-Type"].startswith("text/javascript")


def test_a_folder_gives_its_index_after_a_redirect(server):
    assert get(server, "/repo/rules?x=1")[1]["Location"] == "/repo/rules/?x=1"
    assert get(server, "/repo/rules/")[2] == "site/rules/index.html"


@pytest.mark.parametrize("path", ["/repo/none", "/a.wasm", "/repo/../beside.txt", "/repo/%2e%2e/beside.txt"])
def test_nothing_outside_the_site_is_served(server, path):
    status, _, body = get(server, path)
    assert (status, body) == (404, "site/404.html")


def test_a_port_in_use_is_named(server, tmp_path):
    with pytest.raises(BuildError, match=f"Port {server.server_port} cannot be used"):
        SiteServer(tmp_path, server.server_port)


def test_a_build_never_deletes_other_files(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(BuildError, match="holds other files"):
        build(tmp_path, "http://localhost/", relays=[UNUSED_RELAY])
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_bad_site_address_is_refused(tmp_path):
    with pytest.raises(BuildError, match="must look like"):
        build(tmp_path, "example.org", relays=[UNUSED_RELAY])
