"""A whole campaign of Ice: a game and an action give the next game, and the log keeps every action."""

from pyice.ice.table.campaign import Campaign
from pyice.ice.table.game import Game, Member

__all__ = ["Campaign", "Game", "Member"]
