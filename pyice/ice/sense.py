"""The Sense: how far away a use of Ice is felt."""

from dataclasses import dataclass

from pyice.checks import whole


@dataclass(frozen=True)
class SenseRange:
    """How far off a use is felt. `shards` is the fewest that carry so far; `feet` is None for no limit."""

    shards: int
    distance: str
    feet: int | None


SENSE_RANGES = (
    SenseRange(1, "about fifty feet", 50),
    SenseRange(2, "about a mile", 5280),
    SenseRange(3, "about fifty miles", 50 * 5280),
    SenseRange(4, "the whole world", None),
)


def sense_range(shards: int) -> SenseRange | None:
    """How far the use of so many shards at once is felt, or None if none was used."""
    if not whole(shards, "The number of shards"):
        return None
    return SENSE_RANGES[min(shards, len(SENSE_RANGES)) - 1]


def felt_sentence(sense: SenseRange) -> str:
    return f"The Sense feels it {'across' if sense.feet is None else 'within'} {sense.distance}."
