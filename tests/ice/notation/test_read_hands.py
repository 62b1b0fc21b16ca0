import pytest

from pyice import LimitError, NotationError
from pyice.ice import ICE, Group, Hand, RolledHands, TableOptions, parse_hand, parse_hands

CLEAN = "Brand: Sword 1 4 ice 2\nWren (initiator): Gossip 1, Coin 1 3\nIsa: nothing"
BRAND = Hand("Brand", (Group("Sword", (1, 4), (2,)),))
WREN = Hand("Wren", (Group("Gossip", (1,)), Group("Coin", (1, 3))))
ROLLED = RolledHands((BRAND, WREN, Hand("Isa")), 1)


def each_line(pattern, joint="\n"):
    return joint.join(pattern.format(*line.split(": "), line=line) for line in CLEAN.split("\n"))


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        *[each_line("{line}", joint) for joint in ("\r\n", "\r", "\n\n", "\u2028", "\x0b", "; ", "\n---\n")],
        *[
            each_line(bullet + "{line}")
            for bullet in ("- ", "-", "* ", "•\t", "1. ", "2) ", "> > ", "[*]", "  ")
        ],
        *[
            each_line(form)
            for form in ("**{}**: {}", "**{}:** {}", "**{line}**", "[b]{}[/b]: {}", "`{line}`")
        ],
        *[each_line(form) for form in ('"{line}"', "“{line}”", "'{line}'", "{} : {}.", "{}：{}", "{} – {}")],
        *[each_line(form) for form in ("{}:\n- {}", "{}:{};", "{line}  \t", "<b>{}:</b> {}")],
        *[
            f"{title}\n{CLEAN}"
            for title in (
                "The ford",
                "Scene 3",
                "Scene 3: the ford",
                "Fight at the ford, round 2",
                "# Bridge 4",
                "Rolls:",
                "Rolled:",
                "What happened at the ford:",
                "# Winter: a bad crossing",
                "Saved 2026-03-01 12:30",
                "\ufeff",
            )
        ],
        f"```text\n{CLEAN}\n```",
        f"[code]\n{CLEAN}\n[/code]",
        f"{CLEAN}\nhttps://example.org/roll/#abc",
        f"Drawn:\nBrand: Sword 2, ice 1\n\nRolled:\n{CLEAN}\n\nAfterwards:\nBrand: Sword 3",
        "Rolled:\n\n" + each_line("{line}", "\n\n") + "\n\nNext: Guard 2 places Ice.",
        each_line("\x1b[1;31m{}\x1b[0m: {}\x1b[m"),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace(" ", "\u200b\u202f"),
        CLEAN.replace("Coin 1 3", "\nCoin 1 3"),
        *[CLEAN.replace("nothing", word) for word in ("NOTHING", "(nothing)", "none", "no dice", "—")],
        *[
            CLEAN.replace("Wren (initiator)", head)
            for head in (
                "Wren [Initiator]",
                "Wren(init)",
                "(initiator) Wren",
                "Wren, initiator",
                "**Wren** *(initiator)*",
                "“Wren” (initiator)",
                "Wren (mook, initiator)",
            )
        ],
    ],
)
def test_reads_as_the_clean_text_does(text):
    assert parse_hands(text) == ROLLED


@pytest.mark.parametrize(
    "text",
    [
        "Sword 1 4 ICE 2",
        "Sword 1,4, clear 2",
        "Sword [1, 4] + Ice [2]",
        "Sword (1 4) (ice 2)",
        "Sword 1+4+ice 2",
        "Sword: 1 and 4 with ice die 2",
        "Sword 1; sword 4; ice 2",
        "Sword 1 ice 2 SWORD 4",
        "ice 2, Sword 1 4",
        "**Sword** 1 4 *ice* 2",
        "Sword １ ４，ice ２",
        "Sword ١ ٤ ice २",
        "Sword ⚀⚃ ice ⚁",
        "Sword 1️⃣4️⃣ ice 2️⃣",
    ],
)
def test_ways_to_write_a_hand(text):
    assert parse_hand("Brand", text) == BRAND


def test_ice_joins_the_group_written_before_it():
    hand = parse_hand("Ada", "Wit 1, Oath 2, ice 3, wit 4 ice 5")
    assert hand.groups == (Group("Wit", (1, 4), (5,)), Group("Oath", (2,), (3,)))


def test_one_word_in_two_cases_is_one_group_in_any_script():
    assert parse_hand("Ada", "Меч 1, МЕЧ 2, Straße 3, STRASSE 4").groups == (
        Group("Меч", (1, 2)),
        Group("Straße", (3, 4)),
    )


def test_lone_ice_follows_the_table_option():
    assert parse_hand("Ada", "ice 3 4") == Hand("Ada", (), (3, 4))
    assert parse_hand("Ada", "ice 3", TableOptions(lone_ice_speaks=True)).groups == (Group(ICE, (), (3,)),)


def test_the_first_is_the_initiator_unless_one_is_marked():
    assert parse_hands("Ada: Wit 1\nBo: Wit 2").initiator == 0


@pytest.mark.parametrize(
    "name",
    [
        "<img src=x onerror=alert(1)>",
        "[/b]",
        "@everyone",
        "Zoë",
        "李",
        "🧊",
        "Guard 2",
        "Tom (old)",
        '"Big" Tom',
    ],
)
def test_odd_names_need_no_quotes(name):
    assert parse_hands(f"{name}: Wit 3").hands[0].name == name


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Bo: Wit 7", "1 to 6, not 7"),
        ("Bo: Wit 0", "1 to 6, not 0"),
        ("Bo: Wit 144", "space between faces"),
        ("Bo: Wit -3", "whole numbers"),
        ("Bo: Wit 1.5", "whole numbers"),
        ("Bo: Wit 1/2", "whole numbers"),
        ("Bo: Wit 1-4", "not a dash"),
        ("Bo: Wit 4 x3", "each face"),
        ("Bo: Wit 4*3", "each face"),
        ("Bo: Wit 2d6", "each face"),
        ("Bo: Wit 1+4=6", "add up to 5"),
        ("Bo: Wit 1 4 (4)", "in brackets"),
        ("Bo: Wit " + "1" * 5000, "too large"),
        ("Bo: Wit", "“Wit” has no faces"),
        ("Bo: Wit four", "“Wit” has no faces"),
        ("Bo: Quick wit 3", "one word"),
        ("Bo: 3 4", "characteristic before"),
        ("Bo: Wit 3, black 1", "Black dice"),
        ("Bo: Wit 3 ice", "“ice” has no faces"),
        ("Bo: ice 3, Wit 1, Oath 2", "after the group"),
        ("Bo: nothing, Wit 3", "“nothing” has no faces"),
        ("Bo: W\ufffdt 3", "out of place"),
        ("Bo:", "write “nothing”"),
        ("Bo Wit 3", "a name and a colon"),
        ("Bo Fight 3", "a name and a colon"),
        ("Bo Wit 1444", "a name and a colon"),
        ("Bo Wit 1 4 (initiator)", "a name and a colon"),
        ("Bo Wit 1 4, Oath", "a name and a colon"),
        ("Dice Goblin: Quick wit 3", "one word"),
        ("Bo: puts everything back\n", "write “nothing”"),
        ("Bo nothing", "a name and a colon"),
        (": Wit 3", "a name and a colon"),
        ("# Bo: Wit 3", "Take the # away"),
    ],
)
@pytest.mark.parametrize("number", [1, 2])
def test_a_faulty_line_is_named_and_never_passed_over(line, cause, number):
    lines = ["Ada: Wit 1"]
    lines.insert(number - 1, line)
    with pytest.raises(NotationError, match=f"^Line {number}: ") as refused:
        parse_hands("\n".join(lines))
    assert cause in refused.value.cause


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Nobody is listed"),
        ("Ada: Wit 1\n\nADA: Wit 2", "Line 3: Two characters"),
        ("Ada (initiator): Wit 1\nBo (initiator): Wit 2", "Line 2: There is one initiator"),
        ("Conflict: Round 2\nAda: Wit 1", "Line 1: If “Conflict” is a character"),
        ("Ada: Wit 1\nBo", "Line 2: “Bo” needs"),
        ("Rolled\nAda: Wit 1\n\nRolled\nAda: Wit 2", "Line 4: A second conflict"),
        ("Rolled\nAda: Wit 1\n\nBo: Wit 9", "Line 4: A die shows"),
        ("Rolled\nAda: Wit 1\n\nBo Wit 3", "Line 4: .* a name and a colon"),
        ("Rolled\nAda: Wit 1\n\nBo: Quick wit 3", "Line 4: .* one word"),
        ("Once upon a time.\n" * 21 + "Ada: Wit 1", "Line 21: "),
        pytest.param("Ada: Wit 1" + "," * 5000 + " Oath 2", "Line 1: This line is too long", id="long"),
        (b"Ada: Wit 1", "Only text"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(NotationError, match=message):
        parse_hands(text)


@pytest.mark.parametrize(
    ("make", "most", "message"),
    [
        (
            lambda count: "\n".join(f"P{seat}: Wit 1" for seat in range(count)),
            24,
            "Line 25: .* 24 characters",
        ),
        (lambda count: "Ada: Wit" + " 1" * count, 30, "Line 1: .* 30 dice"),
        (lambda count: "A" * count + ": Wit 1", 60, "Line 1: .* 60 characters"),
        (lambda count: "Ada: Wit 1".ljust(count), 100_000, "100 kB"),
        (lambda count: "Ada: Wit 1" + "\u3000" * count, 33_330, "100 kB"),
    ],
)
def test_limits(make, most, message):
    assert parse_hands(make(most)).hands
    with pytest.raises(LimitError, match=message):
        parse_hands(make(most + 1))
