"""Sharing the pools, with the calculated roll that is on the table."""

from dataclasses import replace

from pyice.share.nsr.reports import roll_report
from pyice.share.nsr.sheet_reports import pools_report
from pyice.share.nsr.sheets import Tracker, tracker_link_version
from pyice.share.report import Heading, Report
from pyice.widgets.nsr.pools import KIND
from pyice.widgets.sheets.sheet_links import sheet_sharing


def _report(tracker: Tracker) -> Report:
    pools = pools_report(tracker.pools, tracker.name)
    if not (tracker.showing and tracker.rolls):
        return pools
    latest = tracker.rolls[0]
    roll = roll_report(latest.roll, "Calculated roll", "" if latest.undone else latest.what)
    return replace(pools, blocks=[*pools.blocks, Heading(roll.title), *roll.blocks])


SHARING = sheet_sharing(KIND, _report, version=tracker_link_version)
