"""Reading and writing the notation: typed by hand, in odd Unicode, and shuffled at random."""

from pyice.dice import SeededDice
from pyice.errors import PyiceError
from pyice.ice.groups import Group, Hand
from pyice.ice.notation.read_hands import parse_hand, parse_hands
from pyice.ice.notation.read_sack import parse_cast, parse_character, parse_sack
from pyice.ice.notation.write import format_character, format_hand, format_hands, format_sack

TEXTS = (
    "Brand (initiator): Sword 1 4 4 4 ice 1\r\nWren: Gossip 1, Coin 1 3\u2028Isa: nothing",
    "\ufeffScene 3: the ford\n\n> 1. **Zoe\u0308** *(Initiator)*:\u00a0Épée [1,\u202f4] + ICE [2]; ÉPÉE 3",
    "李（initiator）：剣 １ ４，ice ２\n•\tЛев – Меч ٣ ४, МЕЧ ⚄\n🧊: 🔥 1️⃣2️⃣",
    "“Tom: ““the Elder”””: Straße 1, STRASSE 2, ΟΔΟΣ 3, οδος 4, O’Neil 5, o'neil 6",
    "[b]Ada[/b]: Wit 3; <img src=x>: Wit 2; @everyone: ice 1",
    "\x1b[1;31mAda\x1b[0m: Wit 1, Oath 2, unplaced ice 3\nhttps://example.org/#a",
    "Ada drew 2 Wit.\nIce drawn alone makes a purely magical statement.\nRolled\nAda: ice 3\n\nNext: x",
    "Name: Ada\nSack:\n- 12x Sword\n- शक्ति × ८\n- no ice\n\nHistory — Aged 40",
    "Ada: Sword: 12, Wit: 8\nGuard (mook, initiator): Spear and Duty",
    "Session 3\nSword 8",
    "Ada: Wit 007, Oath -3",
    "Ada: Wit " + "9" * 40,
    "Ada: Wit" + " 1" * 31,
    "é" * 61 + ": Wit 1",
    "Ada: Wit 1" + "🧊" * 25_000,
)
PIECES = (
    *'\n\n  ::,;"“”*_#()[]-–.=x×13\0\t\x85\u00ad\u0301\u200d\u3000é李🧊٣⚂ßİ',
    *(
        "Ada: ",
        "\nBo: ",
        "Wit 3",
        "Wit 3, ",
        " Oath 2",
        "ice 2",
        "(initiator)",
        "(mook)",
        "Rolled",
        "nothing",
    ),
)
NAMES = ("<img onerror=x>", "[/b]", "Zoë", "李", "👩‍🚀", 'a: "b"', "Scene 3", "- Ada", "\u0301")


def rewritten_hands(text):
    rolled = parse_hands(text)
    return format_hands(rolled.hands, rolled.initiator)


REWRITERS = (
    rewritten_hands,
    lambda text: format_hand(parse_hand("Ada", text)),
    lambda text: format_sack(parse_sack(text)),
    lambda text: format_character(parse_character(text)),
    lambda text: " / ".join([format_character(who) for who in parse_cast(text)]),
)


def shuffled(count):
    dice = SeededDice(4)
    for _ in range(count):
        pieces = [PIECES[dice.below(len(PIECES))] for _ in range(dice.roll())]
        pieces.insert(dice.below(len(pieces) + 1), "Cy: Lore 1 ")
        yield "".join(pieces)


def run():
    named = [format_hands([Hand(name, (Group("Wit", (3,)),))]) for name in NAMES]
    for text in [*TEXTS, *named, *shuffled(150)]:
        for rewrite in REWRITERS:
            try:
                yield rewrite(text)
            except PyiceError as error:
                yield f"{type(error).__name__}: {error}"
