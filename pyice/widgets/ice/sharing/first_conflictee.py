"""Sharing the widget "first-conflictee"."""

from pyice.widgets.ice.sharing.common import hands_sharing

SHARING = hands_sharing("first-conflictee")
