"""Sharing an ICON party."""

from pyice.share.sharing import Sharing
from pyice.widgets.party.sharing import share_party

SHARING = Sharing("icon-party", share_party, at_foot=False)
