"""ICON's rolls, characters and clocks in words, for the terminal and forums."""

from collections.abc import Sequence

from pyice.chances import percent, ratio
from pyice.icon.character import Character, Mark
from pyice.icon.clock import Clock
from pyice.icon.damage import Damage
from pyice.icon.rolls import Roll, Terms
from pyice.icon.tactical import Attack
from pyice.icon.wording import (
    clock_line,
    damage_span,
    health_line,
    kind_of,
    meaning,
    reasons,
    roll_line,
    terms_line,
    to_hit,
    verdict,
    wear_line,
)
from pyice.share.report import Block, Heading, Items, Line, Paragraph, Report, Strong
from pyice.text import capital


def odds_report(terms: Terms, who: str = "") -> Report:
    blocks = [_terms(terms)]
    if isinstance(terms, Damage):
        blocks.append(Paragraph(damage_span(terms) + "."))
    if isinstance(terms, Attack):
        blocks.append(Paragraph(to_hit(terms)))
    lines: list[Line] = [
        [Strong(capital(str(name))), f": {percent(p)} ({ratio(p)})"] for name, p in terms.odds()
    ]
    return Report(f"{who or 'ICON'}: {kind_of(terms)}", [*blocks, Items(lines)], "Roll it")


def roll_report(terms: Terms, roll: Roll, who: str = "") -> Report:
    result = Paragraph([Strong(verdict(roll)), f". {roll_line(roll)} {meaning(roll)}"])
    return Report(f"{who or 'ICON'}: {kind_of(terms)}", [_terms(terms), result], "See the roll")


def _terms(terms: Terms) -> Block:
    return Paragraph(" ".join([terms_line(terms) + ".", *reasons(terms)]))


def character_report(character: Character) -> Report:
    bond = f"{character.bond}, level" if character.bond else "Level"
    rated = [f"{rating.action or 'Unnamed'} {rating.dice}" for rating in character.ratings]
    blocks: list[Block] = [
        Paragraph(f"{bond} {character.level}, in chapter {character.chapter}, with {character.xp} XP."),
        Paragraph(f"{wear_line(character)} {health_line(character.health)}."),
        Heading("Actions"),
        Paragraph(", ".join(rated)),
    ]
    for heading, lines in (
        ("Ideals", [_mark(ideal, "ticked") for ideal in character.ideals if ideal.text]),
        ("Burdens", [_mark(burden, "invoked") for burden in character.burdens]),
        ("Powers", character.powers.split("\n")),
        ("Knacks", character.knacks.split("\n")),
        ("Clocks", [clock_line(clock) for clock in character.clocks]),
        ("Notes", character.notes.split("\n")),
    ):
        if any(lines):
            blocks += [Heading(heading), Items([line for line in lines if line])]
    return Report(f"{character.name or 'A character'} (ICON)", blocks, "Open the sheet")


def clocks_report(clocks: Sequence[Clock], name: str = "") -> Report:
    lines = [
        f"{'●' * clock.filled}{'○' * (clock.segments - clock.filled)} {clock_line(clock)}" for clock in clocks
    ]
    return Report(f"{name or 'ICON'}: clocks", [Items(lines or ["No clocks"])], "Open the clocks")


def _mark(mark: Mark, ticked: str) -> str:
    return (mark.text or "Not yet written down") + (f" ({ticked})" if mark.ticked else "")
