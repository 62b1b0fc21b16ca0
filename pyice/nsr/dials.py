"""The two dials of a roll: the rank of an aspect, and the difficulty of the task."""

from pyice.values import one_of

RANKS = ("poor", "average", "good", "elite")
DIFFICULTIES = ("fair", "hard", "brutal")

# For each rank: how many dice are rolled, their sides, and how many are kept.
_DICE = ((1, 4, 1), (1, 6, 1), (1, 12, 1), (3, 6, 2))
_TARGETS = (4, 6, 10)


def clean_rank(rank: object) -> str:
    # The original calls the top rank "excellent" once, and "elite" everywhere else.
    if isinstance(rank, str) and rank.lower() == "excellent":
        return "elite"
    return one_of(rank, RANKS, "An aspect's rank")


def dice_of(rank: str) -> tuple[int, int, int]:
    """How many dice a rank rolls, how many sides they have, and how many are kept."""
    return _DICE[RANKS.index(rank)]


def dice_name(rank: str) -> str:
    """Such as "1d12" or "3d6 keep 2"."""
    count, sides, kept = dice_of(rank)
    return f"{count}d{sides}" + (f" keep {kept}" if kept < count else "")


def target_of(difficulty: str) -> int:
    """The lowest result that succeeds."""
    return _TARGETS[DIFFICULTIES.index(difficulty)]


def classes_over(result: int, difficulty: str) -> int:
    """How many classes a result is above a difficulty, or below it if negative.

    A result's class is the highest difficulty that it meets; one that meets none is a class below fair.
    """
    return sum([result >= target for target in _TARGETS]) - 1 - DIFFICULTIES.index(difficulty)
