"""Sharing the widget "first-conflictee"."""

from pyice.widgets.ice.parts.links import hands_sharing

SHARING = hands_sharing("first-conflictee")
