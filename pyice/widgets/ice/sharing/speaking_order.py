"""Sharing the widget "speaking-order"."""

from pyice.widgets.ice.sharing.common import hands_sharing

SHARING = hands_sharing("speaking-order")
