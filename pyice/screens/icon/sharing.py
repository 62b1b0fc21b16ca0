"""The links and reports of ICON's rolls, sheet and clocks."""

from dataclasses import replace

from pyice.codec.data import Data
from pyice.codec.links import Link
from pyice.codec.schema import LINK
from pyice.icon.narrative import Action, Fortune
from pyice.icon.tactical import Attack, Save
from pyice.icon.wording import health_line
from pyice.screens.icon import acting, damage, fighting
from pyice.screens.icon.damage import Strike
from pyice.screens.icon.roll_history import on_table
from pyice.screens.sheets.sharing import compact_sharing
from pyice.share.icon.layouts import THROW, Throw
from pyice.share.icon.reports import character_report, clocks_report, odds_report, roll_report
from pyice.share.icon.sheets import HEALTH, Sheet
from pyice.share.report import Paragraph, Report
from pyice.share.sharing import Shared, Sharing
from pyice.values import NOTE_LENGTH

# The widget that shows each sort of roll, and a page that has it. Anything else is damage.
_HOMES = (
    (Action, "icon-action", "icon/actions/"),
    (Fortune, "icon-fortune", "icon/actions/"),
    (Attack, "icon-attack", "icon/combat/"),
    (Save, "icon-save", "icon/combat/"),
)


def _shared_throw(throw: Throw, who: str = "") -> Shared:
    """A roll with its link. Given `who`, it is from a sheet, and opens at a page that has its roller."""
    name, page = _home(throw)
    return Shared(name, [THROW.write(throw, LINK)], _throw_report(throw, who), page if who else None)


def _throw_report(throw: Throw, who: str = "") -> Report:
    roll = throw.roll
    return roll_report(throw.terms, roll, who) if roll else odds_report(throw.terms, who)


def _read_throw(data: Data, name: str) -> Throw:
    throw = THROW.read(data, LINK)
    if _home(throw)[0] != name:
        raise data.fault("This is another sort of roll.")
    return throw


def _roller(name: str) -> Sharing[Throw]:
    def opened(throw: Throw, link: Link) -> Throw:
        return _read_throw(link.data.row(1)[0], name)

    return Sharing(name, lambda throw, value: _shared_throw(throw), opened)


def _home(throw: Throw) -> tuple[str, str]:
    for sort, name, page in _HOMES:
        if isinstance(throw.terms, sort):
            return name, page
    return "icon-damage", "icon/combat/"


def _share_strike(state: Strike, value: str) -> Shared:
    report = _throw_report(state.throw)
    target = Paragraph(f"{state.said} The target: {health_line(state.target)}.")
    data = [THROW.write(state.throw, LINK), HEALTH.write(state.target, LINK), state.said]
    return Shared(damage.NAME, data, replace(report, blocks=[*report.blocks, target]))


def _open_strike(state: Strike, link: Link) -> Strike:
    # A roll shared from a sheet has no target.
    throw, target, said = link.data.row(3, None, "")
    health = state.target if target.is_none else HEALTH.read(target, LINK)
    return Strike(_read_throw(throw, damage.NAME), health, said.text(NOTE_LENGTH))


def _latest_roll(sheet: Sheet) -> Shared:
    desk, name = sheet.desk, sheet.character.name or "Someone"
    latest = (
        on_table(desk, acting.terms_of(sheet)) or on_table(desk, fighting.terms_of(desk)) or desk.rolls[0]
    )
    return _shared_throw(latest, f"{name} rolls {latest.what}" if latest.what else name)


SHARINGS = (
    _roller("icon-action"),
    _roller("icon-fortune"),
    _roller("icon-attack"),
    _roller("icon-save"),
    Sharing(damage.NAME, _share_strike, _open_strike),
    compact_sharing(
        "icon-sheet",
        lambda sheet: character_report(sheet.character),
        _latest_roll,
        lambda sheet: 2 if sheet.defense is None else 4,
    ),
    compact_sharing("icon-clocks", lambda board: clocks_report(board.clocks, board.name)),
)
