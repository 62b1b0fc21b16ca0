"""Sharing a character, or her latest roll."""

from pyice.share.icon.sheet_reports import character_report
from pyice.share.icon.sheets import Sheet
from pyice.share.sharing import Shared
from pyice.widgets.icon import acting, fighting
from pyice.widgets.icon.roll_history import on_table
from pyice.widgets.icon.roller_links import shared_throw
from pyice.widgets.icon.sheet import KIND
from pyice.widgets.sheets.sheet_links import sheet_sharing


def _latest_roll(sheet: Sheet) -> Shared:
    desk, name = sheet.desk, sheet.character.name or "Someone"
    latest = (
        on_table(desk, acting.terms_of(sheet)) or on_table(desk, fighting.terms_of(desk)) or desk.rolls[0]
    )
    return shared_throw(latest, f"{name} rolls {latest.what}" if latest.what else name)


SHARING = sheet_sharing(KIND, lambda sheet: character_report(sheet.character), _latest_roll)
