"""Sharing the widget "speaking-order"."""

from pyice.widgets.ice.parts.links import hands_sharing

SHARING = hands_sharing("speaking-order")
