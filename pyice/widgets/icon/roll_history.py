"""The rolls that a sheet or a set of clocks has made."""

from dataclasses import replace

from pyice.errors import RuleError
from pyice.icon.narrative import ActionRoll
from pyice.limits import ROLLS_KEPT
from pyice.share.icon.layouts import Throw
from pyice.share.icon.reports import kind_of
from pyice.share.icon.sheets import Desk
from pyice.text import capital
from pyice.widgets.html import Child
from pyice.widgets.icon.roll_view import sentence
from pyice.widgets.sheets.parts import past_rolls


def rolled(desk: Desk, throw: Throw) -> tuple[Desk, str]:
    return replace(desk, rolls=(throw, *desk.rolls)[:ROLLS_KEPT], showing=True), sentence(throw)


def action_roll(desk: Desk) -> ActionRoll | None:
    """The roll on the table, if it is an action roll."""
    roll = desk.latest.roll if desk.latest else None
    return roll if isinstance(roll, ActionRoll) else None


def unused_roll(desk: Desk, used: bool) -> ActionRoll:
    roll = action_roll(desk)
    if roll is None or used:
        raise RuleError("That roll has been used. Make another.")
    return roll


def log(desk: Desk) -> Child:
    return past_rolls([f"{one.what or capital(kind_of(one.terms))}: {sentence(one)}" for one in desk.rolls])
