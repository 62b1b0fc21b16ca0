"""Sharing an Icy NSR party."""

from pyice.share.sharing import Sharing
from pyice.widgets.party.sharing import share_party

SHARING = Sharing("nsr-party", share_party, at_foot=False)
