import pytest

from pyice import LimitError, NotationError
from pyice.ice import Character, Mook, Sack, parse_cast, parse_character, parse_sack

SACK = Sack.of({"Sword": 12, "Wit": 8})
ADA = Character("Ada", SACK)
GUARD = Mook("Guard", ("Spear", "Duty"))


@pytest.mark.parametrize(
    "text",
    [
        "Sword 12, Wit 8",
        "Sword 12 Wit 8",
        "12 Sword, 8 Wit",
        "12 Sword 8 Wit",
        "12 Sword, Wit 8",
        "Sword x12; Wit X 8",
        "12x Sword + 8 × Wit",
        "Sword*12 & Wit×8",
        "Sword (12), Wit [8].",
        "[Sword 12, Wit 8]",
        "Sword: 12, Wit: 8",
        "Sword=12 / Wit=8",
        "Sword - 12, Wit – 8",
        "Sword-12 Wit-8",
        "Sword12,Wit8,",
        "12 Sword dice and 8 dice of Wit",
        "“Sword” 12, 'Wit' 8",
        "**Sword** 12, __Wit__ 8",
        "Sword １２、Wit ８",
        "Sword\t12\r\nWit\t8\r\n",
        "My sack\n\n- Sword: 12\n\n- Wit: 8",
        "# Session 3\n1. Sword 12\n2. Wit 8",
        "Sword 12, Wit 8, Ice 1, BLACK 1",
        "1 clear, Sword 12, 1 islandization die, Wit 8",
        "Ada: 12 Sword, 8 Wit",
        "Guard 2: Sword 12, Wit 8",
        "Sack: Sword 12, Wit 8",
    ],
)
def test_ways_to_write_a_sack(text):
    assert parse_sack(text) == SACK


@pytest.mark.parametrize(
    ("text", "sack"),
    [
        ("Wit 3, ice 0, black 4", Sack.of({"Wit": 3}, 0, 4)),
        ("Wit 3, no ice", Sack.of({"Wit": 3}, 0, 1)),
        ("ice 2", Sack.of({}, 2, 1)),
        ("X 3, Dice 2, No 1, Wit 0", Sack.of({"X": 3, "Dice": 2, "No": 1, "Wit": 0})),
        ("Sleight-of-hand 3, 剣 2, 🔥 1", Sack.of({"Sleight-of-hand": 3, "剣": 2, "🔥": 1})),
        ("Wit 1000, ice 0, black 0", Sack.of({"Wit": 1000}, 0, 0)),
    ],
)
def test_counts(text, sack):
    assert parse_sack(text) == sack


@pytest.mark.parametrize(
    "text",
    [
        "Ada: Sword 12, Wit 8",
        "**Ada:** Sword: 12, Wit: 8",
        "Ada — Sword 12, Wit 8",
        "Ada\nSword 12\nWit 8",
        "## Ada\n* 12 Sword\n* 8 Wit",
        "Ada:\nSword: 12\nWit: 8",
        "Name: Ada\nSack: Sword 12, Wit 8",
        "Our new warden\nAda: Sword 12, Wit 8\n\nShe was 40 when it began.\nhttps://example.org/#a",
        "Ada: Sword 12, Wit 8\nHistory: Aged 40",
    ],
)
def test_ways_to_write_a_character(text):
    assert parse_character(text) == ADA


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no dice"),
        ("Ada:", "no dice"),
        ("Sword", "^“Sword” needs a number"),
        ("Sword 8, Wit", "“Wit” needs a number"),
        ("Sword 8\n\nWit", "Line 3: “Wit” needs a number"),
        ("Sword 8\n\nQuick wit 7", "Line 3: .* two words"),
        ("Session 3\nSword 8", "Line 1: If “Session 3” is dice"),
        ("Sword 8 7", "7 has no characteristic"),
        ("Sword 1,000", "0 has no characteristic"),
        ("Sword 8 7 Wit", "Put a comma"),
        ("Quick wit 8", "“Quick wit” is two words"),
        ("8 Quick wit", "“Quick wit” is two words"),
        ("Sword -1", "whole numbers"),
        ("Sword 2.5", "whole numbers"),
        ("Sword 8\nsword 2", "Line 2: sword is in the sack twice"),
        ("ice 1, clear 2", "Ice is in the sack twice"),
        ("nothing 3", "empty hand"),
        ("Ada: Wit 8\n\nBo: Wit 2", "Line 3: “Bo” begins a second sack"),
        ("Guard (mook): Spear", "no sack"),
    ],
)
def test_refused_sacks(text, message):
    with pytest.raises(NotationError, match=message):
        parse_sack(text)


def test_a_character_needs_a_name():
    with pytest.raises(NotationError, match="name and a colon"):
        parse_character("Sword 12, Wit 8")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Wit 999", "1000 dice"),
        (", ".join(f"{chr(0x4E00 + at)} 1" for at in range(61)), "60 characteristics"),
    ],
)
def test_limits(text, message):
    with pytest.raises(LimitError, match=message):
        parse_sack(text)


def test_a_cast():
    assert parse_cast("Cast:\n- Ada: Sword 12, Wit 8\n- Guard [Mook]: Spear and Duty") == (ADA, GUARD)


def test_a_cast_begins_with_its_initiator():
    cast = parse_cast("Ada: Sword 12, Wit 8\nGuard (mook) (initiator): Spear, Duty\nBo: Wit 1")
    assert [who.name for who in cast] == ["Guard", "Bo", "Ada"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Guard (mook): Spear 3", "no numbers"),
        ("Guard (mook): Spear, ice", "special die"),
        ("Guard (mook):", "at least one"),
        ("Guard: Spear, Duty", "needs a number"),
        ("ada: Wit 1", "Two characters"),
    ],
)
def test_refused_casts(line, cause):
    with pytest.raises(NotationError, match=f"^Line 2: .*{cause}"):
        parse_cast(f"Ada: Wit 1\n{line}")
