"""The odds page's answers: exact odds or a forecast, each as headline figures, then charts and tables."""

from fractions import Fraction

from pyice import limits
from pyice.chances import decimal, percent
from pyice.ice.habits import HABITS
from pyice.ice.odds.comparison import MEASURES, Comparison, duel_outcomes, possible_counts
from pyice.ice.odds.distribution import Distribution
from pyice.ice.odds.projection import Projection
from pyice.ice.odds.simulation import Outlook
from pyice.ice.scope import scope_of
from pyice.screens.ice.parts.charts import bars, grid, legend, lines, series_name, split_bar
from pyice.screens.ice.parts.short_odds import headlines
from pyice.text import counted
from pyice.widgets.controls import disclosure, hint
from pyice.widgets.html import Child, Html, h, join

# A chart with more rows than this leaves out the ones too unlikely to see. Its table keeps them.
_MOST_ROWS = 8
_VISIBLE = Fraction(1, 2000)

_HABITS = [label for _, label in HABITS]
_CHARTS = (
    ("dice_left", "Coloured dice left"),
    ("statements", "Statements in each conflict"),
    ("largest_group", "Largest group"),
    ("black", "Black dice"),
)


def exact_view(odds: Comparison) -> Html:
    names = [series_name(at, name) for at, name in enumerate(odds.names)]
    columns = [headlines(draw) for draw in odds.draws]
    rows = [[cells[0][0], *[figure for _, figure in cells]] for cells in zip(*columns)]
    glance = grid("", ["At a glance", *[h("bdi", name) for name in odds.names]], rows)
    return join(glance, _duel(odds, names), [_measure(odds, field, title) for field, title in MEASURES])


def exact_sentence(odds: Comparison, at: int) -> str:
    """One build's headlines, for a screen reader."""
    figures = headlines(odds.draws[at])
    if odds.duel:
        figures.append(("Speaks first", percent(duel_outcomes(odds)[at][1])))
    return f"{odds.names[at]}. " + " ".join([f"{label}: {figure}." for label, figure in figures])


def exact_line(odds: Comparison, at: int) -> str:
    """The least that shows an edit's effect, for when the charts are out of sight."""
    draw = odds.draws[at]
    line = f"Groups {decimal(draw.statements.mean)} · Largest {decimal(draw.largest_group.mean)}"
    return f"{line} · First {percent(duel_outcomes(odds)[at][1], 0)}" if odds.duel else line


def _duel(odds: Comparison, names: list[Html]) -> Child:
    title = "Who speaks first"
    if len(odds.builds) == 1:
        return None
    if odds.duel is None:
        return _section(title, hint(f"This is worked out for draws of up to {limits.DUEL_DRAW} dice."))
    outcomes = duel_outcomes(odds)
    sides = [h("span", name, " ", h("b", percent(outcome[1]))) for name, outcome in zip(names, outcomes)]
    return _section(
        title,
        h("p.odds-sides", sides),
        split_bar(f"{title}, as a bar", odds.duel.first, odds.duel.second),
        hint(" ".join([f"{what}: {percent(chance)}." for what, chance in outcomes[2:]])),
        _fractions(
            title, ["Outcome", "Chance"], [[h("bdi", who), _exactly(chance)] for who, chance in outcomes]
        ),
    )


def _measure(odds: Comparison, field: str, title: str) -> Html:
    spreads: list[Distribution] = odds.measure(field)
    counts = possible_counts(spreads)
    rows = [(_label(field, count), [spread.chance(count) for spread in spreads]) for count in counts]
    shown = rows if len(rows) <= _MOST_ROWS else [row for row in rows if max(row[1]) >= _VISIBLE]
    return _section(
        title,
        legend(odds.names) if len(spreads) > 1 else None,
        bars(f"{title}: a bar chart of the table that follows", shown),
        field == "largest_group" and hint(f"Three dice may reach {scope_of(3).reach}."),
        _fractions(
            title,
            [title, *[h("bdi", name) for name in odds.names]],
            [[label, *[_exactly(chance) for chance in chances]] for label, chances in rows],
        ),
    )


def _label(field: str, count: int) -> str:
    if field != "largest_group":
        return str(count)
    return counted(count, "die", "dice") if count else "none"


def _section(title: str, *children: Child) -> Html:
    return h("section.stack.tight", h("p.odds-title", title), children, data_key=title)


def _fractions(title: str, headings: list[Child], rows: list[list[Child]]) -> Html:
    return disclosure(["Exact fractions", h("span.unseen", f": {title}")], grid("", headings, rows))


def _exactly(chance: Fraction) -> Child:
    if chance.denominator == 1:
        return percent(chance)
    return [percent(chance), " ", h("small", chance.numerator, "/", h("wbr"), chance.denominator)]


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
    bands = [[(dice.percentile(10), dice.percentile(90)) for dice in scenes] for scenes in series if banded]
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
