"""The same questions put to Icepool: a second opinion for the tests, and the benchmark's rival."""

from collections import defaultdict
from fractions import Fraction
from functools import cache

import icepool

ICE, BLACK = -2, -1


def deal(sack, size):
    dice = {at: count for at, (_, count) in enumerate(sack.characteristics)}
    deck = icepool.Deck({**dice, ICE: sack.ice, BLACK: sack.black})
    return deck.deal(min(size, sack.total))


class Summary(icepool.MultisetEvaluator):
    """(Statements, largest group, Ice) in one pass over the deal, with no more state than that."""

    def initial_state(self, *_):
        return 0, 0, 0

    def next_state(self, state, order, kind, count):
        groups, largest, ice = state
        if kind == ICE:
            return groups, largest, count
        if kind == BLACK or not count:
            return state
        return groups + 1, max(largest, count), ice

    def final_outcome(self, state, *_):
        groups, largest, ice = state
        return groups, largest + ice if groups else 0, ice


class Statements(icepool.MultisetEvaluator):
    def initial_state(self, *_):
        return 0

    def next_state(self, groups, order, kind, count):
        return groups + (kind >= 0 and count > 0)


class Largest(icepool.MultisetEvaluator):
    def initial_state(self, order, *_):
        if order != icepool.Order.Descending:
            raise icepool.UnsupportedOrder  # the Ice comes last, so that one number is state enough
        return 0

    def next_state(self, largest, order, kind, count):
        if kind == ICE:
            return largest and largest + count
        return largest if kind == BLACK else max(largest, count)


class Shapes(icepool.MultisetEvaluator):
    """The sizes of the groups, smallest first, with the Ice on the last."""

    def initial_state(self, *_):
        return (), 0

    def next_state(self, state, order, kind, count):
        sizes, ice = state
        if kind == ICE:
            return sizes, count
        if kind == BLACK or not count:
            return state
        return tuple(sorted((*sizes, count))), ice

    def final_outcome(self, state, *_):
        sizes, ice = state
        return (*sizes[:-1], sizes[-1] + ice) if sizes else ()


def draw_odds(sack, size):
    """Three dice: statements, largest group and Ice drawn."""
    marginals = Summary().evaluate(deal(sack, size)).marginals
    return marginals[0], marginals[1], marginals[2]


def draw_odds_one_by_one(sack, size):
    """The same three dice from three passes, each with a smaller state: quicker for large draws."""
    dealt = deal(sack, size)
    ice = icepool.Deck({1: sack.ice, 0: sack.total - sack.ice}).deal(min(size, sack.total)).sum()
    return Statements().evaluate(dealt), Largest().evaluate(dealt), ice


def duel_odds(first, second, size):
    """(First, second, tie). Each hand becomes a key that sorts as the ladder does, for one sweep."""

    @cache
    def keys(sizes):
        if not sizes:
            return icepool.Die([(0,) * 12])

        def with_largest_group(key, number):
            at = 2 * number - 2
            return (*key[:at], key[at] + 1, sizes[-1], *key[at + 2 :])

        return icepool.map(with_largest_group, keys(sizes[:-1]), highest(sizes[-1]), star=False)

    @cache
    def highest(dice):
        return icepool.d6.highest(dice)

    shapes = Shapes()
    ours, theirs = (shapes.evaluate(deal(sack, size)).map(keys, star=False) for sack in (first, second))
    weights = defaultdict(lambda: [0, 0])
    for side, die in enumerate((ours, theirs)):
        for key, quantity in die.items():
            weights[key][side] = quantity
    wins = ties = below = 0
    for key in sorted(weights):
        our, their = weights[key]
        wins += our * below
        ties += our * their
        below += their
    total = ours.denominator() * theirs.denominator()
    return Fraction(wins, total), Fraction(total - wins - ties, total), Fraction(ties, total)
