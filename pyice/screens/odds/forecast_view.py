"""A forecast: where each habit leaves the sack, and charts of how it got there."""

from pyice.chances import decimal
from pyice.ice.habits import HABITS
from pyice.ice.odds.distribution import Distribution
from pyice.ice.odds.projection import Projection
from pyice.ice.odds.simulation import Outlook
from pyice.screens.ice.parts.charts import grid, legend, lines
from pyice.widgets.controls import disclosure, hint
from pyice.widgets.html import Html, h, join

_HABITS = [label for _, label in HABITS]
_CHARTS = (
    ("dice_left", "Coloured dice left"),
    ("statements", "Statements in each conflict"),
    ("largest_group", "Largest group"),
    ("black", "Black dice"),
)


def forecast_view(projection: Projection) -> Html:
    outlooks = projection.outlooks()
    caption = join(h("bdi", projection.build.name), f" after {projection.routine.scenes} scenes, on average")
    summary = grid(caption, ["Habit", *_HABITS], projection.summary())
    charts = [_chart(outlooks, field, title) for field, title in _CHARTS]
    return join(h("p.caution", projection.method), summary, charts)


def forecast_sentence(projection: Projection) -> str:
    left = zip(_HABITS, _dice_left(projection))
    figures = " ".join([f"{habit}: {dice}." for habit, dice in left])
    return f"Forecast for {projection.build.name}. Coloured dice left at the end, on average. {figures}"


def forecast_line(projection: Projection) -> str:
    """The least that shows an edit's effect, for when the charts are out of sight."""
    return f"Dice left at the end, by habit: {' or '.join(_dice_left(projection))}"


def _dice_left(projection: Projection) -> list[str]:
    return [decimal(tally.outlook(-1).dice_left.mean) for tally in projection.tallies]


def _chart(outlooks: list[list[Outlook]], field: str, title: str) -> Html:
    series: list[list[Distribution]] = [[getattr(scene, field) for scene in scenes] for scenes in outlooks]
    banded = field == "dice_left"
    means = [[spread.mean for spread in scenes] for scenes in series]
    bands = [[(one.percentile(10), one.percentile(90)) for one in scenes] for scenes in series if banded]
    rows = [[str(at + 1), *[decimal(line[at]) for line in means]] for at in range(len(means[0]))]
    for at, band in enumerate(bands):
        for row, (low, high) in zip(rows, band):
            row[1 + at] += f" ({low}–{high})"
    return h(
        "section.stack.tight",
        h("p.odds-title", title),
        legend(_HABITS, of_lines=True),
        lines(f"{title}: a line chart of the table that follows", means, bands),
        hint("Most campaigns, eight in ten or more, are within the shading.") if banded else None,
        disclosure(["Scene by scene", h("span.unseen", f": {title}")], grid("", ["Scene", *_HABITS], rows)),
        data_key=title,
    )
