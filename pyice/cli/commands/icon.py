"""`pyice icon`: rolls, odds and sheets for ICON."""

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
from pyice.icon.damage import Damage, DamageRoll
from pyice.icon.narrative import Action, ActionRoll, Fortune, FortuneRoll
from pyice.icon.pool import Pool
from pyice.icon.rolls import Roll, Terms, with_faces
from pyice.icon.tactical import D20, Attack, Save
from pyice.icon.wording import reasons
from pyice.share.icon.reports import character_report, odds_report, roll_report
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
    for name, text, answer in (("roll", _ROLL, _say_roll), ("odds", _ODDS, _say_odds)):
        group = typer.Typer(help=text, no_args_is_help=True)
        for terms in (action, fortune, attack, save, damage):
            group.command(terms.__name__, help=terms.__doc__)(command_of(terms, answer))
        game.add_typer(group, name=name)
    game.command()(sheet)
    app.add_typer(game, name="icon")


def action(
    rating: Rating,
    boons: Boons = 0,
    curses: Curses = 0,
    risk: Annotated[str, typer.Option(help="controlled, risky or desperate.")] = "risky",
    effect: Annotated[str, typer.Option(help="none, weak, normal, powerful or superpowered.")] = "normal",
    challenge: Annotated[
        str, typer.Option(help="Its chapter beside yours: lower, same, higher-effect or higher-risk.")
    ] = "same",
    set_up: Annotated[bool, typer.Option("--set-up", help="Set up an ally, with no effect.")] = False,
) -> Terms:
    """An action roll, in narrative play."""
    return Action(Pool(rating, boons, curses), risk, effect, challenge, set_up)


def fortune(rating: Rating, boons: Boons = 0, curses: Curses = 0) -> Terms:
    """A fortune roll: doubt without danger."""
    return Fortune(Pool(rating, boons, curses))


def attack(
    defense: Annotated[
        int, typer.Option("--defense", "--defence", metavar="N", help="The target's defense.")
    ],
    modifier: Modifier = 0,
    boons: Boons = 0,
    curses: Curses = 0,
) -> Terms:
    """An attack roll. In JSON odds, "hit" includes "critical"."""
    return Attack(defense, D20(modifier, boons, curses))


def save(modifier: Modifier = 0, boons: Boons = 0, curses: Curses = 0) -> Terms:
    """A save, which needs 10 or more."""
    return Save(D20(modifier, boons, curses))


def damage(
    die: Annotated[int, typer.Option(metavar="N", help="The sides of the damage die.")],
    fray: Annotated[int, typer.Option(metavar="N", help="Fixed damage.")] = 0,
    heavy: Annotated[bool, typer.Option("--heavy", help="Two dice, where a light attack has one.")] = False,
    outcome: Annotated[str, typer.Option(help="The attack's: miss, hit or critical.")] = "hit",
    bonus: Annotated[int, typer.Option(metavar="N", help="Bonus damage: more dice to pick from.")] = 0,
) -> Terms:
    """An attack's damage, by playtest 1.5."""
    return Damage(die, fray, heavy, outcome, bonus)


def sheet(file: FileArgument = None, as_json: JsonOption = False, form: FormatOption = PLAIN) -> None:
    """Read and check a sheet exported from the site."""
    found = SHEET_FILE.read(read_text(file, limits.SAVE_BYTES))[0]
    result = {"character": SHEET_FILE.layout.write(found, FILE)["character"]}
    say_result(result, character_report(found.character), as_json, form)


def _say_odds(terms: Terms, as_json: JsonOption = False, form: FormatOption = PLAIN) -> None:
    say_result({**_odds(terms), "reasons": reasons(terms)}, odds_report(terms), as_json, form)


def _say_roll(
    terms: Terms,
    faces: FacesOption = None,
    seed: SeedOption = None,
    as_json: JsonOption = False,
    form: FormatOption = PLAIN,
) -> None:
    roll = (
        terms.roll(dice_for(seed))
        if faces is None
        else with_faces(terms, typed_faces(faces, seed, terms.roll))
    )
    result = {"faces": roll.faces, **_result(roll), "odds": _odds(terms), "reasons": reasons(terms)}
    say_result(result, roll_report(terms, roll), as_json, form)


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
