import pytest

from pyice.site import bundles
from pyice.site.errors import BuildError
from pyice.site.lowering import lower


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import random", "importing random"),
        ("from dataclasses import field", "dataclasses.field"),
        ("from . import x", "relative import"),
        ("[].sort()", "method sort"),
        ("''.casefold()", "method casefold"),
        ("match 1:\n case 1: pass", "match statement"),
        ("@dataclass(order=True)\nclass A: pass", "options other than frozen"),
    ],
)
def test_what_micropython_cannot_run_fails_the_build(source, cause):
    with pytest.raises(BuildError, match=rf"pyice\.x, line \d: .*{cause}"):
        lower(source, "pyice.x")


def test_importing_from_a_package_fails_the_build():
    with pytest.raises(BuildError, match=r"imports pyice\.ice\.Sack from a package"):
        bundles.imports("from pyice.ice import Sack", "pyice.x")


@pytest.mark.parametrize("engine", bundles.ENGINES)
@pytest.mark.slow
def test_each_entry_gets_all_it_imports_and_ice_gets_no_other_game(engine):
    contents, needs = bundles.split(engine)
    for entry, wanted in needs.items():
        paths = {path for index in wanted for path in contents[index]}
        assert set(bundles.files(bundles.closure([entry], engine), engine)) <= paths
        assert not [path for path in paths if path.startswith("pyice/cli")]
        if not {"nsr", "icon"} & set(entry.split(".")):
            assert not [path for path in paths if "nsr" in path or "icon" in path], entry
