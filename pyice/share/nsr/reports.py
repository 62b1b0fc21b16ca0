"""Icy NSR's rolls, characters, conversions and pools in words, for the terminal and forums."""

from pyice.chances import percent, ratio
from pyice.nsr.character import Aspect, Character
from pyice.nsr.conversion import Conversion
from pyice.nsr.creation import creation_faults
from pyice.nsr.pools import Pools
from pyice.nsr.roll import Check, Roll
from pyice.nsr.wording import IMPOSSIBLE, check_line, pool_line, roll_line, stress_line, tokens_line, verdict
from pyice.share.report import Block, Heading, Items, Line, Paragraph, Report, Strong


def check_report(check: Check, calculated: bool = False) -> Report:
    """The odds of a roll."""
    blocks = [_terms(check), _chance(check)]
    if calculated:
        lines = [f"{tokens_line(margin)}: {percent(each)}" for margin, each in check.margin_odds()]
        blocks.append(Items(lines))
    return Report(_title(check), blocks, "Roll it")


def roll_report(roll: Roll, who: str = "", paid_to: str = "") -> Report:
    """A roll. For a calculated one, `paid_to` is the side that made it."""
    tokens = f" {tokens_line(roll.margin, paid_to)}." if paid_to else ""
    result = Paragraph([Strong(verdict(roll)), f". {roll_line(roll)}{tokens}"])
    blocks = [_terms(roll.check), _chance(roll.check), result]
    return Report(_title(roll.check, who), blocks, "See the roll")


def _title(check: Check, who: str = "") -> str:
    return f"{who or 'Icy NSR'}: {check.rank} against {check.difficulty}"


def _terms(check: Check) -> Block:
    return Paragraph(" ".join([*check.reasons, f"Roll {check_line(check)}."]))


def _chance(check: Check) -> Block:
    chance = check.chance()
    return Paragraph(f"Chance of success: {percent(chance)} ({ratio(chance)})." if chance else IMPOSSIBLE)


def character_report(character: Character) -> Report:
    within = character.skills[character.specialised].name
    aspects = [_aspect(aspect) for aspect in character.aspects[:-1]]
    aspects.append(_aspect(character.specialisation, f", a specialisation of {within or 'a skill'}"))
    blocks: list[Block] = [Paragraph(stress_line(character) + "."), Heading("Aspects"), Items(aspects)]
    features = [f"{feature.text} ({feature.kind})" for feature in character.features if feature.text]
    notes = [line for line in character.notes.split("\n") if line]
    for heading, lines in (
        ("Features", features),
        ("Notes", notes),
        ("Against the creation rules", creation_faults(character)),
    ):
        if lines:
            blocks += [Heading(heading), Items(lines)]
    return Report(f"{character.name or 'A character'} (Icy NSR)", blocks, "Open the sheet")


def pools_report(pools: Pools, name: str = "") -> Report:
    lines: list[Line] = [
        [Strong("Party"), ": " + pool_line(pools.party)],
        [Strong("GM"), ": " + pool_line(pools.gm)],
    ]
    return Report(f"{name or 'Icy NSR'}: token pools", [Items(lines)], "Open the pools")


def conversion_report(conversion: Conversion) -> Report:
    blocks: list[Block] = [Items([_aspect(aspect) for aspect in conversion.basics])]
    blocks += [Paragraph(f"Our ruling: {ruling}") for ruling in conversion.rulings]
    blocks += [Paragraph(fault) for fault in conversion.faults]
    return Report("From Dune to Icy NSR", blocks)


def _aspect(aspect: Aspect, more: str = "") -> Line:
    was = f" (was {aspect.rank})" if aspect.lost else ""
    return [Strong(aspect.name or "Unnamed"), f": {aspect.current}{was}{more}"]
