import subprocess
import sys
from importlib.metadata import version


def test_version(run):
    assert run("--version").out == f"pyice {version('pyice-rpg')}\n"


def test_no_arguments_shows_the_help(run):
    result = run()
    assert (result.code, result.out) == (0, run("--help").out)
    assert result.out.startswith("Usage: pyice")


def test_an_unknown_option_exits_2_and_echoes_no_escape(run):
    result = run("--\x1b[31mred")
    assert (result.code, result.out) == (2, "")
    assert "No such option" in result.err
    assert "\x1b" not in result.err


def test_runs_as_a_module():
    done = subprocess.run([sys.executable, "-m", "pyice", "--version"], capture_output=True, text=True)
    assert done.stdout.startswith("pyice ")
