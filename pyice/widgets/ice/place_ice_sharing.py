"""Sharing a hand, as it was rolled and with its Ice as placed so far."""

from pyice.codec.links import Link
from pyice.share.ice.links import hand_data, read_hand
from pyice.share.ice.reports import hands_report
from pyice.share.sharing import Shared, Sharing
from pyice.widgets.ice.place_ice import Placing


def share(state: Placing, value: str) -> Shared:
    return Shared("place-ice", [hand_data(state.rolled), hand_data(state.hand)], hands_report([state.hand]))


def open_link(present: Placing, link: Link) -> Placing:
    rolled, hand = link.data.row(2)
    return Placing(read_hand(rolled), read_hand(hand))


SHARING = Sharing("place-ice", share, open_link)
