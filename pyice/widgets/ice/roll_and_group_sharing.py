"""Sharing the widget "roll-and-group"."""

from pyice.widgets.ice.parts.links import lone_draw_sharing

SHARING = lone_draw_sharing("roll-and-group", rolled=True)
