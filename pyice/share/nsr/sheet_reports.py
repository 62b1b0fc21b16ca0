"""An Icy NSR character, conversion or pair of pools in words."""

from pyice.nsr.character import Aspect, Character
from pyice.nsr.conversion import Conversion
from pyice.nsr.creation import creation_faults
from pyice.nsr.pools import Pools
from pyice.nsr.wording import pool_line, stress_line
from pyice.share.report import Block, Heading, Items, Line, Paragraph, Report, Strong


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
