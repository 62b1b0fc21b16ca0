"""Finds a screen's view and a tap's handler, in tables that each module writes out.

A module may have `SCREENS`, `TAPS` for what the reader does, and `EVENTS` for what the page or the network
tells it. So a search for a button's name finds its handler.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from pyice.store.documents import Documents
from pyice.widgets.html import Child
from pyice.widgets.on_demand import load_module
from pyice.widgets.shell.state import AnyTable
from pyice.widgets.widget import Event, Tap

Handler: TypeAlias = Callable[[Any, Tap], Any]


@dataclass(frozen=True)
class Screen:
    """What is on show at one address.

    Attributes:
        can_show: Whether it still makes sense, as after an Undo or somebody else's move.
        prepare: Runs after each tap that ends here, given the states before and after, and the store.
        taps: Handlers for this screen alone. It also has the `TAPS` of the `modules` that its view fetches.
        fragment: Its address, if that is a link and not its name.
        is_for_guests: Whether it is also shown at somebody else's game, beside the visit's own screens.
        is_apart: Whether it needs no game, and has no tabs.
        is_passing: Whether it asks about something that has just come, so that Back does not return to it.
    """

    view: Callable[[Any], Child]
    can_show: Callable[[Any], object] | None = None
    prepare: Callable[[Any, Any, Documents], Any] | None = None
    taps: Mapping[str, Handler] | None = None
    modules: tuple[str, ...] = ()
    fragment: Callable[[Any], str] | None = None
    is_for_guests: bool = False
    is_apart: bool = False
    is_passing: bool = False


def brought_by_link(table: AnyTable[Any]) -> str:
    """The `fragment` of a screen that shows what a link holds."""
    return table.link


class Router:
    """The `modules` that come with the page, and the names of those fetched for some `screens` or `taps`."""

    def __init__(self, modules: Sequence[Any], screens: Mapping[str, str], taps: Mapping[str, str]) -> None:
        self.modules, self.screens, self.taps = modules, screens, taps

    def screen(self, table: AnyTable[Any]) -> Screen | None:
        own: Screen | None = _found("SCREENS", table.screen, self._own_module(table))
        screen: Screen | None = own or _found("SCREENS", table.screen, self.modules)
        return screen if own or not table.visit or (screen and screen.is_for_guests) else None

    def handler(self, table: AnyTable[Any], tap: Tap) -> Handler:
        listing = "EVENTS" if isinstance(tap, Event) else "TAPS"
        screen = self.screen(table) if listing == "TAPS" else None
        handler: Handler | None = (screen.taps or {}).get(tap.name) if screen else None
        handler = handler or _found(listing, tap.name, [*self._own_module(table), *self.modules])
        # Last, as these may have to be fetched.
        later = [self.taps[tap.name]] if tap.name in self.taps else screen.modules if screen else ()
        for name in later:
            handler = handler or _found(listing, tap.name, [load_module(name)])
        if table.live and not handler:
            handler = _found(listing, tap.name, [load_module(table.host_module)])
        if not handler:
            raise tap.unknown()
        return handler

    def _own_module(self, table: AnyTable[Any]) -> list[Any]:
        name = table.visit.module(table) if table.visit else self.screens.get(table.screen)
        return [load_module(name)] if name else []


def _found(listing: str, name: str, modules: Sequence[Any]) -> Any:
    for module in modules:
        entry = getattr(module, listing, {}).get(name)
        if entry:
            return entry
    return None
