"""Text that tells one interpreter from another."""

WORDS = (
    *("Wren", "Coin", "Zoë", "Zoe\u0301", "Straße", "İstanbul", "ΟΔΟΣ", "Хороший удар", "Ёж", "さくら", "李"),
    *(
        "سارة",
        "שָׁלוֹם",
        "हिन्दी",
        "น้ำแข็ง",
        "얼음",
        "Nice roll 😀",
        "👩🏽‍🚀",
        "🇯🇵",
        "❄️",
        "✨",
        "“Ice”",
        "so…",
        "ﬁn",
    ),
    *(
        "𝔉𝔯𝔬𝔰𝔱",
        "Ｗｉｔ",
        "a\u0323\u0308\u0304",
        "<b>&",
        "it’s",
        "¿Qué?",
        "à",
        "Å",
        "@all",
        "*x_",
        "{0}",
        "$&\\",
    ),
)
SPACES = (" ", " ", "\n", "\t", "\r\n", "\xa0", "\u3000", "\u2028", "\x85", "\x1f", "\u200b", "\ufeff", "\0")
NUMBERS = (
    "0",
    "3",
    "12",
    "-4",
    "+5",
    "007",
    "1_0",
    "٣",
    "４２",
    "१",
    "𝟗",
    "²",
    "1.5",
    "0x1",
    "_",
    "-",
    "9" * 25,
)


def any_text(chance, pieces=(*WORDS, *SPACES, *NUMBERS), most=4):
    return "".join(chance.choices(pieces, k=chance.randint(0, most)))
