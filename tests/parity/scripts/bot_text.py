from pyice.codec.bot_text import read_numbers
from pyice.errors import PyiceError

TEXTS = (
    "5d6 (4, **1**, **6**, 2, 5) = 18",
    "18 [5d6=4, 1, 6, 2, 5]",
    "٤١٦٢٥",
    "4、1、6、2、5",
    "⚃⚀⚅⚁⚄",
    "(4 1) (6) (2 5)",
    "[4, 1, 6] 11",
    "5d6 (4, 1, 6, 2, 5) = 20",
    "4 1 x 2 5",
    "Zoë_2 14:03 🎲 Request: `[6d100]` Roll: `[99, 58, 47, 21, 12, 3]` Result: `240` Reason: `3d45`",
    "k3f9 - (6d100)[12][47][3][99][58][21](240)",
    "12 47 3 99 58 21",
    "Total: 240\n12 47 3 99 58 21",
    *[f"{name} 5d6 (4, 1, 6, 2, 5) = 18" for name in ("さくら", "سارة", "✨", "“Wren”")],
    *[f"5d6 (4, 1, 6, 2, 5) = 18 {comment}" for comment in ("удар", "😀")],
)


def run():
    for text in TEXTS:
        for count, sides in ((5, 6), (6, 100), (1, 6)):
            try:
                yield read_numbers(text, count, sides)
            except PyiceError as error:
                yield str(error)
