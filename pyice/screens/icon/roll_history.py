"""The rolls that a sheet or a set of clocks has made."""

from dataclasses import replace
from typing import Any, TypeVar

from pyice.errors import RuleError
from pyice.icon.narrative import ActionRoll
from pyice.icon.party import IconRolled
from pyice.icon.rolls import Terms, reread, same_dice, same_sort
from pyice.icon.sheet_moves import Reread
from pyice.icon.wording import kind_of
from pyice.screens.icon.roll_view import sentence, tray_view
from pyice.screens.party.moves import take
from pyice.screens.sheets.parts import REREAD, past_rolls
from pyice.screens.sheets.state import Compact
from pyice.share.icon.layouts import Throw
from pyice.share.icon.sheets import Desk
from pyice.text import capital
from pyice.widgets.html import Child, Html
from pyice.widgets.widget import Tap

T = TypeVar("T", bound=Compact)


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


def following(table: T, tap: Tap, terms: Terms, move: Any) -> T:
    """Make a move that follows from the roll on the table, as the dials now read it."""
    throw, rolled = on_table(table.record.desk, terms), table.game.roll_of(move.who)
    if not (throw and rolled):
        raise RuleError("There is no roll on the table.")
    if throw.terms != rolled.terms:
        table = take(table, tap, Reread(move.who, throw.terms))
    return take(table, tap, move)


def party_rolls(desk: Desk, who: str, used: tuple[str, ...]) -> tuple[IconRolled, ...]:
    """The latest roll, as a party holds it."""
    return tuple(
        [
            IconRolled(who, latest.what, False, 0, latest.terms, latest.faces, "", used)
            for latest in desk.rolls[:1]
            if latest.faces is not None
        ]
    )


def log(desk: Desk) -> Child:
    return past_rolls(
        [f"{throw.what or capital(kind_of(throw.terms))}: {sentence(throw)}" for throw in desk.rolls]
    )
