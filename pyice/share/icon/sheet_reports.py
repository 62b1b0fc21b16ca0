"""An ICON character, her health or a set of clocks in words."""

from collections.abc import Sequence

from pyice.icon.character import Character, Mark
from pyice.icon.clock import Clock
from pyice.icon.health import Health
from pyice.share.report import Block, Heading, Items, Paragraph, Report
from pyice.text import counted, listed


def clock_line(clock: Clock) -> str:
    """Such as "The warden wakes: 3 of 4"."""
    return f"{clock.name or 'Clock'}: {clock.filled} of {clock.segments}" + (", full" if clock.full else "")


def health_line(health: Health) -> str:
    """Such as "HP 12 of 30, vigor 2, 1 wound, bloodied"."""
    parts = [f"HP {health.hp} of {health.max_hp}"]
    parts += [f"vigor {health.vigor}"] if health.vigor else []
    parts += [counted(health.wounds, "wound")] if health.wounds else []
    return ", ".join(parts if health.condition == "standing" else [*parts, health.condition])


def wear_line(character: Character) -> str:
    """Stress, strain and being broken."""
    stress = f"Stress {character.stress} of {character.stress_boxes}"
    strain = f"Strain {character.strain} of {character.strain_boxes}"
    broken = f" Broken for the {character.broken_for}." if character.broken else ""
    return f"{stress}{', stressed out' if character.stressed_out else ''}. {strain}.{broken}"


def rest_line(before: Character, after: Character) -> str:
    """What a camp or an interlude has restored, such as "Rest restores 9 HP, to 32."."""
    worn = (("stress", before.stress - after.stress), ("strain", before.strain - after.strain))
    cleared = [f"{count} {name}" for name, count in worn if count]
    regained = after.health.hp - before.health.hp
    done = [f"clears {listed(cleared)}"] if cleared else []
    done += [f"restores {regained} HP, to {after.health.hp}"] if regained else []
    said = f"Rest {', and '.join(done)}." if done else "There is no stress, strain or HP to recover."
    if after.broken:
        return f"{said} Still broken for the {after.broken_for}."
    return f"{said} No longer broken." if before.broken else said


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
