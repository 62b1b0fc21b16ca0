"""Finds a tap's handler and a screen's view by name, in whichever part of a widget has it.

A part's `on_end_scene` handles the tap "end-scene", and its `end_scene_screen` shows that screen. A part
that is fetched on demand may name a module as `COMMON`, which has whatever it lacks itself.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pyice.widgets.html import Child
from pyice.widgets.on_demand import load_module
from pyice.widgets.shell import frame, game_files, game_list, jobs, saving
from pyice.widgets.shell.state import AnyTable, T
from pyice.widgets.widget import Tap


class Parts:
    """The `modules` that are always at hand, and those that are fetched for some `screens` or `taps`.

    Any other tap is looked for in each of the `later` parts in turn.
    """

    def __init__(
        self,
        modules: Sequence[Any],
        screens: Mapping[str, str],
        taps: Mapping[str, str],
        later: Sequence[str] = (),
    ) -> None:
        self.named: dict[str, Any] = {}
        for module in (frame, game_files, game_list, jobs, saving, *modules):
            self.named.update(module.__dict__)
        self._screens, self._taps, self._later = screens, taps, later

    def handler_for(
        self, table: T, tap: Tap, otherwise: Callable[[T, Tap], T] | None = None
    ) -> Callable[[T, Tap], T]:
        """The screen's own part answers first."""
        name, first = f"on_{tap.name.replace('-', '_')}", tap.name.partition("-")[0]
        is_hosts = first in ("host", "invite", "admit")
        live = table.host_part if is_hosts else table.guest_part if first == "guest" else None
        handler: Callable[[T, Tap], T] | None = (
            _found(name, self._part_for(table, table.screen))
            or self.named.get(name)
            or _found(name, self._taps.get(tap.name) or live)
            or otherwise
        )
        for module in self._later:
            handler = handler or _found(name, module)
        if handler is None:
            raise tap.unknown()
        return handler

    def screen_called(self, table: T, screen: str) -> Callable[[T], Child] | None:
        name = f"{screen.replace('-', '_')}_screen"
        view: Callable[[T], Child] | None = self.named.get(name) or _found(
            name, self._part_for(table, screen)
        )
        return view

    def _part_for(self, table: AnyTable[Any], screen: str) -> str | None:
        live = table.host_part if screen == "invite" else table.guest_part if screen == "seat" else None
        return self._screens.get(screen, live)


def _found(name: str, module: str | None) -> Any:
    own = load_module(module) if module else None
    return getattr(own, name, None) or getattr(getattr(own, "COMMON", None), name, None)
