"""One slide at a time. The loader's `features/talk.js` adds the keys and the full screen."""

from pyice.dice import Dice
from pyice.screens.learn.talk.slides import slides
from pyice.widgets import effects
from pyice.widgets.controls import button
from pyice.widgets.html import Html, h
from pyice.widgets.widget import Tap, Widget

_MOVES = {"next": 1, "back": -1}


def update(at: int, tap: Tap, dice: Dice) -> int:
    if tap.name not in _MOVES:
        raise tap.unknown()
    return max(0, min(len(slides()) - 1, at + _MOVES[tap.name]))


def view(at: int) -> Html:
    slide, count = slides()[at], len(slides())
    return h(
        "div.talk",
        h("h2", slide.title),
        h("div.talk-shown", slide.shown),
        h("p.talk-ask", h("span.label", "Ask the room"), " ", slide.ask),
        h(
            "div.talk-controls",
            h("button.button.quiet.talk-full", "Full screen", type="button"),
            h("span.hint", f"{at + 1} of {count}"),
            # Not `disabled`, which would drop the keyboard's focus at either end.
            button("Back", "back", aria_disabled=at == 0 or None),
            button("Next", "next", aria_disabled=at == count - 1 or None),
        ),
    )


WIDGET = Widget(
    "talk",
    "Ice in five minutes",
    lambda options: 0,
    update,
    view,
    lambda at, tap: f"{slides()[at].title}. {slides()[at].ask}",
    effects=lambda before, after, tap: [effects.bring_into_view(".talk")],
)
