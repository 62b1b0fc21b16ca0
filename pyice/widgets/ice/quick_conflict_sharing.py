"""The home page's conflict opens in the full roller, where it can be carried on."""

from pyice.share.sharing import Sharing
from pyice.widgets.ice.parts.links import shared_conflict

SHARING = Sharing("quick-conflict", shared_conflict)
