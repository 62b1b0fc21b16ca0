"""Sharing the widget "roll-and-group"."""

from pyice.widgets.ice.sharing.common import lone_draw_sharing

SHARING = lone_draw_sharing("roll-and-group", rolled=True)
