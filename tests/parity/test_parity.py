"""Each script's `run()` yields the same lines on CPython, MicroPython and Pyodide."""

import json
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from pyice.site import bundles, catalogue, patching
from pyice.site.lowering import lower
from pyice.site.node import NODE, node_modules

HERE = Path(__file__).parent
DRIVER = {
    f"driver_{Path(path).name}": HERE.parent / f"{path}.py"
    for path in ("widgets/store", "widgets/loader", "parity/transcript")
}


@pytest.fixture(scope="module", params=bundles.ENGINES)
def engine(request, tmp_path_factory):
    """MicroPython is run as the site serves it."""
    served, modules = tmp_path_factory.mktemp("runtime"), node_modules()
    if request.param == "micropython":
        for name, content in patching.patched_runtimes(modules).items():
            (served / name).write_bytes(content)
    command = [NODE, HERE / "engine.mjs", request.param, (served / "micropython.mjs").as_uri()]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:
        yield request.param, node


def run_on(engine, script):
    name, node = engine
    module = f"parity_{script.stem}"
    files, needed = {}, []
    for target, path in {module: script, **DRIVER}.items():
        # The lowering lets only the package's own imports through.
        source = re.sub(r"from tests\.\w+\.", "from pyice.driver_", path.read_text(encoding="utf-8"))
        source = lower(source, target) if name == "micropython" else source
        files[f"{target}.py"] = source = source.replace("pyice.driver_", "driver_")
        needed += bundles.imports(source, target)
    needed += catalogue.on_demand() if "pyice.screens.table.table" in needed else []
    # What a page fetches on demand for any roller.
    needed += (
        ["pyice.widgets.pasted_faces"] if "pyice.widgets.typed_faces" in bundles.closure(needed, name) else []
    )
    files |= bundles.files(bundles.closure(needed, name), name)
    print(json.dumps({"files": files, "module": module}), file=node.stdin, flush=True)
    answer = json.loads(node.stdout.readline())
    assert "error" not in answer, answer["error"]
    return answer["lines"]


@cache
def run_on_cpython(script):
    """In a process of its own, like the others: what other tests leave behind changes where slices end."""
    run = "import json, runpy, sys; print(json.dumps(list(map(str, runpy.run_path(sys.argv[1])['run']()))))"
    return json.loads(subprocess.check_output([sys.executable, "-c", run, script], cwd=HERE.parents[1]))


@pytest.mark.parametrize("script", sorted(HERE.glob("scripts/*.py")), ids=lambda path: path.stem)
@pytest.mark.slow
def test_same_as_cpython(engine, script):
    expected = run_on_cpython(script)
    assert expected
    lines = run_on(engine, script)
    for line, wanted in zip(lines, expected):
        assert line == wanted
    assert len(lines) == len(expected)
