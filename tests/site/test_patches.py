"""A change to what we patch fails the build, naming the patch."""

import json
import re
import shutil

import pytest

from pyice.site import patching
from pyice.site.errors import BuildError
from pyice.site.node import node_modules, run_node
from pyice.site.paths import DOCS, OVERRIDES, SOURCE

PATCHES = OVERRIDES / "scripts/patches"
MICROPYTHON = "@micropython/micropython-webassembly-pyscript/micropython"


def changed_copy(folder, copy, name, old):
    """A copy of `folder`, all links but for the way to the file `name`, in which `old` is changed."""
    first, _, rest = name.partition("/")
    copy.mkdir()
    for path in folder.iterdir():
        if path.name != first:
            (copy / path.name).symlink_to(path)
    if rest:
        changed_copy(folder / first, copy / first, rest, old)
    else:
        content = (folder / first).read_bytes()
        assert old in content
        (copy / first).write_bytes(content.replace(old, old[:-1] + b"_" + old[-1:]))
    return copy


@pytest.mark.parametrize(
    ("name", "old", "patch"),
    [
        (f"{MICROPYTHON}.mjs", b"navigator.userAgent", "micropython.mjs"),
        (f"{MICROPYTHON}.wasm", b"MicroPython", "garbage.js"),
        ("@pyscript/core/src/stdlib.js", b"optional", "pyscript.mjs"),
        ("polyscript/esm/custom.js", b"await engine", "pyscript.mjs"),
    ],
)
def test_a_changed_runtime(tmp_path, name, old, patch):
    modules = changed_copy(node_modules(), tmp_path / "node_modules", name, old)
    with pytest.raises(BuildError, match=f"patches/{patch} needs another look"):
        patching.patched_runtimes(modules)


@pytest.fixture(scope="module")
def run_patched(tmp_path_factory):
    """What a fresh interpreter, as the site serves it, prints for some Python and then some JavaScript."""
    folder = tmp_path_factory.mktemp("patched")
    for name, content in patching.patched_runtimes(node_modules()).items():
        (folder / name).write_bytes(content)

    def run(python, then=""):
        script = f"""import {{ loadMicroPython }} from "./micropython.mjs";
            const python = await loadMicroPython();
            python.runPython({json.dumps(python)});
            {then}"""
        return run_node(["--input-type=module"], "Running", cwd=folder, given=script).split()

    return run


def test_the_patched_interpreter_finds_each_name_up_to_the_end_of_its_index_and_beyond(run_patched):
    # An attribute is known by its interned name, so a name that was missed, or mistaken, would show.
    python = """
class Box: pass
names = ["", "a", "Зоя", "x" * 255] + ["n%d" % at for at in range(66_000)]
boxes = [Box() for _ in range(0, len(names), 50)]
for start, stop in ((0, 60_000), (60_000, len(names))):
    for at in range(start, stop):
        setattr(boxes[at // 50], names[at], at)
    print(sum(getattr(boxes[at // 50], names[at]) == at for at in range(start, stop)))
print(getattr(boxes[0], "Зо" + "я"), hasattr(boxes[0], "b"))
"""
    assert run_patched(python) == ["60000", "6004", "2", "False"]


def test_the_patched_interpreter_keeps_its_stack_through_exceptions(run_patched):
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
    before, caught, after, thrown, again = run_patched(python, then)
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
    name = next(patching.MATERIAL.glob(name)).relative_to(patching.MATERIAL).as_posix()
    with pytest.raises(BuildError, match=f"patches/{patch} needs another look"):
        patching.check_theme(changed_copy(patching.MATERIAL, tmp_path / "templates", name, old))


def test_a_page_that_links_its_styles_another_way(tmp_path):
    shutil.copytree(patching.MATERIAL / "assets/stylesheets", tmp_path / "assets/stylesheets")
    (tmp_path / "index.html").write_text("<link href='assets/stylesheets/main.css' rel=stylesheet>")
    with pytest.raises(BuildError, match=r"material_pages\.mjs needs another look: index\.html"):
        patching.patch_pages(tmp_path, "")


def test_each_patch_that_runs_in_the_browser_has_a_check():
    checks = "".join(path.read_text(encoding="utf-8") for path in PATCHES.glob("*.mjs"))
    assert [path.name for path in PATCHES.glob("*.js") if f'"{path.name}"' not in checks] == []


def test_the_oldest_browsers_in_the_docs_are_those_that_the_build_targets():
    targets = json.loads((SOURCE / "package.json").read_text(encoding="utf-8"))["browserslist"]
    for page in (SOURCE / "README.md", DOCS / "about/performance.md"):
        named = re.findall(r"(?:Chrome|Firefox|Safari) \d+(?:\.\d+)?", page.read_text(encoding="utf-8"))
        assert [browser.lower() for browser in named] == targets
