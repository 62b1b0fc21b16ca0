"""The rolls that a sheet or a set of clocks has made."""

from dataclasses import replace

from pyice.errors import RuleError
from pyice.icon.narrative import ActionRoll
from pyice.icon.rolls import Terms, reread, same_dice, same_sort
from pyice.icon.wording import kind_of
from pyice.limits import ROLLS_KEPT
from pyice.screens.icon.roll_view import sentence, tray_view
from pyice.screens.sheets.parts import REREAD, past_rolls
from pyice.share.icon.layouts import Throw
from pyice.share.icon.sheets import Desk
from pyice.text import capital
from pyice.widgets.html import Child, Html


def rolled(desk: Desk, throw: Throw) -> tuple[Desk, str]:
    return replace(desk, rolls=(throw, *desk.rolls)[:ROLLS_KEPT], showing=True), sentence(throw)


def on_table(desk: Desk, terms: Terms) -> Throw | None:
    """The latest roll, if it is of this sort, read on these terms. The log keeps it as it was made."""
    latest = desk.latest
    if latest is None or not same_sort(latest.terms, terms):
        return None
    return replace(latest, terms=reread(latest.terms, terms))


def changed(desk: Desk, before: Terms, after: Terms) -> tuple[Desk, str]:
    """The desk once its terms have changed. Only picking up other dice clears the table."""
    if same_sort(before, after) and on_table(desk, after) and not same_dice(before, after):
        desk = replace(desk, showing=False)
    return desk, sentence(on_table(desk, after) or Throw(after))


def tray(desk: Desk, terms: Terms, with_odds: bool = True) -> Html:
    throw = on_table(desk, terms)
    if throw is None:
        return tray_view(Throw(terms), sentence(Throw(terms)) if with_odds else "")
    return tray_view(throw, "" if throw == desk.latest else REREAD)


def action_roll(desk: Desk, terms: Terms) -> ActionRoll | None:
    """The roll on the table, if it is an action roll."""
    throw = on_table(desk, terms)
    roll = throw.roll if throw else None
    return roll if isinstance(roll, ActionRoll) else None


def unused_roll(desk: Desk, terms: Terms, used: bool) -> ActionRoll:
    roll = action_roll(desk, terms)
    if roll is None or used:
        raise RuleError("That roll has been used. Make another.")
    return roll


def log(desk: Desk) -> Child:
    return past_rolls([f"{one.what or capital(kind_of(one.terms))}: {sentence(one)}" for one in desk.rolls])
