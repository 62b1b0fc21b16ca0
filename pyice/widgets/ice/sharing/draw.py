"""Sharing the widget "draw"."""

from pyice.widgets.ice.sharing.common import lone_draw_sharing

SHARING = lone_draw_sharing("draw", rolled=False)
