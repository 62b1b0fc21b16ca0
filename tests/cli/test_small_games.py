import json
from pathlib import Path

import pytest

TESTS = Path(__file__).parent.parent
CASES = [
    case for game in ("nsr", "icon") for case in json.loads((TESTS / f"cases/{game}-odds.json").read_text())
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: " ".join(case["args"]))
def test_known_odds(run, case):
    found = run(*case["args"], "--json").json
    assert {key: found[key] for key in case["answer"]} == case["answer"]


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("nsr odds poor hard", {"possible": False, "margins": {"-2": "3/4", "-1": "1/4"}}),
        ("nsr odds poor hard --prepared --advantage", {"success": "1/2", "dice": "1d6", "target": 4}),
        (
            "nsr roll elite hard --faces 6,2,3 --bonus 1 --bonus 2",
            {"kept": [6, 3], "result": 11, "margin": 1},
        ),
        ("nsr convert 5 6 7 4 7", {"faults": []}),
        ("icon odds save --curses 1", {"success": "3/8"}),
        ("icon odds fortune --rating 2", {"poor": "1/4", "excellent": "1/36"}),
        ("icon odds attack --defense 10", {"miss": "9/20", "hit": "11/20", "critical": "1/20"}),
        ("icon odds damage --die 2 --fray 1 --bonus 1", {"totals": {"2": "1/4", "3": "3/4"}}),
        ("icon roll action --rating 2 --faces 6,6", {"outcome": "critical", "segments": 3}),
        ("icon roll action --rating 1 --faces 4 --challenge higher-risk", {"risk": "desperate"}),
        ("icon roll fortune --rating 0 --faces 6,4", {"outcome": "average"}),
        (
            "icon roll attack --defense 8 --modifier -1 --boons 2 --faces 5,4,1",
            {"total": 8, "outcome": "hit"},
        ),
        ("icon roll save --faces 9", {"outcome": "failure"}),
        ("icon roll damage --die 8 --fray 2 --heavy --bonus 1 --faces 1,8,3", {"total": 13}),
    ],
)
def test_json_answers(run, command, expected):
    found = run(*command.split(), "--json").json
    assert {key: found[key] for key in expected} == expected


@pytest.mark.parametrize("command", ["nsr roll elite hard", "icon roll action --rating 4"])
def test_a_seed_repeats_a_roll(run, command):
    first, again, other = [run(*command.split(), "--json", "--seed", seed).json for seed in (1, 1, 2)]
    assert first == again != other


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("nsr odds average brutal", "This roll cannot succeed."),
        (
            "nsr roll good hard --faces 2 --calculated",
            "Failure. Rolled 2 against 6. 2 preparedness to the GM.",
        ),
        ("nsr roll good hard --faces 6 --format bbcode", "[b]Success[/b]"),
        ("icon roll action --rating 0 --faces 5,6 --format discord", "**Partial success**"),
        ("icon roll attack --defense 9 --curses 1 --faces 2,6", "2 − 6 = −4"),
        ("icon odds damage --die 6 --fray 2", "From 3 to 8, and 5.5 on average."),
    ],
)
def test_words(run, command, words):
    assert words in run(*command.split()).out


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("nsr roll great hard", "poor, average, good or elite"),
        ("nsr roll poor fair --faces 5", "1 to 4"),
        ("nsr roll poor fair --faces x", "not the face of a die"),
        ("nsr roll poor fair --faces 1 --seed 1", "not both"),
        ("nsr odds poor fair --seed 1", "--seed"),
        ("nsr convert 9 5 5 5 5", "from 4 to 8"),
        ("nsr sheet", "empty"),
        ("icon odds action --rating 5", "from 0 to 4"),
        ("icon odds attack --defense 8 --boons 99", "Boons"),
        ("icon roll action --rating 1 --faces 1,2", "1 die, not 2"),
    ],
)
def test_bad_input_exits_2_with_its_cause(run, command, cause):
    result = run(*command.split())
    assert (result.code, result.out) == (2, "")
    assert cause in result.err


@pytest.mark.parametrize(
    ("game", "words"), [("nsr", "Owes Zoë 12 crowns."), ("icon", "Hates the dark (invoked)")]
)
def test_an_exported_sheet_is_read_however_it_was_saved(run, game, words):
    file = TESTS / f"share/fixtures/{game}-sheet-v1.json"
    plain = run(game, "sheet", file).out
    assert words in plain
    assert run(game, "sheet", stdin=file.read_text().replace("\n", "\r\n").encode("utf-16")).out == plain
    assert run(game, "sheet", file, "--json").json["character"] == json.loads(file.read_text())["character"]
