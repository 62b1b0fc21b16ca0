import pytest

from pyice.ice.notation.write import format_name
from tests.ice.strategies import AWKWARD_NAMES

CAST = ("Ada: Sword 12, Wit 8", "Bo: Charm 20")


def seats(run, *arguments):
    return run("conflict", *arguments, "--json").json["seats"]


def test_a_seed_repeats_and_no_seed_does_not(run):
    large = ("conflict", *CAST, "--draw", 20)
    assert run(*large, "--seed", 4) == run(*large, "--seed", 4)
    assert run(*large, "--seed", 4) != run(*large, "--seed", 5)
    assert run(*large) != run(*large)


@pytest.mark.parametrize(
    ("arguments", "sizes"),
    [
        (CAST, [5, 5]),
        (CAST[:1], [3]),
        ((*CAST, "Guard (mook): Spear, Duty", "--draw", 7), [7, 7, 6]),
        (("wren", "Mob"), [5, 4]),
    ],
)
def test_how_many_are_drawn(run, arguments, sizes):
    assert [len(seat["drawn"]) for seat in seats(run, *arguments)] == sizes


def test_sacks_afterwards(run):
    ada, guard = seats(run, "Ada: Wit 2", "Guard", "--draw", 4)
    assert ada["sack_before"] == {"characteristics": {"Wit": 2}, "ice": 1, "black": 1}
    assert ada["sack_after"] == {"characteristics": {"Wit": 0}, "ice": 1, "black": 2}
    assert (ada["turns_to_stone"], guard["mook"], guard["sack_after"]) == (False, True, None)


@pytest.mark.parametrize(("flag", "ice"), [("--ice-is-spent", 0), ("--stone-ignores-ice", 1)])
def test_options_that_bring_stone(run, flag, ice):
    (ada,) = seats(run, "Ada: Wit 1", flag)
    assert (ada["turns_to_stone"], ada["sack_after"]["ice"]) == (True, ice)


def test_habits(run):
    ada = "Ada: Sword 2, Wit 1, ice 0, black 0"
    assert seats(run, ada)[0]["kept"] == ["Sword", "Sword", "Wit"]
    assert seats(run, ada, "--habit", "put-back-singletons")[0]["kept"] == ["Sword", "Sword"]


@pytest.mark.parametrize("arguments", [(*CAST, "--initiator", "BO"), (CAST[0], "Bo (initiator): Charm 20")])
def test_the_initiator(run, arguments):
    assert run("conflict", *arguments, "--json").json["initiator"] == "Bo"


def test_a_cast_from_a_file(run):
    assert run("conflict", "--file", "-", "--seed", 1, stdin="\n".join(CAST)) == run(
        "conflict", *CAST, "--seed", 1
    )


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("plain", "\nRolled\n"),
        ("Markdown", "### Rolled"),
        ("discord", "**Rolled**"),
        ("bbcode", "[b]Rolled[/b]"),
    ],
)
def test_formats(run, form, expected):
    assert expected in run("conflict", *CAST, "--format", form).out


def test_a_long_discord_post_is_split(run):
    cast = [f"Warden {seat}: Sword 7, Wit 7, Oath 6" for seat in range(12)]
    posts = run("conflict", *cast, "--format", "discord", "--seed", 1).out.split(
        "Discord needs a new message"
    )
    assert len(posts) > 1
    assert max(len(post.strip("-\n ")) for post in posts) <= 2000 + len("here --------\n\n")


@pytest.mark.parametrize("seed", range(len(AWKWARD_NAMES)))
def test_plain_text_reads_back_with_its_options(run, seed):
    cast = (
        f"{format_name(AWKWARD_NAMES[seed])}: Sword 3, Wit 2, ice 2",
        "Bo: ice 2",
        "Guard 2 (mook): Spear, Duty",
    )
    flags = ("--lone-ice-speaks", "--rounds-follow-on")[: seed % 3]
    arguments = ("conflict", "--seed", seed, "--initiator", "Bo", *flags, "--", *cast)
    rolled = run(arguments[0], "--json", *arguments[1:]).json
    text = run(*arguments).out
    read_back = run("order", "--json", stdin=text).json
    assert read_back == {key: rolled[key] for key in read_back}
    assert run("order", "--json", stdin=run("order", stdin=text).out).json == read_back


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "List the characters"),
        ((*CAST, "--file", "-"), "List the characters"),
        (("Ada", CAST[1]), "Give “Ada” a sack"),
        (("Scene 3", CAST[1]), "In “Scene 3”"),
        (("Sword 12, Wit 8", CAST[1]), "a name and a colon"),
        ((CAST[0], "Bo: Charm"), "In “Bo: Charm”: “Charm” needs a number"),
        ((CAST[0], CAST[0]), "Error: Two characters are called Ada"),
        (("Ada: Wit 2000",), "1000 dice"),
        (("Ada: ice 0",), "turned to stone"),
        ((*CAST, "--draw", 0), "1 or more"),
        ((*CAST, "--draw", 31), "30 dice at most"),
        ((*CAST, "--habit", "panic"), "roll-everything"),
    ],
)
def test_bad_input_exits_2(run, arguments, message):
    result = run("conflict", *arguments)
    assert (result.code, result.out) == (2, "")
    assert message in result.err


def test_a_bots_numbers_give_the_same_conflict_in_any_order_and_any_wording(run):
    cast = ("conflict", "Ada: Sword 12, Wit 8", "Bo: Charm 20")
    line = run(*cast, "--ask-bot").out.strip()
    found = run(*cast, "--witness", "12 47 3 99 58 21", "--json").json
    assert found["witness"] == {"code": line.removeprefix("6d100 "), "numbers": [3, 12, 21, 47, 58, 99]}
    assert run(*cast, "--witness", f"{line}: [99, 58, 47, 21, 12, 3] = 240", "--json").json == found
    assert run(*cast, "--witness", "12 47 3 99 58 22", "--json").json["hands"] != found["hands"]
    assert found["witness"]["code"] in run(*cast, "--witness", "12 47 3 99 58 21").out


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        (["12 47 3"], "needs 6 numbers"),
        (["12 47 3 99 58 101"], "1 to 100"),
        (["12 47 3 99 58 21", "--seed", "1"], "only one of"),
        (["6d100 ice-bbbbb-ccccc: (12, 47, 3, 99, 58, 21)"], "is for ice-bbbbb-ccccc"),
    ],
)
def test_a_witness_that_will_not_do_is_refused(run, more, cause):
    result = run("conflict", "Wren", "Brand", "--witness", *more)
    assert result.code == 2
    assert cause in " ".join(result.err.split())
