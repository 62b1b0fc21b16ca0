import subprocess
import sys

import pytest

from pyice.site.errors import BuildError
from pyice.site.playground import examples
from pyice.site.playground.package import archive
from pyice.site.playground.runner import run
from tests.public_api import PACKAGES


@pytest.mark.parametrize(
    ("code", "printed", "worked"),
    [
        ("", "", True),
        ("print('a')\n'b' * 2", "a\n'bb'\n", True),
        ("from dataclasses import dataclass\n@dataclass\nclass A:\n  b: int\nA(1)", "A(b=1)\n", True),
        ("raise SystemExit", "", True),
        ("raise SystemExit('Enough')", "Enough\n", False),
    ],
)
def test_what_code_prints(capsys, code, printed, worked):
    assert run(code) == worked
    assert capsys.readouterr().out == printed


@pytest.mark.parametrize(
    ("line", "error"), [("1 / 0", "ZeroDivisionError"), ("if", "SyntaxError"), ("input()", "cannot ask")]
)
def test_an_error_names_the_readers_line(capsys, line, error):
    assert not run(f"a = 1\n{line}")
    printed = capsys.readouterr().out
    assert printed.partition("File ")[2].startswith('"<playground>", line 2')
    assert f"    {line}\n" in printed
    assert error in printed


def test_each_run_starts_afresh():
    assert run("a = 1")
    assert not run("a")


def test_a_broken_example_fails_the_build(monkeypatch):
    monkeypatch.setitem(examples.EXAMPLES, "Broken", "import pyice; pyice.nothing")
    with pytest.raises(BuildError, match="Broken fails"):
        examples.output_of("Broken")


def test_the_archive_has_every_public_package_and_needs_no_other(tmp_path):
    (tmp_path / "all.zip").write_bytes(archive())
    code = f"import sys; sys.path.insert(0, 'all.zip'); import playground_runner, {', '.join(PACKAGES)}"
    subprocess.run([sys.executable, "-I", "-S", "-c", code], cwd=tmp_path, check=True)
