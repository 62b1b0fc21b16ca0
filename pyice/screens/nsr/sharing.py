"""The links and reports of Icy NSR's roller, converter, sheet and pools."""

from dataclasses import replace

from pyice.codec.links import Link
from pyice.codec.schema import LINK
from pyice.nsr.conversion import DUNE_SKILLS, HIGHEST_SCORE, LOWEST_SCORE, convert
from pyice.nsr.roll import Roll
from pyice.screens.nsr import converter, roller
from pyice.screens.nsr.converter import Scores
from pyice.screens.nsr.roller import Roller
from pyice.screens.nsr.sheet import on_table
from pyice.screens.sheets.sharing import compact_sharing
from pyice.share.nsr.layouts import CHECK, ROLL
from pyice.share.nsr.reports import (
    character_report,
    check_report,
    conversion_report,
    pools_report,
    roll_report,
)
from pyice.share.nsr.sheets import Sheet, Tracker, tracker_link_version
from pyice.share.report import Heading, Report
from pyice.share.sharing import Shared, Sharing


def _share_roller(state: Roller, value: str) -> Shared:
    if state.roll:
        return _shared_roll(state.roll)
    return Shared(roller.NAME, [CHECK.write(state.check, LINK)], check_report(state.check))


def _shared_roll(roll: Roll, who: str = "", page: str | None = None) -> Shared:
    return Shared(roller.NAME, ROLL.write(roll, LINK), roll_report(roll, who), page)


def _open_roller(state: Roller, link: Link) -> Roller:
    terms, faces, dropped = link.data.row(3, None, None)
    check = CHECK.read(terms, LINK)
    if faces.is_none:
        return Roller(check)
    with link.data:
        return Roller(check, Roll(check, faces.wholes(), None if dropped.is_none else dropped.whole()))


def _share_scores(scores: Scores, value: str) -> Shared:
    return Shared(converter.NAME, scores, conversion_report(convert(*scores)))


def _open_scores(scores: Scores, link: Link) -> Scores:
    return tuple([score.whole(LOWEST_SCORE, HIGHEST_SCORE) for score in link.data.row(len(DUNE_SKILLS))])


def _latest_roll(sheet: Sheet) -> Shared:
    latest = sheet.rolls[0]
    return _shared_roll(
        on_table(sheet) or latest.roll, f"{sheet.character.name or 'Someone'} rolls {latest.what}", "nsr/"
    )


def _tracker_report(tracker: Tracker) -> Report:
    """The pools, with the calculated roll that is on the table."""
    pools = pools_report(tracker.pools, tracker.name)
    if not (tracker.showing and tracker.rolls):
        return pools
    latest = tracker.rolls[0]
    roll = roll_report(latest.roll, "Calculated roll", "" if latest.undone else latest.what)
    return replace(pools, blocks=[*pools.blocks, Heading(roll.title), *roll.blocks])


SHARINGS = (
    Sharing(roller.NAME, _share_roller, _open_roller),
    Sharing(converter.NAME, _share_scores, _open_scores),
    compact_sharing("nsr-sheet", lambda sheet: character_report(sheet.character), _latest_roll),
    compact_sharing("nsr-pools", _tracker_report, version=tracker_link_version),
)
