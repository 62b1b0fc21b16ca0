import json
import random
from pathlib import Path

import pytest

from pyice.codec.bot_text import read_numbers, read_roll
from pyice.errors import LimitError, NotationError

CASES = json.loads((Path(__file__).parent / "cases" / "pasted-faces.json").read_text(encoding="utf-8"))

# The shapes of bots' answers, with what a copy from a chat or a forum brings along.
ANSWERS = [
    "@{user} :game_die:\n**{code}**: {dice} ({commas})\n**Total**: {total}",
    "Bot APP — Today at 14:03\n<@81234567890123456> 🎲\n{code}: {dice} ({commas})\nTotal: {total}",
    "🎲 {user} Request: `[{dice}]` Roll: `[{commas}]` Result: `{total}` Reason: `{code}`",
    "12/26/2026 2:03 PM\n🎲 **{user}** Request: `{dice}` Roll: `[{commas}]` = **{total}** Reason: `{code}`",
    "'{code}', ` {total} ` ⟵ [{commas}] {dice}",
    "{user} Dec 26, 2026, 02:03 pm #12\n{code}: {dice} ⇒ ({commas}) = {total}",
    "[url=https://dice.example/roll/1048576]{code}[/url]: [u]{dice}[/u] [b]{total}[/b] [{dice}={commas}]",
    "14:03, Today: {user} rolled {total} using {dice} with rolls of {tight}. {code}.",
    "{user}: rolling {dice} {code}\n(\n{column}\n)\n={total}",
    "{user} 3 hours ago\n:game_die: {commas}",
    "{code} - ({dice})[{boxes}]({total})",
    "2026-12-26 14:03:59 {user}: {dice} {code} = ({plus}) = {total}",
    "{user} ({dice}) ＞ {total}[{tight}] ＞ {total} {code}",
    "/roll {dice} {code}\n{user} Rolled {dice} : {commas}, total {total}",
    "{user}\n{dice} {code}: {spaces}\nSum: {total}",
]


def answer(shape, numbers, sides, user="ada", code="k3f9x2", total=None):
    joints = {"commas": ", ", "tight": ",", "plus": " + ", "column": "\n+\n", "boxes": "][", "spaces": " "}
    lists = {name: joint.join(map(str, numbers)) for name, joint in joints.items()}
    dice = f"{len(numbers)}d{sides}"
    return shape.format(user=user, code=code, dice=dice, total=total or sum(numbers), **lists)


@pytest.mark.parametrize(
    "text",
    [
        *CASES["read as 4 1 6 2 5"],
        *("41625", "416 25", "4.1.6.2.5", "4, 1, 6, 2 and 5.", "４ １ ６ ２ ５", "4\n1\r\n6\t2\xa05"),
        *("4 1 6 2 5 18", "[4, 1, 6, 2, 5] 18", "(4 1) (6) (2 5)", "2d6 (4, 1) + 3d6 (6, 2, 5) = 18"),
        *("4️⃣1️⃣6️⃣2️⃣5️⃣", "Rolled 4 1 6 2 5"),
    ],
)
def test_five_faces(text):
    assert read_numbers(text, 5, 6) == (4, 1, 6, 2, 5)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *zip(CASES["refused when five faces are due"], ("5 numbers, and has 3", "add up to 18", "5d10")),
        ("4 1 6 11", "5 numbers, and has 3"),
        ("", "5 numbers, and has 0"),
        ("4 1 6 2 7", "1 to 6, not 7"),
        ("4 1 6 2 0", "1 to 6, not 0"),
        ("4 1 x 2 5", "“x”"),
        ("-4 1 6 2 5 3", "“-4”"),
        ("Ada: 4 1 6 2 5 or 3", "“3” stands apart"),
        ("5d6 = 18", "only a total"),
        ("5d6 (4, 1, 6, 2, 5) + 2 = 20", "add up to 18"),
        ("6d6kh5 (4, 1, 6, 2, 5, ~~1~~) = 18", "drops or rerolls"),
        ("4d6 (4, 1, 6, 2)", "4d6, and 5d6 is needed"),
        ("5d6 (4, 1, 6, 2, 5) = 18\n5d6 (1, 1, 1, 1, 1) = 5", "more than one list"),
        ("5d6 (4, 1, 6, 2, 5)\n5d6 (1, 1, 1, 1, 1)", "and has 10"),
        ("9" * 5000, "not 9"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        read_numbers(text, 5, 6)


@pytest.mark.parametrize("shape", ANSWERS)
def test_names_comments_times_and_totals_are_never_dice(shape):
    chance = random.Random(1)
    for count, sides in [(6, 100), (5, 6), (2, 6), (1, 6)]:
        for user in ("ada", "ada_42", "Ada#0042", "Player 2", "d20dave", "4ndy", "R2-D2", "太郎"):
            for code in ("k3f9x2", "7QX-4M2", "3d45", "482913", "12e456", "d6"):
                if "{total}" not in shape and count == 1:
                    continue  # nothing tells one die from "3 hours ago"
                numbers = tuple(chance.randint(1, sides) for _ in range(count))
                text = answer(shape, numbers, sides, user, code)
                assert read_numbers(text, count, sides) == numbers, text


@pytest.mark.parametrize("shape", [shape for shape in ANSWERS if "{total}" in shape])
def test_a_changed_number_disagrees_with_the_total(shape):
    with pytest.raises(NotationError, match="add up to 241, but the total given is 240"):
        read_numbers(answer(shape, (12, 47, 3, 99, 58, 22), 100, total=240), 6, 100)


def test_percentile_dice_are_not_split_into_digits():
    assert read_numbers("12 47 03 00 100 21", 6, 100) == (12, 47, 3, 100, 100, 21)
    with pytest.raises(NotationError, match="1 to 100, not 124735"):
        read_numbers("124735", 6, 100)


def test_too_much_text_is_refused():
    with pytest.raises(LimitError):
        read_numbers("1 " * 60_000, 5, 6)


@pytest.mark.parametrize(
    ("dice", "text", "faces"),
    [
        ((12,), "12", (12,)),
        ((8, 8), "78", (7, 8)),
        ((20,), "@ada 🎲 Result: 1d20 (**20**) Total: 20", (20,)),
        ((20, 6), "15 + 4 = 19", (15, 4)),
        ((20, 6, 6), "15 4 2", (15, 4, 2)),
        *[((6,) * 3, text, (4, 1, 6)) for text in CASES["three d6, read as 4 1 6"]],
        *[((20, 6, 6), text, (14, 4, 3)) for text in CASES["a d20 and two d6, read as 14 4 3"]],
        *[((6,) * 3, text, (3, 4, 6)) for text in CASES["three d6, read as 3 4 6"]],
        *[
            ((100,) * 6, text, (12, 47, 3, 99, 58, 21))
            for text in CASES["six d100, read as 12 47 3 99 58 21"]
        ],
        ((20, 6, 6), "/roll 1d20+2d6\n1d20 (15) + 2d6 (4, 2) = 21", (15, 4, 2)),
        ((20, 6, 6), "1d20+2d6 Roll: [15] [4, 2] Result: 21", (15, 4, 2)),
        ((20, 6, 6), "` 21 ` ⟵ [15] 1d20 + [4, 2] 2d6", (15, 4, 2)),
    ],
)
def test_a_roll_of_any_dice(dice, text, faces):
    assert read_roll(text, dice) == faces


@pytest.mark.parametrize(
    ("dice", "text", "cause"),
    [
        *[((20,), f"1d20{sign}3 = 17", "Roll plain 1d20,") for sign in ("+", " + ", "-", " -", " − ")],
        ((20,), "1d20 (14) + 3 = 17", "add up to 14"),
        ((20,), "2d20kh1 (4, 17) = 17", "drops something"),
        ((4,), "5", "1 to 4, not 5"),
        ((6, 6), "4 1 5", "takes 2 dice, not 3"),
        ((20, 6), "1d20 (15) - 1d6 (4) = 11", "takes away"),
        ((20, 6), "1d20+1d6 = 19", "only a total"),
        ((20, 6, 6), "(1D20+2D6) ＞ 14[14]+7[4,3] ＞ 22", "add up to 21"),
        ((20, 6, 6), "1d20+2d6 22 [1d20=14] [2d6=4, 3]", "add up to 21"),
        ((6, 6, 6), "3d6\n14\n3\n4\n6\n13", "not 14"),
        ((20, 6, 6), "15 4", "takes 3 dice, not 2"),
        ((20, 6, 6), "4 15 2", "1 to 6, not 15. Give the d20 first"),
        ((20, 6, 6), "2d6 (4, 2) + 1d20 (3) = 9", "in that order"),
        ((20, 6, 6), "3d6 (4, 2, 3)", "a roll of 3d6"),
        ((20, 6, 6), "1d20 (15) + 2d6kh1 (4, ~~2~~) = 19", "drops something"),
    ],
)
def test_what_is_not_that_roll_is_refused(dice, text, cause):
    with pytest.raises(NotationError, match=cause):
        read_roll(text, dice)


@pytest.mark.parametrize("shape", ANSWERS)
@pytest.mark.parametrize(("faces", "sides"), [((17,), 20), ((3,), 4), ((11, 2), 12), ((6, 1, 4), 6)])
def test_each_bots_answer_for_other_dice(shape, faces, sides):
    text, dice = answer(shape, faces, sides), [sides] * len(faces)
    if "3 hours ago" in shape and len(faces) == 1:
        with pytest.raises(NotationError, match="takes 1 die, not 2"):  # either number could be the face
            read_roll(text, dice)
    else:
        assert read_roll(text, dice) == faces
