"""Sharing a hand, as it was rolled and with its Ice as placed so far."""

from pyice.codec.links import Link
from pyice.codec.schema import LINK, Layout
from pyice.share.ice.links import HAND
from pyice.share.ice.reports import hands_report
from pyice.share.sharing import Shared, Sharing
from pyice.widgets.ice.place_ice import Placing

_PLACING = Layout(Placing, ("rolled", HAND), ("hand", HAND))


def share(state: Placing, value: str) -> Shared:
    return Shared("place-ice", _PLACING.write(state, LINK), hands_report([state.hand]))


def read_placing(link: Link) -> Placing:
    return _PLACING.read(link.data, LINK)


SHARING = Sharing("place-ice", share, lambda present, link: read_placing(link))
