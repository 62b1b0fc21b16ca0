import json
from fractions import Fraction
from pathlib import Path

import pytest

CASES = json.loads((Path(__file__).parents[1] / "cases/ice-odds.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: " ".join(case["args"])[:70])
def test_known_answers(run, case):
    answer = run(*case["args"], "--json").json
    assert {key: answer[key] for key in case["answer"]} == case["answer"]


def test_plain_text_gives_percentages_with_their_fractions(run):
    lines = run("odds", "Ada: Sword 20", "--draw", 3).out.splitlines()
    assert lines[0] == "Odds for a draw of 3 dice"
    assert "Ada: Sword 20, ice 1, black 1" in lines
    at = lines.index("Largest group")
    assert lines[at + 1 : at + 4] == ["2: 13.6% (3/22)", "3: 86.4% (19/22)", "Average: 2.86"]


def test_a_duel_names_its_sides(run):
    out = run("odds", "maud", "--against", "ice 2, black 3").out
    assert "Who speaks first\nMaud: 100%\nSecond sack: 0%\nSeats decide: 0%\n" in out
    assert "Chance: Maud 0%; Second sack 100%" in out


def test_two_sides_of_one_name_are_told_apart(run):
    assert "| Wren | Wren 2 |" in run("odds", "Wren", "--against", "Wren", "--format", "markdown").out


def test_silence_on_both_sides_is_part_of_the_tie(run):
    sack = "Wit 1, ice 0, black 1"
    answer = run("odds", sack, "--against", sack, "--draw", 1, "--json").json
    assert (answer["both_silent"], answer["against"]["silence"]) == ("1/4", "1/2")
    assert Fraction(answer["tie"]) == Fraction(1, 4) + Fraction(1, 4) / 6
    assert "Nobody speaks: 25.0% (1/4)" in run("odds", sack, "--against", sack, "--draw", 1).out


def test_the_option_lets_lone_ice_speak(run):
    answer = run("odds", "ice 2, black 3", "--lone-ice-speaks", "--json").json
    assert (answer["statements"], answer["largest_group"]) == ({"1": "1"}, {"2": "1"})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["Wit 20", "--draw", 31], "30 dice at most"),
        (["Wit 20", "--draw", 0], "1 or more"),
        (["Wit 20", "--draw", 11, "--against", "Wit 20"], "10 dice at most"),
        (["Wit 999"], "1000 dice at most"),
        ([""], "no dice"),
        (["Wit 20", "--against", "Wit 3, Wit 4"], "In --against: Wit is in the sack twice"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, arguments, cause):
    result = run("odds", *arguments)
    assert (result.code, result.out) == (2, "")
    assert cause in result.err
