"""The dice and the chart as SVG files, for formats that cannot draw them with the site's styles."""

import re
from functools import cache

from bs4 import Tag

from pyice.site.paths import OVERRIDES

_CORNERS, _MIDDLE = [(10, 24), (24, 10)], [(17, 17)]
_FOUR = [*_CORNERS, (10, 10), (24, 24)]
_SIX = [*_FOUR, (10, 17), (24, 17)]
_PIPS = [[], _MIDDLE, _CORNERS, _CORNERS + _MIDDLE, _FOUR, _FOUR + _MIDDLE, _SIX]
_SQUARE = '<rect x="1" y="1" width="32" height="32" rx="7" fill="{}"/>'
_GEM = '<path d="M8 1H26L33 8V26L26 33H8L1 26V8Z" fill="#dff3fc" stroke="#2d7fa8" stroke-width="1.6"/>'
_ISLAND = '<circle cx="17" cy="17" r="6.5" fill="none" stroke="#aab4be" stroke-width="1.6"/>'
_NAMESPACE = "http://www.w3.org/2000/svg"

# So that the lines can be told apart in black and white.
LINES = (("solid", "#17608a", "none"), ("dashed", "#9c4421", "60 40"))


def die(look: str, face: int) -> str:
    if look == "ice":
        body, ink = _GEM, "#124a6b"
    elif look == "black":
        body, ink = _SQUARE.format("#07090c") + _ISLAND, ""
    else:
        fill, ink = _colours()[look]
        body = _SQUARE.format(fill)
    pips = "".join(f'<circle cx="{x}" cy="{y}" r="3" fill="{ink or "#fff"}"/>' for x, y in _PIPS[face])
    return f'<svg xmlns="{_NAMESPACE}" viewBox="0 0 34 34" width="34" height="34">{body}{pips}</svg>'


@cache
def _colours() -> dict[str, tuple[str, str]]:
    """Each look's colour, and that of its pips unless they are white."""
    styles = (OVERRIDES / "styles/base/dice.css").read_text(encoding="utf-8")
    rules = re.findall(r"\.die\.(\w+) \{\s*background-color: (#\w+);(?:[^}]*\scolor: (#\w+))?", styles)
    return {look: (fill, ink) for look, fill, ink in rules}


def standalone(svg: Tag) -> str:
    """One of the page's own drawings, which only the page's styles gave a size and colours."""
    if "odds-chart" in svg.get_attribute_list("class"):
        svg.attrs = {
            "viewBox": f"0 0 400 {svg['height']}",
            "font-family": "Alegreya, serif",
            "font-size": "13",
        }
        for line in svg.select("line"):
            line["stroke"] = "#d3dfe9"
        for text in svg.select("text"):
            text["text-anchor"] = text.get_attribute_list("class")[0]
        for series, (_, ink, dashes) in zip(svg.select("polyline"), LINES, strict=True):
            series.attrs |= {"fill": "none", "stroke": ink, "stroke-width": "20", "stroke-dasharray": dashes}
    svg["xmlns"] = _NAMESPACE
    # The HTML parser lowers these.
    return str(svg).replace("viewbox=", "viewBox=").replace("preserveaspectratio=", "preserveAspectRatio=")
