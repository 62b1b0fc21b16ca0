"""The hill above Coldharbour, drawn."""

from pyice.widgets.html import Html, h

_HILL = "M0 64V52Q70 50 130 40T250 38 400 54V64Z"
_TREE = "M0 0V-13M0-7L-8-17-10-24M0-10L7-19 11-23M0-13L-1-26M-8-17L-14-18M7-19L6-26"
# Round dots on a path of no length: one stroke draws a whole crown, or a whole snowfall.
_CROWN = "M-10-23h0M0-27h0M10-23h0M-14-16h0M-4-19h0M5-18h0M14-16h0"
_SNOW = (
    "M14 12h0M38 33h0M61 9h0M83 27h0M104 14h0M126 24h0M292 11h0M309 29h0M331 16h0M352 36h0M371 8h0M389 25h0"
)
_PLACES = ("158 40)scale(.8", "200 38)scale(.98", "243 41)scale(.85")


def hill(in_flower: bool) -> Html:
    tree = [h("path.learn-crown", d=_CROWN) if in_flower else None, h("path.learn-tree", d=_TREE)]
    trees = [h("g", tree, transform=f"translate({place})") for place in _PLACES]
    snow, ground = h("path.learn-snow", d=_SNOW), h("path.learn-ground", d=_HILL)
    return h("svg.learn-hill", snow, ground, trees, viewBox="0 0 400 64", aria_hidden=True)
