"""The odds of one build, or of two side by side."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from pyice import limits
from pyice.ice.cast import Character
from pyice.ice.odds.distribution import Distribution
from pyice.ice.odds.draw import DrawOdds, draw_steps
from pyice.ice.odds.duel import DuelOdds, duel_steps
from pyice.ice.odds.steps import Steps
from pyice.ice.options import TableOptions
from pyice.text import fold

ASSUMPTION = "Everything drawn is rolled, and all Ice joins one largest group."

# The fields of `DrawOdds` that are shown, each with its title.
MEASURES = (("statements", "Statements"), ("largest_group", "Largest group"), ("ice_drawn", "Ice drawn"))


@dataclass(frozen=True)
class Comparison:
    """Each build's odds. `duel` is None for one build, and for a draw past the limit for duels."""

    builds: tuple[Character, ...]
    size: int
    options: TableOptions
    draws: tuple[DrawOdds, ...]
    duel: DuelOdds | None

    @property
    def names(self) -> list[str]:
        return [build.name for build in self.builds]

    def measure(self, field: str) -> list[Distribution]:
        """One of `MEASURES`, for each build."""
        return [getattr(draw, field) for draw in self.draws]


def compare(builds: Sequence[Character], size: int, options: TableOptions) -> Steps[Comparison]:
    """Work out everything about one build or two."""
    draws = []
    for build in builds:
        draw = yield from draw_steps(build.sack, size, options)
        draws.append(draw)
    duel = None
    if len(builds) == 2 and size <= limits.DUEL_DRAW:
        duel = yield from duel_steps(builds[0].sack, builds[1].sack, size, options)
    return Comparison(tuple(builds), size, options, tuple(draws), duel)


def possible_counts(spreads: Sequence[Distribution]) -> list[int]:
    """The counts that any of these can give, lowest first."""
    return sorted({count for spread in spreads for count in spread.counts})


def duel_outcomes(comparison: Comparison) -> list[tuple[str, Fraction]]:
    """Each way in which the first word can fall, with its chance. None overlaps another."""
    duel = comparison.duel
    if duel is None:
        return []
    first, second = comparison.names
    outcomes = [(first, duel.first), (second, duel.second), ("Seats decide", duel.tie - duel.both_silent)]
    return [*outcomes, ("Nobody speaks", duel.both_silent)] if duel.both_silent else outcomes


def told_apart(builds: Sequence[Character]) -> tuple[Character, ...]:
    """One build or two. If two have the same name, the second is given a number."""
    if len(builds) == 1 or fold(builds[0].name) != fold(builds[1].name):
        return tuple(builds)
    name = builds[1].name
    numbered = name[: limits.NAME_LENGTH - 2] + (" 3" if name.endswith(" 2") else " 2")
    return builds[0], replace(builds[1], name=numbered)
