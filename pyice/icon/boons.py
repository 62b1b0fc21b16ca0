"""Boons and curses, which both modes of play share."""

from pyice.checks import whole
from pyice.text import counted

MOST_BOONS = 10


def check_boons(boons: int, curses: int) -> None:
    whole(boons, "Boons", 0, MOST_BOONS)
    whole(curses, "Curses", 0, MOST_BOONS)


def boons_name(net: int) -> str:
    """Such as "2 boons" or "1 curse"."""
    return counted(abs(net), "curse" if net < 0 else "boon")


def cancelling(boons: int, curses: int) -> list[str]:
    """A sentence on what cancelled, if anything did."""
    if not (boons and curses):
        return []
    left = boons_name(boons - curses) if boons != curses else "neither"
    return [f"Boons and curses cancel, leaving {left}."]
