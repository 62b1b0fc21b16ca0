"""Sharing the widget "draw"."""

from pyice.widgets.ice.parts.links import lone_draw_sharing

SHARING = lone_draw_sharing("draw", rolled=False)
