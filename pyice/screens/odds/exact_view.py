"""The exact odds of one build or two: headline figures, then a chart and a table for each measure."""

from fractions import Fraction

from pyice import limits
from pyice.chances import decimal, percent
from pyice.ice.odds.comparison import MEASURES, Comparison, duel_outcomes, possible_counts
from pyice.ice.odds.distribution import Distribution
from pyice.ice.scope import scope_of
from pyice.screens.ice.parts.charts import bars, grid, legend, series_name, split_bar
from pyice.screens.ice.parts.short_odds import headlines
from pyice.text import counted
from pyice.widgets.controls import disclosure, hint
from pyice.widgets.html import Child, Html, h, join

# A chart with more rows than this leaves out the ones too unlikely to see. Its table keeps them.
_MOST_ROWS = 8
_VISIBLE = Fraction(1, 2000)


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
