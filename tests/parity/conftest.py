import pytest

from pyice.site import bundles
from tests.parity.engines import started


@pytest.fixture(scope="module", params=bundles.ENGINES)
def engine(request, served_runtime):
    with started(request.param, served_runtime) as running:
        yield running


@pytest.fixture
def micropython(served_runtime):
    with started("micropython", served_runtime) as running:
        yield running
