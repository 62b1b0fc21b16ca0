"""Sharing a roll, made or yet to be made."""

from pyice.codec.links import Link
from pyice.codec.schema import LINK
from pyice.nsr.roll import Roll
from pyice.share.nsr.layouts import CHECK, ROLL
from pyice.share.nsr.reports import check_report, roll_report
from pyice.share.sharing import Shared, Sharing
from pyice.widgets.nsr.roller import NAME, Roller


def _share(state: Roller, value: str) -> Shared:
    if state.roll:
        return shared_roll(state.roll)
    return Shared(NAME, [CHECK.write(state.check, LINK)], check_report(state.check))


def shared_roll(roll: Roll, who: str = "", page: str | None = None) -> Shared:
    return Shared(NAME, ROLL.write(roll, LINK), roll_report(roll, who), page)


def _open(state: Roller, link: Link) -> Roller:
    terms, faces, dropped = link.data.row(3, None, None)
    check = CHECK.read(terms, LINK)
    if faces.is_none:
        return Roller(check)
    with link.data:
        return Roller(check, Roll(check, faces.wholes(), None if dropped.is_none else dropped.whole()))


SHARING = Sharing(NAME, _share, _open)
