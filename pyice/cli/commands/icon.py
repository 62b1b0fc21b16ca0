"""`pyice icon`: rolls, odds and sheets for ICON."""

from typing import Annotated, TypeAlias

import typer

from pyice import limits
from pyice.chances import ratio
from pyice.cli.files import FileArgument, read_text
from pyice.cli.options import JsonOption, SeedOption, dice_for
from pyice.cli.reports import PLAIN, FormatOption
from pyice.cli.rollers import FacesOption, OddsCommand, answer, asks_odds, typed_faces
from pyice.codec.schema import FILE
from pyice.icon.damage import Damage, DamageRoll
from pyice.icon.narrative import Action, ActionRoll, Fortune, FortuneRoll
from pyice.icon.pool import Pool
from pyice.icon.rolls import Roll, Terms, with_faces
from pyice.icon.tactical import D20, Attack, Save
from pyice.share.icon.reports import odds_report, reasons, roll_report
from pyice.share.icon.sheet_reports import character_report
from pyice.share.icon.sheets import SHEET_FILE

Rating: TypeAlias = Annotated[int, typer.Option(metavar="N", help="The action's rating, from 0 to 4.")]
Boons: TypeAlias = Annotated[int, typer.Option(metavar="N", help="Boons on the roll.")]
Curses: TypeAlias = Annotated[int, typer.Option(metavar="N", help="Curses on the roll.")]
Modifier: TypeAlias = Annotated[int, typer.Option(metavar="N", help="Added to the d20.")]

_ROLL = """Make a roll.

\b
pyice icon roll action --rating 2 --boons 1 --risk desperate
pyice icon roll damage --die 8 --fray 3 --heavy
"""
_ODDS = """The exact odds of a roll.

\b
pyice icon odds attack --defense 10 --boons 2
"""


def register(app: typer.Typer) -> None:
    game = typer.Typer(help="ICON: rolls, odds and sheets.", no_args_is_help=True)
    for name, text, command in (("roll", _ROLL, None), ("odds", _ODDS, OddsCommand)):
        group = typer.Typer(help=text, no_args_is_help=True)
        for roll in (action, fortune, attack, save, damage):
            group.command(cls=command)(roll)
        game.add_typer(group, name=name)
    game.command()(sheet)
    app.add_typer(game, name="icon")


def action(
    context: typer.Context,
    rating: Rating,
    boons: Boons = 0,
    curses: Curses = 0,
    risk: Annotated[str, typer.Option(help="controlled, risky or desperate.")] = "risky",
    effect: Annotated[str, typer.Option(help="none, weak, normal, powerful or superpowered.")] = "normal",
    challenge: Annotated[
        str, typer.Option(help="Its chapter beside yours: lower, same, higher-effect or higher-risk.")
    ] = "same",
    set_up: Annotated[bool, typer.Option("--set-up", help="Set up an ally, with no effect.")] = False,
    faces: FacesOption = None,
    seed: SeedOption = None,
    as_json: JsonOption = False,
    form: FormatOption = PLAIN,
) -> None:
    """An action roll, in narrative play."""
    terms = Action(Pool(rating, boons, curses), risk, effect, challenge, set_up)
    _answer(context, terms, faces, seed, as_json, form)


def fortune(
    context: typer.Context,
    rating: Rating,
    boons: Boons = 0,
    curses: Curses = 0,
    faces: FacesOption = None,
    seed: SeedOption = None,
    as_json: JsonOption = False,
    form: FormatOption = PLAIN,
) -> None:
    """A fortune roll: doubt without danger."""
    _answer(context, Fortune(Pool(rating, boons, curses)), faces, seed, as_json, form)


def attack(
    context: typer.Context,
    defense: Annotated[
        int, typer.Option("--defense", "--defence", metavar="N", help="The target's defense.")
    ],
    modifier: Modifier = 0,
    boons: Boons = 0,
    curses: Curses = 0,
    faces: FacesOption = None,
    seed: SeedOption = None,
    as_json: JsonOption = False,
    form: FormatOption = PLAIN,
) -> None:
    """An attack roll. In JSON odds, "hit" includes "critical"."""
    _answer(context, Attack(defense, D20(modifier, boons, curses)), faces, seed, as_json, form)


def save(
    context: typer.Context,
    modifier: Modifier = 0,
    boons: Boons = 0,
    curses: Curses = 0,
    faces: FacesOption = None,
    seed: SeedOption = None,
    as_json: JsonOption = False,
    form: FormatOption = PLAIN,
) -> None:
    """A save, which needs 10 or more."""
    _answer(context, Save(D20(modifier, boons, curses)), faces, seed, as_json, form)


def damage(
    context: typer.Context,
    die: Annotated[int, typer.Option(metavar="N", help="The sides of the damage die.")],
    fray: Annotated[int, typer.Option(metavar="N", help="Fixed damage.")] = 0,
    heavy: Annotated[bool, typer.Option("--heavy", help="Two dice, where a light attack has one.")] = False,
    outcome: Annotated[str, typer.Option(help="The attack's: miss, hit or critical.")] = "hit",
    bonus: Annotated[int, typer.Option(metavar="N", help="Bonus damage: more dice to pick from.")] = 0,
    faces: FacesOption = None,
    seed: SeedOption = None,
    as_json: JsonOption = False,
    form: FormatOption = PLAIN,
) -> None:
    """An attack's damage, by playtest 1.5."""
    _answer(context, Damage(die, fray, heavy, outcome, bonus), faces, seed, as_json, form)


def sheet(file: FileArgument = None, as_json: JsonOption = False, form: FormatOption = PLAIN) -> None:
    """Read and check a sheet exported from the site."""
    found = SHEET_FILE.read(read_text(file, limits.SAVE_BYTES))[0]
    result = {"character": SHEET_FILE.layout.write(found, FILE)["character"]}
    answer(result, character_report(found.character), as_json, form)


def _answer(
    context: typer.Context, terms: Terms, faces: str | None, seed: int | None, as_json: bool, form: str
) -> None:
    if asks_odds(context):
        answer({**_odds(terms), "reasons": reasons(terms)}, odds_report(terms), as_json, form)
        return
    roll = terms.roll(dice_for(seed)) if faces is None else with_faces(terms, typed_faces(faces, seed))
    result = {"faces": roll.faces, **_result(roll), "odds": _odds(terms), "reasons": reasons(terms)}
    answer(result, roll_report(terms, roll), as_json, form)


def _odds(terms: Terms) -> dict[str, object]:
    if isinstance(terms, Damage):
        return {"totals": {str(total): ratio(chance) for total, chance in terms.odds()}}
    odds = dict(terms.odds())
    if isinstance(terms, Attack):
        odds["hit"] = terms.chance()
    return {outcome: ratio(chance) for outcome, chance in odds.items()}


def _result(roll: Roll) -> dict[str, object]:
    if isinstance(roll, DamageRoll):
        return {"total": roll.total}
    if isinstance(roll, FortuneRoll):
        return {"outcome": roll.outcome}
    if isinstance(roll, ActionRoll):
        risk = roll.action.final_risk
        return {"outcome": roll.outcome, "risk": risk, "effect": roll.effect, "segments": roll.segments}
    return {"outcome": roll.outcome, "total": roll.total}
