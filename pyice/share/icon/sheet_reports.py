"""An ICON character, her health or a set of clocks in words."""

from collections.abc import Sequence

from pyice.icon.character import Character, Mark
from pyice.icon.clock import Clock
from pyice.icon.wording import clock_line, health_line, wear_line
from pyice.share.report import Block, Heading, Items, Paragraph, Report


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
