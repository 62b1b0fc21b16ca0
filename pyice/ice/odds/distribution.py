"""How likely each count of something is."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Distribution:
    """The chances of 0, 1, 2 and so on. `weights[n]` is how many of the equally likely cases give n."""

    weights: tuple[int, ...]

    @property
    def counts(self) -> tuple[int, ...]:
        """The counts that can happen, lowest first."""
        return tuple([count for count, weight in enumerate(self.weights) if weight])

    @property
    def mean(self) -> Fraction:
        """The average count."""
        return self._share(sum([count * weight for count, weight in enumerate(self.weights)]))

    def chance(self, count: int) -> Fraction:
        """The chance of exactly this count."""
        return self._share(self.weights[count] if 0 <= count < len(self.weights) else 0)

    def at_least(self, count: int) -> Fraction:
        """The chance of this count or more."""
        return self._share(sum(self.weights[max(0, count) :]))

    def percentile(self, percent: int) -> int:
        """The lowest count that at least this many cases in a hundred do not exceed."""
        short = percent * sum(self.weights)
        for count in self.counts:
            short -= 100 * self.weights[count]
            if short <= 0:
                break
        return count

    def _share(self, weight: int) -> Fraction:
        return Fraction(weight, sum(self.weights))
