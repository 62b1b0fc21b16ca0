"""The rules of Icy NSR, a game by cognivore, and of its draft add-on. Every value is immutable."""

from pyice.nsr.character import Aspect, Character, Feature
from pyice.nsr.conversion import Conversion, convert
from pyice.nsr.creation import creation_faults
from pyice.nsr.dials import DIFFICULTIES, RANKS
from pyice.nsr.pools import TRADES, Pool, Pools, Trade
from pyice.nsr.roll import Check, Roll
from pyice.nsr.threats import haven_turn, start_scenario

__all__ = [
    "DIFFICULTIES",
    "RANKS",
    "TRADES",
    "Aspect",
    "Character",
    "Check",
    "Conversion",
    "Feature",
    "Pool",
    "Pools",
    "Roll",
    "Trade",
    "convert",
    "creation_faults",
    "haven_turn",
    "start_scenario",
]
