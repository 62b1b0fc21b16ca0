"""Ranks, threats and enemies in the draft add-on: where the GM's preparedness comes from."""

from collections.abc import Iterable

from pyice.checks import several
from pyice.nsr.pools import Pools
from pyice.values import one_of

# A word's place in its list is its level.
CHARACTER_RANKS = ("nil", "minor", "major", "mega")
THREATS = ("nobody", "nuisance", "enemy", "nemesis")
# The original prints these counts, and does not say what the slashes mean.
ENEMIES = ("none", "1", "1/2", "2/4/6")


def start_scenario(pools: Pools, ranks: Iterable[str]) -> Pools:
    """Give the GM preparedness equal to the level of each character's rank."""
    ranks = several(ranks, "ranks")
    levels = [CHARACTER_RANKS.index(one_of(rank, CHARACTER_RANKS, "A character's rank")) for rank in ranks]
    return pools.add("gm", preparedness=sum(levels))


def haven_turn(pools: Pools, threat: str) -> Pools:
    """An enemy spends a haven turn: the GM gains preparedness equal to the level of its threat."""
    return pools.add("gm", preparedness=THREATS.index(one_of(threat, THREATS, "A threat")))
