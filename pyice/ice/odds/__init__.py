"""Ice's exact odds, and a simulated forecast of a campaign."""

from pyice.ice.odds.distribution import Distribution
from pyice.ice.odds.draw import DrawOdds, draw_odds
from pyice.ice.odds.duel import DuelOdds, duel_odds
from pyice.ice.odds.simulation import Outlook, Routine, forecast

__all__ = [
    "Distribution",
    "DrawOdds",
    "DuelOdds",
    "Outlook",
    "Routine",
    "draw_odds",
    "duel_odds",
    "forecast",
]
