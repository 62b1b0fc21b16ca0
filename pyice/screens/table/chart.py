"""A small chart of one sack over the scenes of a game."""

from pyice.ice.table.game import Member, Reading
from pyice.text import counted
from pyice.widgets.html import Html, h

_WIDTH, _HEIGHT, _MARGIN = 600, 120, 8
_SERIES = ((1, "own"), (2, "ice"), (3, "black"))


def readings(member: Member, scenes: int) -> list[Reading]:
    """The member's trail, ending with the sack as it is now."""
    last, now = member.trail[-1:], member.reading(scenes + 1)
    unchanged = len(member.trail) > 1 and last[0][1:] == now[1:]
    return list(member.trail) if unchanged else [*member.trail, now]


def sack_chart(member: Member, scenes: int, most: int) -> Html:
    """Three lines: characteristic, Ice and black dice. `most` is the count at the top of the chart."""
    points = readings(member, scenes)
    first, now = points[0], points[-1]
    span = max(1, now[0] - first[0])
    xs = [_MARGIN + (point[0] - first[0]) * (_WIDTH - 2 * _MARGIN) // span for point in points]
    lines = []
    for at, name in _SERIES:
        ys = [_HEIGHT - _MARGIN - point[at] * (_HEIGHT - 2 * _MARGIN) // most for point in points]
        lines.append(h("polyline", class_=name, points=" ".join([f"{x},{y}" for x, y in zip(xs, ys)])))
    fewest = min([point[1] for point in points])
    label = (
        f"{member.name} began with {counted(first[1], 'characteristic die', 'characteristic dice')}, "
        f"{first[2]} Ice and {first[3]} black, and now has {now[1]}, {now[2]} and {now[3]}. "
        f"The fewest characteristic dice shown is {fewest}."
    )
    box = f"0 0 {_WIDTH} {_HEIGHT}"
    return h(
        "div.table-chart",
        h(
            "p",
            h("b", member.name),
            h("span.hint", f" {counted(now[1], 'die', 'dice')}"),
        ),
        h("svg", lines, viewBox=box, preserveAspectRatio="none", role="img", aria_label=label),
    )


def chart_key() -> Html:
    names = (("own", "Characteristic dice"), ("ice", "Ice"), ("black", "Black"))
    swatches = [
        h("span", h("svg", h("polyline", class_=look, points="0,4 24,4"), viewBox="0 0 24 8"), label)
        for look, label in names
    ]
    return h("p.table-key.hint", swatches, aria_hidden=True)
