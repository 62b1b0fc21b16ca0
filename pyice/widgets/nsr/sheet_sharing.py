"""Sharing a character, or her latest roll."""

from pyice.share.nsr.sheet_reports import character_report
from pyice.share.nsr.sheets import Sheet
from pyice.share.sharing import Shared
from pyice.widgets.nsr.roller_sharing import shared_roll
from pyice.widgets.nsr.sheet import KIND, on_table
from pyice.widgets.sheets.sheet_links import sheet_sharing


def _latest_roll(sheet: Sheet) -> Shared:
    latest = sheet.rolls[0]
    return shared_roll(
        on_table(sheet) or latest.roll, f"{sheet.character.name or 'Someone'} rolls {latest.what}", "nsr/"
    )


SHARING = sheet_sharing(KIND, lambda sheet: character_report(sheet.character), _latest_roll)
