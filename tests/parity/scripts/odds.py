"""Exact odds, whose numbers are far beyond a machine word."""

from pyice.ice.odds.draw import draw_odds
from pyice.ice.sack import Sack


def run():
    large = Sack.of([("Wit", 400), ("Oath", 300), ("Zoë", 251)], 20, 29)
    yield draw_odds(large, 30).largest_group.weights
