"""Odds and forecasts as reports, for a forum or a terminal."""

from fractions import Fraction

from pyice.chances import decimal, percent, ratio
from pyice.ice.habits import HABITS
from pyice.ice.notation.write import format_character
from pyice.ice.odds.comparison import ASSUMPTION, MEASURES, Comparison, duel_outcomes, possible_counts
from pyice.ice.odds.projection import Projection
from pyice.ice.options import TableOptions
from pyice.share.ice.reports import options_blocks
from pyice.share.report import Block, Grid, Heading, Items, Paragraph, Report
from pyice.text import counted

_LONGEST_FRACTION = 40


def odds_report(odds: Comparison) -> Report:
    """The exact odds of one build or two."""
    blocks: list[Block] = [Items([format_character(build) for build in odds.builds]), Paragraph(ASSUMPTION)]
    blocks += options_blocks(TableOptions(lone_ice_speaks=odds.options.lone_ice_speaks))
    if odds.duel:
        lines = [f"{who}: {_chance(chance)}" for who, chance in duel_outcomes(odds)]
        blocks += [Heading("Who speaks first"), Items(lines)]
    for field, title in MEASURES:
        spreads = odds.measure(field)
        rows = [
            [str(count), *[_chance(spread.chance(count)) for spread in spreads]]
            for count in possible_counts(spreads)
        ]
        rows.append(["Average", *[decimal(spread.mean, 2) for spread in spreads]])
        blocks += [Heading(title), _by_build(odds, rows)]
    silence = ["Chance", *[_chance(draw.silence) for draw in odds.draws]]
    blocks += [Heading("Nothing to say"), _by_build(odds, [silence])]
    return Report(f"Odds for a draw of {counted(odds.size, 'die', 'dice')}", blocks, "See the charts")


def forecast_report(projection: Projection) -> Report:
    """Where each habit leaves a sack."""
    blocks: list[Block] = [Paragraph(format_character(projection.build)), Paragraph(projection.method)]
    blocks += options_blocks(projection.routine.options)
    blocks += [Heading("On average"), Grid(["", *[label for _, label in HABITS]], projection.summary())]
    return Report(f"A forecast of {projection.routine.scenes} scenes", blocks, "See the charts")


def _by_build(odds: Comparison, rows: list[list[str]]) -> Block:
    if len(odds.builds) == 1:
        return Items([": ".join(row) for row in rows])
    return Grid(["", *odds.names], rows)


def _chance(chance: Fraction) -> str:
    exact = ratio(chance)
    is_worth_giving = chance.denominator > 1 and len(exact) <= _LONGEST_FRACTION
    return f"{percent(chance)} ({exact})" if is_worth_giving else percent(chance)
