"""`pyice nsr`: rolls, odds, conversions and sheets for Icy NSR."""

from typing import Annotated, TypeAlias

import typer

from pyice import limits
from pyice.chances import ratio
from pyice.cli.inputs import (
    FacesOption,
    FileArgument,
    SeedOption,
    command_of,
    dice_for,
    read_text,
    typed_faces,
)
from pyice.cli.output import PLAIN, FormatOption, JsonOption, say_result
from pyice.codec.schema import FILE
from pyice.nsr.conversion import convert
from pyice.nsr.creation import creation_faults
from pyice.nsr.dials import dice_name
from pyice.nsr.roll import Check, Roll
from pyice.share.nsr.reports import character_report, check_report, conversion_report, roll_report
from pyice.share.nsr.sheets import SHEET_FILE

Calculated: TypeAlias = Annotated[bool, typer.Option("--calculated", help="Count the add-on's tokens.")]

_ROLL = """Roll an aspect against a difficulty.

\b
pyice nsr roll good hard --advantage
pyice nsr roll elite brutal --faces "6 2 5" --calculated
"""
_ODDS = """The exact chance of a roll.

\b
pyice nsr odds poor hard --prepared
"""


def register(app: typer.Typer) -> None:
    game = typer.Typer(help="Icy NSR: rolls, odds, conversions and sheets.", no_args_is_help=True)
    game.command("roll", help=_ROLL)(command_of(_check, _say_roll))
    game.command("odds", help=_ODDS)(command_of(_check, _say_odds))
    game.command("convert")(_convert)
    game.command("sheet")(_sheet)
    app.add_typer(game, name="nsr")


def _check(
    aspect: Annotated[str, typer.Argument(help="Its rank: poor, average, good or elite.")],
    difficulty: Annotated[str, typer.Argument(help="fair, hard or brutal.")],
    advantage: Annotated[bool, typer.Option("--advantage", help="One step easier.")] = False,
    disadvantage: Annotated[bool, typer.Option("--disadvantage", help="One step harder.")] = False,
    prepared: Annotated[bool, typer.Option("--prepared", help="One rank higher.")] = False,
    blindsided: Annotated[bool, typer.Option("--blindsided", help="One rank lower.")] = False,
    bonus: Annotated[
        list[int] | None, typer.Option(metavar="N", help="Add N. Given several times, the largest counts.")
    ] = None,
) -> Check:
    return Check(aspect, difficulty, advantage, disadvantage, prepared, blindsided, tuple(bonus or ()))


def _terms(check: Check) -> dict[str, object]:
    return {
        "rank": check.final_rank,
        "difficulty": check.final_difficulty,
        "dice": dice_name(check.final_rank),
        "bonus": check.bonus,
        "target": check.target,
        "reasons": check.reasons,
    }


def _say_odds(
    check: Check, calculated: Calculated = False, as_json: JsonOption = False, form: FormatOption = PLAIN
) -> None:
    margins = {str(margin): ratio(chance) for margin, chance in check.margin_odds()}
    odds = {"success": ratio(check.chance()), "possible": bool(check.chance()), "margins": margins}
    say_result({**_terms(check), **odds}, check_report(check, calculated), as_json, form)


def _say_roll(
    check: Check,
    calculated: Calculated = False,
    faces: FacesOption = None,
    seed: SeedOption = None,
    as_json: JsonOption = False,
    form: FormatOption = PLAIN,
) -> None:
    roll = check.roll(dice_for(seed)) if faces is None else Roll(check, typed_faces(faces, seed, check.roll))
    result = {
        **_terms(check),
        "chance": ratio(check.chance()),
        "faces": roll.faces,
        "kept": roll.kept,
        "result": roll.result,
        "outcome": "success" if roll.success else "failure",
        "margin": roll.margin,
    }
    say_result(result, roll_report(roll, paid_to="party" if calculated else ""), as_json, form)


def _convert(
    battle: int,
    move: int,
    discipline: int,
    understand: int,
    communicate: int,
    as_json: JsonOption = False,
    form: FormatOption = PLAIN,
) -> None:
    """Turn five Dune skill scores into basic aspects.

    \b
    pyice nsr convert 5 7 6 7 4
    """
    done = convert(battle, move, discipline, understand, communicate)
    aspects = {aspect.name: aspect.rank for aspect in done.basics}
    result = {"aspects": aspects, "rulings": done.rulings, "faults": done.faults}
    say_result(result, conversion_report(done), as_json, form)


def _sheet(file: FileArgument = None, as_json: JsonOption = False, form: FormatOption = PLAIN) -> None:
    """Read and check a sheet exported from the site."""
    sheet = SHEET_FILE.read(read_text(file, limits.SAVE_BYTES))[0]
    fields = SHEET_FILE.layout.write(sheet, FILE)["character"]
    result = {"character": fields, "faults": creation_faults(sheet.character)}
    say_result(result, character_report(sheet.character), as_json, form)
