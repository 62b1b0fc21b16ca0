"""ICON's rolls in words, for the page, the terminal and forums."""

from fractions import Fraction

from pyice.chances import decimal, percent, ratio
from pyice.icon.damage import Damage
from pyice.icon.narrative import Action, Fortune
from pyice.icon.rolls import Roll, Terms
from pyice.icon.tactical import Attack
from pyice.icon.wording import meaning, roll_line, terms_line, verdict
from pyice.share.report import Block, Items, Line, Paragraph, Report, Strong
from pyice.text import capital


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
