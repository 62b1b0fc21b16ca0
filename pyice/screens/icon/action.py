"""The roller for action and set-up rolls."""

from pyice.icon.narrative import Action
from pyice.screens.icon.roller import pool_of, roller

WIDGET = roller(
    "icon-action", "ICON action roll", lambda options: Action(pool_of(options)), "6 3", "rating", "boons"
)
