"""Sharing a mundane use of Ice: the sack before it, and the faces."""

from pyice.codec.links import Link
from pyice.dice import ScriptedDice
from pyice.ice.flow import use_ice
from pyice.share.ice.links import read_sack, sack_data
from pyice.share.ice.reports import mundane_report
from pyice.share.sharing import Shared, Sharing
from pyice.widgets.ice.mundane_use import NAME, Using


def share(state: Using, value: str) -> Shared:
    data = [sack_data(state.before), state.use.faces, state.shards]
    return Shared("mundane-use", data, mundane_report(state.use, NAME))


def open_link(present: Using, link: Link) -> Using:
    before, faces, shards = link.data.row(3)
    sack, rolled = read_sack(before), faces.wholes(1, 6)
    return Using(shards.whole(1, sack.ice), sack, use_ice(sack, len(rolled), ScriptedDice(rolled)))


SHARING = Sharing("mundane-use", share, open_link)
