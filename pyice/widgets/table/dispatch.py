"""Finds a tap's handler and a screen's view by name, in whichever part of the Table has it.

A part's `on_end_scene` handles the tap "end-scene", and its `end_scene_screen` shows that screen.
"""

from collections.abc import Callable
from typing import Any

from pyice.widgets.conflict.controller import CONFLICT_TAPS
from pyice.widgets.html import Child
from pyice.widgets.on_demand import part
from pyice.widgets.table import (
    address,
    cast,
    conflict,
    game_files,
    games,
    games_view,
    jobs,
    line_up,
    links,
    member,
    migration,
    moves,
    notebook,
    rewording,
    saving,
    scene,
)
from pyice.widgets.table.state import GUEST, POSTS, REPLIES, SCENE_POSTS, SITUATIONS, Handler, Table
from pyice.widgets.widget import Tap

CHRONICLE, _EDITOR, _IDEAS = [f"pyice.widgets.table.{name}" for name in ("chronicle", "editor", "ideas")]
_HOST, _NEWCOMER, _PRESENT = [f"pyice.widgets.table.live.{name}" for name in ("host", "newcomer", "present")]
_WITNESSING = "pyice.widgets.table.witnessing"
_PARTS = (
    *(address, cast, conflict, game_files, games, games_view, jobs, line_up, links),
    *(member, migration, moves, notebook, rewording, saving, scene),
)
_NAMED: dict[str, Any] = {f"on_{name.replace('-', '_')}": conflict.moved for name in CONFLICT_TAPS}
_NAMED.update({name: one for module in _PARTS for name, one in module.__dict__.items()})
# Fetched on demand. Each has the taps of its screens, and these others.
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
    "invite": _HOST,
    "present": _PRESENT,
    "seat": GUEST,
    "newcomer": _NEWCOMER,
}
_TAPS = {
    "read-on": CHRONICLE,
    "export-situation": SITUATIONS,
    "ideas": _IDEAS,
    "invite": _HOST,
    "ask-bot": _WITNESSING,
    "admit": _HOST,
}
_PREFIXES = {"host": _HOST, "guest": GUEST}


def handler_for(table: Table, tap: Tap) -> Handler:
    if table.screen == "post" and tap.name in part(POSTS).MOVES:
        return part(POSTS).MOVES[tap.name]  # type: ignore[no-any-return]
    name = "on_generator" if tap.name.startswith("generator-") else f"on_{tap.name.replace('-', '_')}"
    # At someone else's table, the conflict's buttons ask her device, and act on no game here.
    hers = getattr(part(GUEST), name, None) if table.screen == "seat" else None
    module = _TAPS.get(tap.name) or _PREFIXES.get(tap.name.partition("-")[0]) or _SCREENS.get(table.screen)
    handler: Handler | None = hers or _found(name, module)
    if handler is None:
        raise tap.unknown()
    return handler


def screen_called(screen: str) -> Callable[[Table], Child] | None:
    return _found(f"{screen.replace('-', '_')}_screen", _SCREENS.get(screen))  # type: ignore[no-any-return]


def _found(name: str, module: str | None) -> Any:
    return _NAMED.get(name) or (getattr(part(module), name, None) if module else None)
