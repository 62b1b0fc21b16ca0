"""Names that are written right to left, and a game played with them."""

from pyice.ice import Sack
from tests.ice.table.playing import joining, played, until

AVI, LAYLA, SWORD, WIT = "אבי", "ليلى", "חרב", "ذكاء"
SENTENCE = "יש לי 3 חרבות, ואני בא!"

# Lines of ours, with brackets round what must be set apart.
LINES = [
    f"[{AVI}] speaks with [{SWORD}] (self).",
    f"[{AVI}]: [{SWORD}] 1 4 4, [{WIT}] 2",
    f"[{AVI}], [{LAYLA}] and Wren. [{LAYLA}] begins.",
    f"Wren beats [{AVI}]. [{LAYLA}] is next.",
    '[ד"ר אבי בן-דוד] and [می\u200cخواهم] roll 2.',
    "[\U0001e900\U0001e923] 2",
    f"Try [“{SWORD} 3, {WIT}”] again.",
    "At stake[: השער, או הגשר?]",
    "[שלום, עולם.]",
    "Zoë, Иван and 李: “Wit” 3",
]


def bare(line):
    return line.replace("[", "").replace("]", "")


def speaking():
    """A conflict whose first statement is due."""
    sack = Sack.of([(SWORD, 10), (WIT, 10)])
    return until(played(joining(AVI, sack), joining(LAYLA, sack)), "speak")
