import threading

import pytest

from pyice.site.server import SiteServer
from tests.live.devices import Device
from tests.live.tables import Table


@pytest.fixture(scope="module")
def clock(tmp_path_factory):
    """The address of an empty site, whose answers have the date."""
    with SiteServer(tmp_path_factory.mktemp("empty")) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.url
        server.shutdown()


@pytest.fixture
def new_device(clock):
    """`clock_error` is in seconds. An `offline` device cannot ask the site for the time."""
    devices = []

    def start(clock_error=0, offline=False):
        devices.append(Device("data:," if offline else clock, clock_error))
        return devices[-1]

    yield start
    for device in devices:
        device.kill()


@pytest.fixture
def new_table(new_device, new_relay):
    return lambda *relays, **settings: Table(new_device, relays or [new_relay()], **settings)
