"""`pyice odds`: the exact odds of a sack, alone or against another."""

from contextlib import suppress
from dataclasses import asdict, fields
from typing import Annotated

import typer

from pyice.chances import ratio
from pyice.cli.ice_json import sack_json
from pyice.cli.ice_options import LoneIceSpeaks
from pyice.cli.reports import PLAIN, FormatOption, JsonOption, say_result
from pyice.errors import NotationError, RuleError
from pyice.ice.cast import Character
from pyice.ice.conflict import OPPOSED_SIZE
from pyice.ice.odds import Distribution, DrawOdds
from pyice.ice.odds.comparison import Comparison, compare, told_apart
from pyice.ice.odds.duel import check_duel_size
from pyice.ice.odds.steps import finish
from pyice.ice.options import TableOptions
from pyice.ice.ready_made import ready_made
from pyice.screens.ice.pasted.sacks import pasted_character
from pyice.share.ice.odds_reports import odds_report


def register(app: typer.Typer) -> None:
    app.command()(odds)


def odds(
    sack: Annotated[
        str,
        typer.Argument(metavar="SACK", help='Such as "Sword 12, Wit 8", or a ready-made character\'s name.'),
    ],
    draw: Annotated[int, typer.Option("--draw", metavar="N", help="How many dice are drawn.")] = OPPOSED_SIZE,
    against: Annotated[
        str | None,
        typer.Option(
            "--against", metavar="SACK", help="A second sack: compare them, and see who speaks first."
        ),
    ] = None,
    lone_ice_speaks: LoneIceSpeaks = False,
    form: FormatOption = PLAIN,
    as_json: JsonOption = False,
) -> None:
    """Work out the exact odds of a sack in Ice.

    Everything drawn is rolled, and all Ice joins one largest group. A sack has one Ice and one black die
    unless you say otherwise.

    \b
    Examples:
      pyice odds "Sword 10, Oath 6, Grief 4"
      pyice odds "Wit 5, ice 2, black 6" --draw 3
      pyice odds Maud --against Pike --json
    """
    builds = [_build(sack, "Sack" if against is None else "First sack")]
    if against is not None:
        check_duel_size(draw)
        try:
            builds.append(_build(against, "Second sack"))
        except NotationError as error:
            raise NotationError(f"In --against: {error}") from None
    answer = finish(compare(told_apart(builds), draw, TableOptions(lone_ice_speaks=lone_ice_speaks)))
    say_result(_json(answer), odds_report(answer), as_json, form)


def _build(text: str, usual_name: str) -> Character:
    with suppress(RuleError):
        return ready_made(text.strip())
    return pasted_character(text, usual_name)


def _json(answer: Comparison) -> dict[str, object]:
    first, *second = [_build_json(build, odds) for build, odds in zip(answer.builds, answer.draws)]
    result = {"draw": answer.size, **first, "options": asdict(answer.options)}
    if answer.duel:
        result |= {name: ratio(chance) for name, chance in asdict(answer.duel).items()}
        result["against"] = second[0]
    return result


def _build_json(build: Character, odds: DrawOdds) -> dict[str, object]:
    spreads = {field.name: _chances(getattr(odds, field.name)) for field in fields(odds)}
    return {"sack": sack_json(build.sack), **spreads, "silence": ratio(odds.silence)}


def _chances(spread: Distribution) -> dict[str, str]:
    return {str(count): ratio(spread.chance(count)) for count in spread.counts}
