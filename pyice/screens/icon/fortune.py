"""The roller for fortune rolls."""

from pyice.icon.narrative import Fortune
from pyice.screens.icon.roller import pool_of, roller

WIDGET = roller(
    "icon-fortune", "ICON fortune roll", lambda options: Fortune(pool_of(options)), "1 4", "rating", "boons"
)
