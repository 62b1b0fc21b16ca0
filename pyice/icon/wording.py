"""Rolls, clocks and a character's state in a few words, for the page, a party's log and reports."""

from fractions import Fraction

from pyice.chances import decimal, percent
from pyice.icon.character import Character
from pyice.icon.clock import Clock
from pyice.icon.damage import Damage, DamageRoll
from pyice.icon.health import Health
from pyice.icon.narrative import Action, ActionRoll, Fortune, FortuneRoll
from pyice.icon.rolls import Roll, Terms
from pyice.icon.tactical import SAVE_TARGET, Attack, AttackRoll
from pyice.text import capital, counted, listed


def kind_of(terms: Terms) -> str:
    """Such as "fortune roll"."""
    if isinstance(terms, Action):
        return "set-up roll" if terms.set_up else "action roll"
    if isinstance(terms, Fortune):
        return "fortune roll"
    return "damage" if isinstance(terms, Damage) else "attack" if isinstance(terms, Attack) else "save"


def reasons(terms: Terms) -> tuple[str, ...]:
    """A sentence for each rule that changed the roll."""
    if isinstance(terms, Action):
        return terms.reasons
    if isinstance(terms, Damage):
        return ()
    return terms.pool.reasons if isinstance(terms, Fortune) else terms.d20.reasons


def damage_span(damage: Damage) -> str:
    """Such as "From 3 to 8, and 5.5 on average"."""
    odds = damage.odds()
    if len(odds) == 1:
        return f"Always {odds[0][0]}"
    mean = sum([chance * total for total, chance in odds], Fraction(0))
    return f"From {odds[0][0]} to {odds[-1][0]}, and {decimal(mean)} on average"


def to_hit(attack: Attack) -> str:
    return f"Counting criticals, {percent(attack.chance())} to hit."


def terms_line(terms: Terms) -> str:
    """What is rolled, and what for: "3 dice, risky, normal effect"."""
    if isinstance(terms, Fortune):
        return counted(terms.pool.size, "die", "dice")
    if isinstance(terms, Action):
        effect = "no" if terms.final_effect == "none" else terms.final_effect
        return f"{counted(terms.pool.size, 'die', 'dice')}, {terms.final_risk}, {effect} effect"
    if isinstance(terms, Damage):
        if not terms.rolled:
            return f"Fray {terms.fray} alone"
        keep = f" keep {terms.kept}" if terms.bonus else ""
        return f"{terms.rolled}d{terms.die}{keep}" + (f", plus {terms.fray} fray" if terms.fray else "")
    target = terms.defense if isinstance(terms, Attack) else SAVE_TARGET
    return f"1d20{_signed(terms.d20.modifier)}, needing {target} or more"


def verdict(roll: Roll) -> str:
    """Such as "Partial success"."""
    if isinstance(roll, DamageRoll):
        return f"{roll.total} damage"
    return "Partial success" if roll.outcome == "partial" else capital(roll.outcome)


def roll_line(roll: Roll) -> str:
    """The faces, and how they add up."""
    rolled = f"Rolled {listed([str(face) for face in roll.faces])}"
    if isinstance(roll, (ActionRoll, FortuneRoll)):
        pool = roll.action.pool if isinstance(roll, ActionRoll) else roll.fortune.pool
        return rolled + ("." if pool.size else ", and the lower counts.")
    if isinstance(roll, DamageRoll):
        if not roll.faces:
            return "A miss deals fray."
        total = " + ".join([str(roll.faces[place]) for place in roll.counting]) + _signed(roll.damage.fray)
    else:
        d20 = roll.attack.d20 if isinstance(roll, AttackRoll) else roll.save.d20
        total = f"{roll.faces[0]}{_signed(d20.modifier)}{_signed(d20.swing(roll.faces))}"
    return rolled + (f": {total} = {roll.total}.".replace("-", "−") if " " in total else ".")


def meaning(roll: Roll) -> str:
    """What an action roll comes to. The other rolls need no more than their verdict."""
    if not isinstance(roll, ActionRoll):
        return ""
    if roll.outcome == "failure":
        return f"You bear the consequences. The roll was {roll.action.final_risk}."
    if roll.action.set_up:
        gain = "Your ally gains a boon or greater effect"
    elif roll.effect == "none":
        gain = "No effect"
    else:
        gain = f"{capital(roll.effect)} effect ({counted(roll.segments, 'segment')} of a clock)"
    if roll.outcome == "partial":
        return f"{gain}, at a cost. The roll was {roll.action.final_risk}."
    return gain + (
        ". Being desperate, it may still cost you." if roll.action.final_risk == "desperate" else "."
    )


def _signed(number: int) -> str:
    return f" {'+' if number > 0 else '−'} {abs(number)}" if number else ""


def roll_sentence(roll: Roll) -> str:
    return f"{verdict(roll)}. {roll_line(roll)} {meaning(roll)}".rstrip(" ")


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
