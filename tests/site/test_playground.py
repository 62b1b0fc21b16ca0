import doctest
import io
import re
import subprocess
import sys

import pytest

from pyice.site.errors import BuildError
from pyice.site.figures import playground
from pyice.site.packing import playground_archive
from pyice.site.paths import DOCS
from pyice.site.playground_runner import run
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
    monkeypatch.setitem(playground.EXAMPLES, "Broken", "import pyice; pyice.nothing")
    with pytest.raises(BuildError, match="Broken fails"):
        playground.output_of("Broken")


def test_the_archive_has_every_public_package_and_needs_no_other(tmp_path):
    (tmp_path / "all.zip").write_bytes(playground_archive())
    code = f"import sys; sys.path.insert(0, 'all.zip'); import playground_runner, {', '.join(PACKAGES)}"
    subprocess.run([sys.executable, "-I", "-S", "-c", code], cwd=tmp_path, check=True)


@pytest.mark.parametrize(
    "code", ["print('a', end='')", "sys.stderr.write('a');", "sys.stdout.writelines('a')"]
)
def test_output_is_shown_before_the_line_or_the_program_ends(monkeypatch, code):
    shown = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(shown, "utf-8"))
    monkeypatch.setattr(sys, "shown", shown, raising=False)
    assert run(f"import sys\n{code}\nassert sys.shown.getvalue() == b'a'")


def test_output_comes_back_after_a_program_that_took_it_away(capsys):
    assert not run("import sys\nsys.stdout = sys.stderr = None\n1 / 0")
    assert run("print('back')")
    assert capsys.readouterr().out.endswith("division by zero\nback\n")


@pytest.mark.parametrize("page", ["python/index.md", "python/notation.md", "about/sharing.md"])
def test_the_sites_own_examples_run_as_pasted(capsys, page):
    blocks = re.findall(r"(?s)```py\w+\n(.*?)```", (DOCS / page).read_text("utf-8"))
    # One example reads a file of the reader's own.
    pasted = "\n".join(block for block in blocks if "read_text" not in block)
    assert pasted
    examples = doctest.DocTestParser().get_examples(pasted)
    run(pasted)
    printed = capsys.readouterr().out
    assert printed.count("Traceback") == sum(bool(one.exc_msg) for one in examples)
    expected = "...".join(one.exc_msg or one.want for one in examples)
    assert doctest.OutputChecker().check_output(f"...{expected}...", printed, doctest.ELLIPSIS)


@pytest.mark.parametrize(
    ("code", "printed"),
    [
        (">>> 1 + 1\n2\n>>> 'a'", "2\n'a'\n"),
        (
            "Some prose.\r\n  >>>\xa0for n in (1, 2):\r\n  ...     print(n)\r\n  ...\r\n  1\r\n  ... more",
            "1\n2\n",
        ),
        ('print("""\n>>> 1""")', "\n>>> 1\n"),
    ],
)
def test_prompts_are_taken_off_an_example_but_not_out_of_a_string(capsys, code, printed):
    assert run(code)
    assert capsys.readouterr().out == printed


def test_an_example_that_follows_on_from_another_says_so(capsys):
    assert not run(">>> 1\n1\n>>> ada.sack\n>>> ada")
    printed = capsys.readouterr().out
    assert "line 3" in printed
    assert printed.count("paste those above it") == 1
