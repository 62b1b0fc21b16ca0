"""Sharing a set of clocks."""

from pyice.share.icon.sheet_reports import clocks_report
from pyice.widgets.icon.clocks import KIND
from pyice.widgets.sheets.sheet_links import sheet_sharing

SHARING = sheet_sharing(KIND, lambda board: clocks_report(board.clocks, board.name))
