"""Rolls, stress and tokens in a few words, for the page, a party's log and reports."""

from pyice.nsr.character import Character
from pyice.nsr.dials import dice_name
from pyice.nsr.pools import Pool
from pyice.nsr.roll import Check, Roll
from pyice.text import counted, listed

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


def roll_sentence(roll: Roll) -> str:
    return f"{verdict(roll)}. {roll_line(roll)}"


def stress_line(character: Character) -> str:
    """Such as "Stress 8: decommissioned, with 1 rank to lose"."""
    owed = f", with {counted(character.owed, 'rank')} to lose" if character.owed else ""
    return f"Stress {character.stress}" + (f": decommissioned{owed}" if character.decommissioned else "")


def pool_line(pool: Pool) -> str:
    return f"{pool.advantage} advantage, {pool.preparedness} preparedness"
