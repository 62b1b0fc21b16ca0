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
    pieces = ['<span class="die ', escape(look)]
    for opening, value in (
        ('" data-face="', face),
        ('" data-key="', key),
        ('" role="img" aria-label="', label),
    ):
        if value:
            pieces += (opening, escape(str(value)))
    pieces.append('"></span>')
    return Html(pieces)
