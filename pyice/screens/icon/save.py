"""The roller for saves."""

from pyice.icon.tactical import Save
from pyice.screens.icon.roller import roller

WIDGET = roller("icon-save", "ICON save", lambda options: Save(), "13")
