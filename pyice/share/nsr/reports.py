"""An Icy NSR roll in words, for the page, the terminal and forums."""

from pyice.chances import percent, ratio
from pyice.nsr.roll import Check, Roll
from pyice.nsr.wording import check_line, roll_line, tokens_line, verdict
from pyice.share.report import Block, Items, Paragraph, Report, Strong

IMPOSSIBLE = "This roll cannot succeed."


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
