"""The table of how much the package will handle."""

from pyice import limits
from pyice.widgets.html import Html, h


def limits_table() -> Html:
    rows = (
        ("Dice in a sack", f"{limits.SACK_DICE:,}"),
        ("Characteristics in a sack", limits.CHARACTERISTICS),
        ("Dice in a draw or a hand", limits.DRAW),
        ("Dice in a draw, for odds between two sacks", limits.DUEL_DRAW),
        ("Characters in a conflict", limits.CONFLICTEES),
        ("Letters in a name or a characteristic", limits.NAME_LENGTH),
        ("Pasted text", _size(limits.TEXT_BYTES)),
        ("A link, once unpacked", _size(limits.LINK_BYTES)),
        ("A saved game", _size(limits.SAVE_BYTES)),
    )
    return h(
        "table",
        h("thead", h("tr", h("th", "What", scope="col"), h("th", "At most", scope="col"))),
        h("tbody", [h("tr", h("td", what), h("td", most)) for what, most in rows]),
    )


def _size(count: int) -> str:
    return f"{count // 10**6}\u00a0MB" if count >= 10**6 else f"{count // 1000}\u00a0kB"


FIGURES = {"limits": limits_table}
