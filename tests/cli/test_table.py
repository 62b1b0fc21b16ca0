"""`pyice table` reads the file that the Table writes."""

from pathlib import Path

import pytest

SAVES = Path(__file__).parents[1] / "share" / "table" / "saves"
SAMPLE = str(SAVES / "file-1.json")


def test_check_counts_the_overrulings(run):
    found = run("table", "check", SAMPLE, "--json").json
    assert [found[key] for key in ("typed", "rerolls", "free_edits", "called_off")] == [2, 1, 1, 1]
    assert "follows the rules" in run("table", "check", SAMPLE).out


def test_show_gives_the_sacks(run):
    assert "Gossip 4, Charm 4, Coin 6, Nerve 4, Ice 2, Black 2" in run("table", "show", SAMPLE).out
    found = run("table", "show", "--json", stdin=Path(SAMPLE).read_text()).json
    assert found["conflict"] == "put-back"
    assert [one["name"] for one in found["cast"] if one["stone"]] == ["Zoë"]


def test_the_chronicle_is_the_one_that_the_table_exports(run):
    assert run("table", "chronicle", SAMPLE).out == (SAVES / "chronicle.md").read_text(encoding="utf-8")
    assert run("table", "chronicle", SAMPLE, "--json").json["lines"][-1]["session"] == 2


@pytest.mark.parametrize("command", ["check", "show", "chronicle"])
def test_a_file_cut_short_is_refused(run, command):
    result = run("table", command, stdin=Path(SAMPLE).read_text()[:900])
    assert (result.code, result.out) == (2, "")
    assert "cut short" in result.err


def test_check_lists_what_to_compare_with_a_dice_bots_posts(run):
    file = Path(__file__).parents[1] / "share/table/saves/file-2-witnessed.json"
    (found,) = run("table", "check", file, "--json").json["witnessed"]
    draw, roll = found["throws"]
    assert (draw["numbers"], roll["numbers"]) == ([3, 12, 21, 47, 58, 99], [5, 5, 33, 61, 80, 100])
    assert found["unchecked"] == ["The draw for Maud cannot be checked, as it is from a hidden sack."]
    assert f"For the roll: {roll['code']} and 5 5 33 61 80 100" in run("table", "check", file).out
