"""Finds every widget, figure and number that a page can ask for."""

import importlib
import pkgutil
from collections.abc import Callable, Iterator
from functools import cache
from types import ModuleType
from typing import Any

from pyice.share.sharing import Sharing
from pyice.site.errors import BuildError
from pyice.widgets.html import Html
from pyice.widgets.widget import Widget


@cache
def widgets() -> dict[str, tuple[str, Widget[Any]]]:
    """Each widget's name, with the name of its module and the widget itself."""
    found = [module for module in _browser_modules() if hasattr(module, "WIDGET")]
    return _by_name([(module.WIDGET.name, (module.__name__, module.WIDGET)) for module in found])


@cache
def sharings() -> dict[str, tuple[str, Sharing[Any]]]:
    """The name of each widget that can be shared, with the name of its sharing's module and that itself."""
    modules = _browser_modules()
    found = [(module.__name__, sharing) for module in modules for sharing in getattr(module, "SHARINGS", ())]
    for module, sharing in found:
        if sharing.widget not in widgets():
            raise BuildError(f"{module} shares {sharing.widget}, and there is no such widget.")
        if sharing.open and not sharing.opens:
            raise BuildError(f"{sharing.widget} opens links. List their kind in pyice/share/link_kinds.py.")
    return _by_name([(sharing.widget, (module, sharing)) for module, sharing in found])


@cache
def on_demand() -> list[str]:
    """The modules that widgets fetch only when they are wanted."""
    return [module.__name__ for module in _browser_modules() if hasattr(module, "ON_DEMAND")]


@cache
def figures() -> dict[str, Callable[..., Html]]:
    """The `FIGURES` of every module in `pyice.site.figures`. A directive's options are their keywords."""
    return _gathered("FIGURES")


@cache
def numbers() -> dict[str, Callable[[], str]]:
    """The `NUMBERS` of every module in `pyice.site.figures`."""
    return _gathered("NUMBERS")


def modules_in(package: str) -> Iterator[ModuleType]:
    """Import and yield every module below a package."""
    for found in pkgutil.walk_packages(importlib.import_module(package).__path__, package + "."):
        if not found.ispkg:
            yield importlib.import_module(found.name)


def _browser_modules() -> list[ModuleType]:
    return [*modules_in("pyice.widgets"), *modules_in("pyice.screens")]


def _gathered(table: str) -> dict[str, Any]:
    modules = modules_in("pyice.site.figures")
    return _by_name([entry for module in modules for entry in getattr(module, table, {}).items()])


def _by_name(entries: list[tuple[str, Any]]) -> dict[str, Any]:
    named: dict[str, Any] = {}
    for name, entry in entries:
        if name in named:
            raise BuildError(f"Two things that a page can embed are both called {name}.")
        named[name] = entry
    return named
