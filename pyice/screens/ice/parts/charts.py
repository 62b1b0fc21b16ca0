"""Charts in SVG. Lengths across are percentages, so a chart fits any width and its text stays one size.

A chart is only a picture to a screen reader: put a `grid` of the same numbers with it.
"""

from collections.abc import Sequence
from fractions import Fraction

from pyice.chances import percent
from pyice.widgets.html import Child, Html, h

_BAR = 16
_ROW_GAP = 7
# The share of the width, in hundredths, kept for the percentage beside a full bar.
_VALUE_ROOM = 18
_PLOT_HEIGHT = 120
_PLOT_TOP = 8
_PLOT_LEFT = 9
_PLOT_WIDTH = 87
# The plot's own units. Browsers blur a line unless these are in roughly the plot's proportions.
_ACROSS, _DOWN = 3300, 1200


def legend(names: Sequence[str], of_lines: bool = False) -> Html:
    """Which look stands for what. Series differ in fill or in dashes as well as in colour."""
    keys = [series_name(at, name) for at, name in enumerate(names)]
    return h("p.odds-legend", keys, class_="of-lines" if of_lines else None, aria_hidden=True)


def series_name(at: int, name: str) -> Html:
    return h(f"span.odds-key.series-{at}", h("bdi", name))


def bars(title: str, rows: Sequence[tuple[str, Sequence[Fraction]]]) -> Html:
    """A bar for each series in each row of (label, chances). A bar that reaches the end is a certainty."""
    left = 30 if max([len(label) for label, _ in rows]) > 2 else 8
    room = 100 - left - _VALUE_ROOM
    parts, top = [], 0
    for label, chances in rows:
        parts.append(h("text.name", label, x=0, y=top + len(chances) * _BAR // 2 + 4))
        for at, chance in enumerate(chances):
            width = room * 10 * chance.numerator // chance.denominator
            if chance:
                width = max(3, width)
                bar = h(
                    f"rect.series-{at}", x=f"{left}%", y=top + 1, width=_tenths(width), height=_BAR - 3, rx=2
                )
                parts.append(bar)
            parts.append(h("text", percent(chance), x=_tenths(10 * left + width + 15), y=top + _BAR - 4))
            top += _BAR
        top += _ROW_GAP
    return _picture(title, top - _ROW_GAP, parts)


def split_bar(title: str, first: Fraction, second: Fraction) -> Html:
    """One bar, filled from the left for the first series and from the right for the second."""
    left, right = [1000 * chance.numerator // chance.denominator for chance in (first, second)]
    parts = [
        h("rect.rest", width="100%", y=1, height=22),
        h("rect.series-0", width=_tenths(left), y=1, height=22),
        h("rect.series-1", x=_tenths(1000 - right), width=_tenths(right), y=1, height=22),
    ]
    return _picture(title, 24, parts)


def lines(
    title: str, series: Sequence[Sequence[Fraction]], bands: Sequence[Sequence[tuple[int, int]]] = ()
) -> Html:
    """A line for each series, over scenes 1, 2, 3... `bands` shades a (low, high) range around each."""
    highs = [high for band in bands for _, high in band]
    step = _grid_step(max([1, *highs, *[-(-v.numerator // v.denominator) for line in series for v in line]]))
    top, scenes = 4 * step, len(series[0])
    plot = []
    for at, band in enumerate(bands):
        low, high = [_points([pair[side] for pair in band], top) for side in (0, 1)]
        plot.append(h(f"polygon.series-{at}", points=" ".join(low + list(reversed(high)))))
    for at, line in enumerate(series):
        plot.append(h(f"polyline.series-{at}", points=" ".join(_points(line, top))))
    frame = h(
        "svg",
        plot,
        x=f"{_PLOT_LEFT}%",
        y=_PLOT_TOP,
        width=f"{_PLOT_WIDTH}%",
        height=_PLOT_HEIGHT,
        viewBox=f"0 0 {_ACROSS} {_DOWN}",
        preserveAspectRatio="none",
    )
    return _picture(title, _PLOT_TOP + _PLOT_HEIGHT + 36, [_axes(step, scenes), frame])


def grid(caption: Child, headings: Sequence[Child], rows: Sequence[Sequence[Child]]) -> Html:
    """A table of numbers. The first cell of each row is its heading."""
    head = h("thead", h("tr", [h("th", heading, scope="col") for heading in headings]))
    body = [h("tr", h("th", row[0], scope="row"), [h("td", cell) for cell in row[1:]]) for row in rows]
    return h("table.odds-grid", h("caption", caption) if caption else None, head, h("tbody", body))


def _points(values: Sequence[Fraction | int], top: int) -> list[str]:
    points = []
    for at, value in enumerate(values):
        exact = Fraction(value) if isinstance(value, int) else value
        height = _DOWN * exact.numerator // (top * exact.denominator)
        points.append(f"{_ACROSS * at // (len(values) - 1)},{_DOWN - height}")
    return points


def _axes(step: int, scenes: int) -> list[Html]:
    parts = []
    for level in range(5):
        y = _PLOT_TOP + _PLOT_HEIGHT - level * _PLOT_HEIGHT // 4
        parts.append(h("line", x1=f"{_PLOT_LEFT}%", x2=f"{_PLOT_LEFT + _PLOT_WIDTH}%", y1=y, y2=y))
        parts.append(h("text.end", level * step, x=f"{_PLOT_LEFT}%", dx=-5, y=y + 4))
    for scene in range(scenes):
        x = _tenths(10 * _PLOT_LEFT + 10 * _PLOT_WIDTH * scene // (scenes - 1))
        parts.append(h("text.middle", scene + 1, x=x, y=_PLOT_TOP + _PLOT_HEIGHT + 16))
    return [*parts, h("text.middle", "Scene", x="52%", y=_PLOT_TOP + _PLOT_HEIGHT + 33)]


def _grid_step(highest: int) -> int:
    """A round number, four of which reach `highest`."""
    scale = 1
    while 32 * scale < highest:
        scale *= 10
    return min([step * scale for step in (1, 2, 3, 4, 5, 6, 8) if 4 * step * scale >= highest])


def _tenths(length: int) -> str:
    return f"{length // 10}.{length % 10}%"


def _picture(title: str, height: int, parts: Child) -> Html:
    return h("svg.odds-chart", parts, width="100%", height=height, role="img", aria_label=title)
