"""Sharing attacks."""

from pyice.widgets.icon.roller_links import roller_sharing

SHARING = roller_sharing("icon-attack")
