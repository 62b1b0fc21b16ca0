"""Each script's `run()` yields the same lines on CPython, MicroPython and Pyodide."""

import runpy
from functools import cache
from pathlib import Path

import pytest


@cache
def run_on_cpython(script):
    return [str(line) for line in runpy.run_path(script)["run"]()]


@pytest.mark.parametrize(
    "script", sorted(Path(__file__).parent.glob("scripts/*.py")), ids=lambda path: path.stem
)
@pytest.mark.slow
def test_same_as_cpython(engine, script):
    expected = run_on_cpython(script)
    assert expected
    lines = engine.run(f"parity_{script.stem}", script.read_text(encoding="utf-8"))
    for line, wanted in zip(lines, expected, strict=True):
        assert line == wanted
