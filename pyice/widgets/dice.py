"""Dice as they are drawn on the page. The style sheet draws the pips."""

from pyice.widgets.html import Html, escape

COLOURS = 10


def colour(index: int) -> str:
    """The look of the characteristic at this place in a legend."""
    return f"c{index % COLOURS}"


def die(look: str, face: int = 0, label: str = "", key: str = "") -> Html:
    """One six-sided die, blank until it has a face.

    `look` is a `colour`, "ice", "black" or "plain". `label` is for screen readers, which skip a die
    without one. A die whose `key` was on the page before slides to its new place.
    """
    # Written out, as dice are most of any view and `h` costs several times as much.
    shows = f' data-face="{face}"' if face else ""
    keyed = f' data-key="{escape(key)}"' if key else ""
    named = f' role="img" aria-label="{escape(label)}"' if label else ""
    return Html(f'<span class="die {escape(look)}"{shows}{keyed}{named}></span>')
