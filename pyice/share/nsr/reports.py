"""An Icy NSR roll in words, for the page, the terminal and forums."""

from pyice.chances import percent, ratio
from pyice.nsr.dials import dice_name
from pyice.nsr.roll import Check, Roll
from pyice.share.report import Block, Items, Paragraph, Report, Strong
from pyice.text import listed

IMPOSSIBLE = "This roll cannot succeed."


def check_line(check: Check) -> str:
    """Such as "1d12 with +1, needing 6 or more"."""
    bonus = f" with +{check.bonus}" if check.bonus else ""
    return f"{dice_name(check.final_rank)}{bonus}, needing {check.target} or more"


def verdict(roll: Roll) -> str:
    return "Success" if roll.success else "Failure"


def roll_line(roll: Roll) -> str:
    """Such as "Rolled 6, 2 and 5, keeping 6 + 5 = 11, against 10."."""
    terms = [*roll.kept, roll.check.bonus] if roll.check.bonus else roll.kept
    total = " + ".join([str(term) for term in terms]) + (f" = {roll.result}" if len(terms) > 1 else "")
    if len(roll.faces) > 1:
        total = f"{listed([str(face) for face in roll.faces])}, keeping {total},"
    return f"Rolled {total} against {roll.check.target}."


def tokens_line(margin: int, side: str = "party") -> str:
    """What a calculated roll pays, such as "1 advantage to the party"."""
    if not margin:
        return "No tokens"
    to = "the party" if (side == "party") == (margin > 0) else "the GM"
    return f"{abs(margin)} {'advantage' if margin > 0 else 'preparedness'} to {to}"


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
