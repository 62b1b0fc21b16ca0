"""The examples on the pages about the command line and the notation are true."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from pyice import NotationError, ice

PAGES = Path(__file__).parents[2] / "docs" / "python"
COMMANDS = (PAGES / "command-line.md").read_text(encoding="utf-8")
NOTATION = (PAGES / "notation.md").read_text(encoding="utf-8")


def found(pattern, text):
    matches = re.findall(pattern, text, re.DOTALL | re.MULTILINE)
    assert matches, pattern
    return matches


def blocks(kind, page):
    return found(rf"^```(?:{kind}|\{{\.text \.written-{kind}\}})\n(.*?)^```", page)


def typed_rows(anchor):
    section = NOTATION.split(f"{{#{anchor}}}")[1].split("\n## ")[0]
    return found(r"^\| `([^`]+)` \| ([^|]+) \|$", section)


@pytest.fixture
def rolls_file(tmp_path, monkeypatch):
    (tmp_path / "rolls.txt").write_text(blocks("rolls", COMMANDS)[0])
    monkeypatch.chdir(tmp_path)


@pytest.mark.usefixtures("rolls_file")
@pytest.mark.parametrize("block", blocks("console", COMMANDS), ids=lambda block: block.split()[2])
def test_output_is_as_shown(run, block):
    command, output = block.split("\n", 1)
    assert run(*shlex.split(command)[2:]).out == output


@pytest.mark.usefixtures("rolls_file")
@pytest.mark.parametrize("command", "".join(blocks("sh", COMMANDS)).splitlines())
def test_commands_work(run, command):
    result = run(*shlex.split(command)[1:])
    assert (result.code, result.err) == (0, "")


def test_every_flag_and_json_key_is_on_the_page(run):
    flags = set(found(r"^  (--[\w-]+)", run("conflict", "--help").out + run("order", "--help").out))
    answer = run("conflict", "Wren", "Guard", "--json").json
    parts = (answer, answer["statements"][0], answer["hands"][0], answer["seats"][0], answer["decided_by"])
    names = flags | {key for part in parts for key in part}
    assert {name for name in names if not re.search(f"`{name}[ `]", COMMANDS)} == set()


@pytest.mark.parametrize(
    ("kind", "rewrite"),
    [
        ("sack", lambda text: ice.format_sack(ice.parse_sack(text))),
        ("cast", lambda text: "\n".join(map(ice.format_character, ice.parse_cast(text)))),
        ("hands", lambda text: ice.format_hands(ice.parse_hands(text).hands)),
    ],
)
def test_notation_is_shown_as_it_is_written(kind, rewrite):
    for block in blocks(kind, NOTATION):
        assert rewrite(block).replace(", ice 1", "").replace(", black 1", "") == block.strip()


@pytest.mark.parametrize(("typed", "read"), typed_rows("sack"))
def test_sacks_read_as_shown(typed, read):
    assert f"`{ice.format_sack(ice.parse_sack(typed))}`" == read


@pytest.mark.parametrize(("typed", "read"), typed_rows("rolled"))
def test_hands_read_as_shown(typed, read):
    (hand,) = ice.parse_hands(typed).hands
    assert ("Ice still to be placed" if hand.must_place_ice else f"`{ice.format_hand(hand)}`") == read


@pytest.mark.parametrize(("typed", "told"), typed_rows("refused"))
def test_refusals_are_as_shown(typed, told):
    with pytest.raises(NotationError, match=re.escape(told.rstrip("…"))):
        ice.parse_hands(typed)


def test_python_examples():
    results = doctest.testfile(str(PAGES / "notation.md"), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 0) == (0, True)
