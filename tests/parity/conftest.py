import pytest

from pyice.site import bundles
from tests.parity.engines import started


@pytest.fixture(scope="module", params=bundles.ENGINES)
def engine(request, tmp_path_factory):
    with started(request.param, tmp_path_factory.mktemp("runtime")) as running:
        yield running


@pytest.fixture
def micropython(tmp_path):
    with started("micropython", tmp_path) as running:
        yield running
