"""The package works away from any checkout."""

import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from uv import find_uv_bin

from pyice.site import paths
from tests.browser.relays import UNUSED_RELAY

PROJECT = Path(__file__).parents[1]


def run(*command, cwd, **variables):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | variables
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the sdist, so that it proves that too."""
    out = tmp_path_factory.mktemp("dist")
    run(find_uv_bin(), "build", "--no-build-isolation", "--python", sys.executable, "-o", out, cwd=PROJECT)
    return next(out.glob("*.whl"))


def test_the_wheel_has_types_and_a_licence_and_nothing_stray(wheel):
    names = ZipFile(wheel).namelist()
    assert "pyice/py.typed" in names
    assert any(name.endswith(".dist-info/licenses/LICENSE") for name in names)
    assert {name.partition("/")[0].partition("-")[0] for name in names} == {"pyice", "pyice_rpg"}
    assert [name for name in names if "node_modules" in name or "__pycache__" in name] == []


@pytest.mark.slow
def test_the_installed_wheel_rolls_and_builds_the_site(wheel, tmp_path):
    uv = find_uv_bin()
    run(uv, "venv", "--python", sys.executable, "env", cwd=tmp_path)
    install = [uv, "pip", "install", "--system-certs", "--python", "env", "-c", PROJECT / "requirements.txt"]
    pyice = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin") / "pyice"

    run(*install, wheel, cwd=tmp_path)
    assert "speaks first" in run(pyice, "conflict", "Ada: Wit 20", "Bo: Coin 20", "--seed", "1", cwd=tmp_path)

    run(*install, f"{wheel}[site]", cwd=tmp_path)
    build = ["site", "build", "--out", "out", "--relay", UNUSED_RELAY]
    run(pyice, *build, cwd=tmp_path, XDG_CACHE_HOME=str(tmp_path / "cache"))
    site = tmp_path / "out"
    for page in paths.DOCS.rglob("*.md"):
        folder = page.relative_to(paths.DOCS).with_suffix("").as_posix().removesuffix("index")
        assert (site / folder / "index.html").is_file()
    assert 'data-widget="quick-conflict"' in (site / "index.html").read_text(encoding="utf-8")
    assert (site / "ice/ice.pdf").read_bytes().startswith(b"%PDF")
    assert "micropython.wasm" in (site / "sw.js").read_text(encoding="utf-8")


def test_an_editable_install_uses_the_checkouts_own_pages():
    assert PROJECT / "docs" == paths.DOCS
