"""The roller for attacks."""

from pyice.icon.tactical import D20, Attack
from pyice.screens.icon.roller import roller

WIDGET = roller("icon-attack", "ICON attack roll", lambda options: Attack(10, D20(0, 2)), "7 2 4")
