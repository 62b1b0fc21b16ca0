"""The referee's five questions, put to a statement whose meaning has been spelt out."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pyice.ice.groups import Group
from pyice.ice.scope import scope_of
from pyice.ice.teaching.verdicts import Verdict, dice_in
from pyice.text import counted

Fault: TypeAlias = Literal["effects", "undoing", "scope", "domain", "magic"]


@dataclass(frozen=True)
class Claim:
    """Something that a player might say. No program can read it, so its writer notes what it does.

    Attributes:
        words: The statement.
        about: The characteristic that it turns on, or "" for none.
        reach: The size of the smallest scope that holds it.
        magical: Whether it has magic in it.
        effects: How many things it does.
        undoes: What it takes back of an earlier statement, as a clause, or "".
    """

    words: str
    about: str
    reach: int
    magical: bool = False
    effects: int = 1
    undoes: str = ""


def faults(claim: Claim, group: Group) -> tuple[Fault, ...]:
    """Each rule that the claim would break, if it were made with this group."""
    checks: tuple[tuple[Fault, bool], ...] = (
        ("effects", claim.effects > 1),
        ("undoing", bool(claim.undoes)),
        ("scope", claim.reach > group.scope.size),
        ("domain", claim.about != group.characteristic),
        ("magic", group.magical and not claim.magical),
    )
    return tuple([fault for fault, broken in checks if broken])


def judge_claim(claim: Claim, group: Group) -> Verdict:
    """May this group make this statement?"""
    found = faults(claim, group)
    if found:
        return Verdict(False, " ".join([_objection(fault, claim, group) for fault in found]))
    magic = ", has magic in it" if group.magical else ""
    within = counted(group.size, "die", "dice")
    return Verdict(
        True, f"It is built on {group.characteristic}{magic} and stays within the scope of {within}."
    )


def judge_need(claim: Claim, guess: int) -> Verdict:
    """What is the fewest dice that could make this statement?"""
    covered = f"With {counted(guess, 'die', 'dice')} a statement may reach {scope_of(guess).reach}."
    if guess == claim.reach:
        return Verdict(True, covered)
    if guess < claim.reach:
        return Verdict(False, f"Too few. {covered} This goes further.")
    return Verdict(False, f"{covered} That would do, but so would fewer.")


def judge_ruling(claim: Claim, group: Group, guess: str) -> Verdict:
    """Is a referee right to find this? `guess` is "scope", "domain" or "magic", or else allows the claim."""
    found = faults(claim, group)
    if guess in found:
        return Verdict(True, judge_claim(claim, group).reason)
    if guess == "scope":
        return Verdict(
            False, f"It is not too broad. With {dice_in(group)}, it may reach {group.scope.reach}."
        )
    if guess == "domain":
        return Verdict(False, f"The group is {group.characteristic}, and the statement is built on that.")
    if guess == "magic":
        why = "It has magic in it already." if group.magical else "With no Ice in the group, it needs none."
        return Verdict(False, why)
    return judge_claim(claim, group)


def _objection(fault: Fault, claim: Claim, group: Group) -> str:
    if fault == "effects":
        return f"That does {claim.effects} things, and a statement does one."
    if fault == "undoing":
        return f"That undoes an earlier statement: {claim.undoes}. You may answer it, but not take it back."
    if fault == "scope":
        return (
            f"Too broad. It takes {claim.reach} dice to reach {scope_of(claim.reach).reach}. "
            f"{group.characteristic} has {dice_in(group)}: {group.scope.reach}."
        )
    if fault == "domain":
        return f"Where is the {group.characteristic} in that? A statement must be built on its group’s word."
    return "There is Ice in the group, so the statement must have magic in it."
