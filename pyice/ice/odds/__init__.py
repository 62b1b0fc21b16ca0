"""Ice's exact odds, and a simulated forecast of a campaign."""

from pyice.ice.odds.campaign import Campaign, Outlook, forecast
from pyice.ice.odds.distribution import Distribution
from pyice.ice.odds.draw import DrawOdds, draw_odds
from pyice.ice.odds.duel import DuelOdds, duel_odds

__all__ = [
    "Campaign",
    "Distribution",
    "DrawOdds",
    "DuelOdds",
    "Outlook",
    "draw_odds",
    "duel_odds",
    "forecast",
]
