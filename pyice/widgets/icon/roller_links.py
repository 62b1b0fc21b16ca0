"""Sharing one of ICON's rolls, made or yet to be made."""

from pyice.codec.data import Data
from pyice.codec.links import Link
from pyice.codec.schema import LINK
from pyice.icon.narrative import Action, Fortune
from pyice.icon.tactical import Attack, Save
from pyice.share.icon.layouts import THROW, Throw
from pyice.share.icon.reports import odds_report, roll_report
from pyice.share.report import Report
from pyice.share.sharing import Shared, Sharing

# The widget that shows each sort of roll, and a page that has it. Anything else is damage.
_HOMES = (
    (Action, "icon-action", "icon/actions/"),
    (Fortune, "icon-fortune", "icon/actions/"),
    (Attack, "icon-attack", "icon/combat/"),
    (Save, "icon-save", "icon/combat/"),
)


def shared_throw(throw: Throw, who: str = "") -> Shared:
    """A roll with its link. Given `who`, it is from a sheet, and opens at a page that has its roller."""
    name, page = _home(throw)
    return Shared(name, [THROW.write(throw, LINK)], throw_report(throw, who), page if who else None)


def throw_report(throw: Throw, who: str = "") -> Report:
    roll = throw.roll
    return roll_report(throw.terms, roll, who) if roll else odds_report(throw.terms, who)


def read_throw(data: Data, name: str) -> Throw:
    throw = THROW.read(data, LINK)
    if _home(throw)[0] != name:
        raise data.fault("This is another sort of roll.")
    return throw


def roller_sharing(name: str) -> Sharing[Throw]:
    def opened(throw: Throw, link: Link) -> Throw:
        return read_throw(link.data.row(1)[0], name)

    return Sharing(name, lambda throw, value: shared_throw(throw), opened)


def _home(throw: Throw) -> tuple[str, str]:
    for sort, name, page in _HOMES:
        if isinstance(throw.terms, sort):
            return name, page
    return "icon-damage", "icon/combat/"
