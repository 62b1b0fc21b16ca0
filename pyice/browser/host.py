"""Holds the state of each widget on the page, and answers the loader's requests.

Requests and answers are JSON text. No object crosses to JavaScript, so there are no proxies to leak, and
every interpreter can be tested through the same door.
"""

import json
import sys
from typing import Any

from pyice.dice import Dice, SecureDice
from pyice.errors import PyiceError
from pyice.widgets.widget import ARRIVE, SHARE, Tap, Widget


class Host:
    """The widgets that are running, by the id that the loader gave each."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.widgets: dict[int, Widget[Any]] = {}
        self.states: dict[int, Any] = {}

    def handle(self, request: str) -> str:
        """Answer `[verb, id, ...arguments]`. A refusal comes back as {"error": message}."""
        verb, *arguments = json.loads(request)
        try:
            return json.dumps(getattr(self, verb)(*arguments))
        except PyiceError as error:
            return json.dumps({"error": str(error)})

    def mount(self, widget_id: int, module: str, options: dict[str, str]) -> dict[str, Any]:
        """Start a widget. The page already shows its first view."""
        widget = self.widgets[widget_id] = imported(module).WIDGET
        self.states[widget_id] = widget.start(options)
        return {"arrive": ARRIVE if widget.listens else None}

    def act(
        self, widget_id: int, name: str, value: str, text: str, fields: list[list[str]]
    ) -> dict[str, Any]:
        """Apply an action, and say what to announce and what the browser must do."""
        if name == SHARE:
            return {"say": "", "effects": [[SHARE, value]]}
        widget, before = self.widgets[widget_id], self.states[widget_id]
        action = Tap(name, value, text, tuple([(key, typed) for key, typed in fields]))
        after = widget.update(before, action, self.dice)
        effects = widget.effects(before, after, action) if widget.effects else ()
        self.states[widget_id] = after
        return {
            "say": widget.announce(after, action),
            "effects": [[effect.name, *effect.arguments] for effect in effects],
        }

    def view(self, widget_id: int) -> dict[str, Any]:
        """The HTML of a widget as it now is."""
        return {"html": self.widgets[widget_id].view(self.states[widget_id]).markup}

    def call(self, widget_id: int, module: str, function: str, *arguments: Any) -> Any:
        """Call `function(host, widget_id, ...)` in a module of this package that was fetched on demand."""
        return getattr(imported(module), function)(self, widget_id, *arguments)

    def unmount(self, widget_id: int) -> dict[str, Any]:
        """Forget a widget whose page has gone."""
        self.widgets.pop(widget_id, None)
        self.states.pop(widget_id, None)
        return {}


def imported(module: str) -> Any:
    __import__(module)
    return sys.modules[module]


handle = Host(SecureDice()).handle
