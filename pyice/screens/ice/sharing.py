"""Sharing the widgets that show one rule each. What a link holds is a stored format."""

from pyice.codec.links import Link
from pyice.codec.schema import LINK, Layout
from pyice.dice import ScriptedDice
from pyice.ice.flow import use_ice
from pyice.screens.ice.mundane_use import NAME, Using
from pyice.screens.ice.parts.hand_editor import Rolled
from pyice.screens.ice.place_ice import Placing
from pyice.share.ice.links import HAND, hands_data, read_hands, read_sack, sack_data
from pyice.share.ice.reports import hands_report, mundane_report
from pyice.share.sharing import Shared, Sharing

_PLACING = Layout(Placing, ("rolled", HAND), ("hand", HAND))


def _hands(widget: str) -> Sharing[Rolled]:
    """For a widget that shows hands and their order."""

    def share(rolled: Rolled, value: str) -> Shared:
        parts = (rolled.hands, rolled.initiator, rolled.options)
        return Shared(widget, hands_data(*parts), hands_report(*parts))

    return Sharing(widget, share, lambda present, link: Rolled(*read_hands(link.data)))


def _share_placing(state: Placing, value: str) -> Shared:
    return Shared("place-ice", _PLACING.write(state, LINK), hands_report([state.hand]))


def read_placing(link: Link) -> Placing:
    """A hand as it was rolled, and with its Ice as placed so far."""
    return _PLACING.read(link.data, LINK)


def _share_use(state: Using, value: str) -> Shared:
    data = [sack_data(state.before), state.use.faces, state.shards]
    return Shared("mundane-use", data, mundane_report(state.use, NAME))


def read_use(link: Link) -> Using:
    """A mundane use of Ice, from the sack before it and the faces."""
    before, faces, shards = link.data.row(3)
    sack, rolled = read_sack(before), faces.wholes(1, 6)
    return Using(shards.whole(1, sack.ice), sack, use_ice(sack, len(rolled), ScriptedDice(rolled)))


SHARINGS = (
    _hands("first-conflictee"),
    _hands("speaking-order"),
    Sharing("place-ice", _share_placing, lambda present, link: read_placing(link)),
    Sharing("mundane-use", _share_use, lambda present, link: read_use(link)),
)
