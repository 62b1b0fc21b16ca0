"""Exact odds of one draw, when everything drawn is rolled and all Ice joins one largest group.

The ways to draw 0, 1, 2... characteristic dice are the coefficients of a product of polynomials, one for each
characteristic. A polynomial is packed into one integer, a fixed number of bits to each coefficient, so that a
product is a single multiplication.
"""

from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import TypeAlias

from pyice.ice.odds.distribution import Distribution
from pyice.ice.odds.steps import Steps, finish
from pyice.ice.options import DEFAULT_OPTIONS, TableOptions
from pyice.ice.sack import Sack, check_size

Polynomial: TypeAlias = int


@dataclass(frozen=True)
class DrawOdds:
    """What a draw may bring.

    Attributes:
        statements: How many groups there are.
        largest_group: How many dice the largest has, Ice included. It is 0 if there is no group.
        ice_drawn: How many Ice dice come out, each of which will add a black die.
        dice_spent: How many characteristic dice come out, to leave the sack if rolled.
    """

    statements: Distribution
    largest_group: Distribution
    ice_drawn: Distribution
    dice_spent: Distribution

    @property
    def silence(self) -> Fraction:
        """The chance of having nothing to say."""
        return self.statements.chance(0)


def draw_odds(sack: Sack, size: int = 5, options: TableOptions = DEFAULT_OPTIONS) -> DrawOdds:
    """The exact odds of drawing `size` dice and rolling them all, with any Ice on the largest group."""
    return finish(draw_steps(sack, size, options))


def draw_steps(sack: Sack, size: int, options: TableOptions) -> Steps[DrawOdds]:
    """`draw_odds`, a little at a time."""
    size = min(check_size(size), sack.total)
    counts = [count for _, count in sack.characteristics if count]
    packing = _Packing(sum(counts), size)
    factors = [packing.partial_sums(count) for count in counts]
    by_groups = yield from _by_groups(factors, packing)
    by_largest = yield from _by_largest(factors, packing)

    statements, largest, ice_drawn, spent = [[0] * (size + 1) for _ in range(4)]
    for own in range(max(0, size - sack.ice - sack.black), packing.degree + 1):
        groups_ways = packing.coefficients(by_groups, own)
        largest_ways = packing.coefficients(by_largest, own)
        own_ways = sum(groups_ways)
        for ice, ways in ways_to_fill(sack, size - own):
            ice_drawn[ice] += own_ways * ways
            spent[own] += own_ways * ways
            if own:
                for groups, weight in enumerate(groups_ways):
                    statements[groups] += weight * ways
                for dice, weight in enumerate(largest_ways):
                    largest[dice + ice] += weight * ways
            else:
                speaks = ice if options.lone_ice_speaks else 0
                statements[min(1, speaks)] += ways
                largest[speaks] += ways
            yield 4 * own + 4
    return DrawOdds(*[Distribution(tuple(weights)) for weights in (statements, largest, ice_drawn, spent)])


def ways_to_fill(sack: Sack, places: int) -> list[tuple[int, int]]:
    """(Ice dice, ways) for each mix of Ice and black dice that fills this many places in a draw."""
    fewest, most = max(0, places - sack.black), min(places, sack.ice)
    return [(ice, comb(sack.ice, ice) * comb(sack.black, places - ice)) for ice in range(fewest, most + 1)]


class _Packing:
    """Polynomials as integers, wide enough to count any draw of up to `size` out of `dice`."""

    def __init__(self, dice: int, size: int) -> None:
        self.degree = min(dice, size)
        self.width = len(bin(comb(dice, min(self.degree, dice // 2))))
        bits = self.width * (self.degree + 1)
        # Higher terms may overflow, but carries only run upwards, and the mask drops them.
        self.mask = (1 << bits) - 1
        self.effort = 2 + bits * bits // 100_000

    def partial_sums(self, count: int) -> list[Polynomial]:
        """The ways to draw at most 0, 1, 2... of one characteristic's dice."""
        sums, ways = [1], 1
        for taken in range(1, min(count, self.degree) + 1):
            ways = ways * (count - taken + 1) // taken
            sums.append(sums[-1] | ways << self.width * taken)
        return sums

    def coefficients(self, polynomials: list[Polynomial], dice: int) -> list[int]:
        """The ways to draw this many dice, from each polynomial that could have any."""
        shift, mask = self.width * dice, (1 << self.width) - 1
        return [polynomial >> shift & mask for polynomial in polynomials[: dice + 1]]


def _by_groups(factors: list[list[Polynomial]], packing: _Packing) -> Steps[list[Polynomial]]:
    """The draws that have exactly 0, 1, 2... characteristics in them."""
    draws = [1] + [0] * min(len(factors), packing.degree)
    for seen, sums in enumerate(factors):
        some = sums[-1] - 1
        most = min(seen + 1, packing.degree)
        for groups in range(most, 0, -1):
            draws[groups] += draws[groups - 1] * some & packing.mask
        yield most * packing.effort
    return draws


def _by_largest(factors: list[list[Polynomial]], packing: _Packing) -> Steps[list[Polynomial]]:
    """The draws whose commonest characteristic has exactly 0, 1, 2... dice."""
    draws, smaller = [1], 1
    for cap in range(1, max([0] + [len(sums) for sums in factors])):
        capped = 1
        for sums in factors:
            capped = capped * sums[cap if cap < len(sums) else -1] & packing.mask
        draws.append(capped - smaller)
        smaller = capped
        yield len(factors) * packing.effort
    return draws
