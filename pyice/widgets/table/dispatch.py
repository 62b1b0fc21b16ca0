"""The Table's parts, and which of them are fetched only when they are wanted."""

from pyice.widgets.conflict.controller import CONFLICT_TAPS
from pyice.widgets.on_demand import part
from pyice.widgets.play.dispatch import Parts
from pyice.widgets.table import (
    address,
    cast,
    conflict,
    games,
    games_view,
    line_up,
    links,
    member,
    migration,
    moves,
    notebook,
    rewording,
    scene,
)
from pyice.widgets.table.state import POSTS, REPLIES, SCENE_POSTS, SITUATIONS, Handler, Table
from pyice.widgets.widget import Tap

CHRONICLE, _EDITOR, _IDEAS = [f"pyice.widgets.table.{name}" for name in ("chronicle", "editor", "ideas")]
_NEWCOMER, _PRESENT = "pyice.widgets.table.live.newcomer", "pyice.widgets.table.live.present"
_WITNESSING = "pyice.widgets.table.witnessing"
_AT_HAND = (
    *(address, cast, conflict, games, games_view, line_up, links),
    *(member, migration, moves, notebook, rewording, scene),
)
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
    "read-on": CHRONICLE,
    "export-situation": SITUATIONS,
    "ideas": _IDEAS,
    "ask-bot": _WITNESSING,
}
_PARTS = Parts(_AT_HAND, _SCREENS, _TAPS)
for _name in CONFLICT_TAPS:
    _PARTS.named.setdefault(f"on_{_name.replace('-', '_')}", conflict.moved)
screen_called = _PARTS.screen_called


def handler_for(table: Table, tap: Tap) -> Handler:
    if table.screen == "post" and tap.name in part(POSTS).MOVES:
        return part(POSTS).MOVES[tap.name]  # type: ignore[no-any-return]
    return _PARTS.handler_for(table, Tap("generator") if tap.name.startswith("generator-") else tap)
