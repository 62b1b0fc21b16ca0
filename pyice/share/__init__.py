"""Getting play in and out: links, text for forums, and saved games."""

from pyice.share.formats import messages, render
from pyice.share.ice.conflict_links import conflict_link, open_conflict
from pyice.share.ice.conflict_reports import conflict_report
from pyice.share.ice.links import character_link, open_character
from pyice.share.ice.reports import character_report, hands_report
from pyice.share.report import Report
from pyice.share.saved_games import SavedGame, open_saved_game

__all__ = [
    "Report",
    "SavedGame",
    "character_link",
    "character_report",
    "conflict_link",
    "conflict_report",
    "hands_report",
    "messages",
    "open_character",
    "open_conflict",
    "open_saved_game",
    "render",
]
