"""The Table's parts, and which of them are fetched only when they are wanted."""

from pyice.screens.table import address, cast, games, games_view, moves, notebook, scene
from pyice.screens.table.state import LINE_UP, LINKS, POSTS, REPLIES, SCENE_POSTS, SITUATIONS, Handler, Table
from pyice.widgets.on_demand import load_module
from pyice.widgets.shell.dispatch import Parts
from pyice.widgets.widget import Tap

CHRONICLE, _EDITOR, _IDEAS = [f"pyice.screens.table.{name}" for name in ("chronicle", "editor", "ideas")]
_NEWCOMER, _PRESENT = "pyice.screens.table.live.newcomer", "pyice.screens.table.live.present"
_WITNESSING = "pyice.screens.table.witnessing"
_MEMBER, _REWORDING, _MIGRATION = [
    f"pyice.screens.table.{name}" for name in ("member", "rewording", "migration")
]
_AT_HAND = (address, cast, games, games_view, moves, notebook, scene)
# The first screens need none of these. The page fetches them once it is ready.
_LATER = (LINE_UP, _MEMBER, _REWORDING, LINKS, _MIGRATION)
_LATER_SCREENS = {"member": _MEMBER, "reword": _REWORDING, "guest": LINKS}
# Each has the taps of its screens, and these others.
_SCREENS = {
    "chronicle": CHRONICLE,
    "print": CHRONICLE,
    "editor": _EDITOR,
    "situation": SITUATIONS,
    "ideas": _IDEAS,
    "post": POSTS,
    "reply": REPLIES,
    "scene-post": SCENE_POSTS,
    "witness": _WITNESSING,
    "present": _PRESENT,
    "newcomer": _NEWCOMER,
}
_TAPS = {
    "migrate": _MIGRATION,
    "migrate-place": _MIGRATION,
    "read-on": CHRONICLE,
    "export-situation": SITUATIONS,
    "ideas": _IDEAS,
    "ask-bot": _WITNESSING,
}
_PARTS = Parts(_AT_HAND, {**_SCREENS, **_LATER_SCREENS}, _TAPS, _LATER)
screen_called = _PARTS.screen_called


def has_screen(table: Table, screen: str) -> bool:
    """A later part is left for the view to ask for, as the tap that leads to it may not be repeatable."""
    return screen == "play" or screen in _LATER_SCREENS or bool(screen_called(table, screen))


def handler_for(table: Table, tap: Tap) -> Handler:
    if table.screen == "post" and tap.name in load_module(POSTS).MOVES:
        return load_module(POSTS).MOVES[tap.name]  # type: ignore[no-any-return]
    return _PARTS.handler_for(table, Tap("generator") if tap.name.startswith("generator-") else tap)
