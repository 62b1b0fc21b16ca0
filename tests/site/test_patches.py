"""A change to what we patch names the patch, and fails the build unless that is only for speed."""

import json
import re

import pytest

from pyice.site import patching
from pyice.site.errors import BuildError
from pyice.site.node import node_modules, run_node
from pyice.site.paths import DOCS, OVERRIDES, SOURCE
from tests.site.upgrades import MICROPYTHON, changed_copy, changed_theme, with_comment, without

PATCHES = OVERRIDES / "scripts/patches"


@pytest.mark.parametrize(
    ("name", "old", "patch"),
    [
        (f"{MICROPYTHON}.mjs", b"navigator.userAgent", "micropython.mjs"),
        ("@webreflection/idb-map/sync.js", b"class", "pyscript.mjs"),
        ("polyscript/esm/custom.js", b"await engine", "pyscript.mjs"),
    ],
)
def test_a_changed_runtime(tmp_path, name, old, patch):
    modules = changed_copy(node_modules(), tmp_path / "node_modules", {name: without(old)})
    with pytest.raises(BuildError, match=f"patches/{patch} needs another look"):
        patching.patched_runtimes(modules)


def printed(runtime, python, then=""):
    """What a fresh interpreter prints for some Python and then some JavaScript."""
    script = f"""import {{ loadMicroPython }} from "./micropython.mjs";
        const python = await loadMicroPython();
        python.runPython({json.dumps(python)});
        {then}"""
    return run_node(["--input-type=module"], "Running", cwd=runtime, given=script).split()


def test_micropython_keeps_its_library_when_pyscript_does(tmp_path, capsys):
    changes = {"@pyscript/core/src/stdlib.js": with_comment}
    modules = changed_copy(node_modules(), tmp_path / "node_modules", changes)
    for name, content in patching.patched_runtimes(modules).items():
        (tmp_path / name).write_bytes(content)
    assert re.search(
        r"pyscript\.mjs needs another look: .*stdlib\.js.*only for speed", capsys.readouterr().err
    )
    assert printed(tmp_path, "import asyncio; print(asyncio.Event().is_set())") == ["False"]


def test_the_patched_interpreter_keeps_its_stack_through_exceptions(served_runtime):
    python = """
import js
def fall(depth, end):
    return fall(depth - 1, end) if depth else end()
def caught():
    try:
        fall(20, lambda: 1 // 0)
    except ZeroDivisionError:
        return 1
def room(depth=0):
    try:
        return room(depth + 1)
    except RuntimeError:
        return depth
throw = js.Function("throw new Error('thrown')")
"""
    then = """python.runPython("print(room(), sum(caught() for _ in range(2000)), room())");
        try { python.runPython("fall(20, throw)") } catch (error) { console.log(error.message) }
        python.runPython("print(caught())");"""
    before, caught, after, thrown, again = printed(served_runtime, python, then)
    assert int(before) > 20
    assert (caught, after, thrown, again) == ("2000", before, "thrown", "1")


@pytest.mark.parametrize(
    ("name", "old", "patch"),
    [
        ("partials/header.html", b"__drawer", "drawer.js"),
        ("partials/javascripts/base.html", b"__md_get", "material_head.js"),
        ("assets/javascripts/bundle*.map", b"parseFromString", "material.js"),
    ],
)
def test_a_changed_theme(tmp_path, name, old, patch):
    with pytest.raises(BuildError, match=f"patches/{patch} needs another look"):
        patching.check_theme(changed_theme(patching.MATERIAL, tmp_path / "templates", name, old))


def test_each_patch_that_runs_in_the_browser_has_a_check():
    checks = "".join(path.read_text(encoding="utf-8") for path in PATCHES.glob("*.mjs"))
    assert [path.name for path in PATCHES.glob("*.js") if f'"{path.name}"' not in checks] == []


def test_the_oldest_browsers_in_the_docs_are_those_that_the_build_targets():
    targets = json.loads((SOURCE / "package.json").read_text(encoding="utf-8"))["browserslist"]
    for page in (SOURCE / "README.md", DOCS / "about/performance.md"):
        named = re.findall(r"(?:Chrome|Firefox|Safari) \d+(?:\.\d+)?", page.read_text(encoding="utf-8"))
        assert [browser.lower() for browser in named] == targets
