"""The Combat tab of a sheet: health, and attack, damage and save rolls."""

from dataclasses import replace
from typing import Any

from pyice.icon.rolls import Terms
from pyice.icon.sheet_moves import RollAsTold
from pyice.icon.tactical import AttackRoll
from pyice.screens.icon import roll_history, roll_view, status, terms, vitals
from pyice.screens.party.moves import roll
from pyice.screens.sheets.parts import dial, pair, roll_panel, section, share_roll, worded
from pyice.screens.sheets.state import HER_KEY, Compact
from pyice.share.icon.sheets import COMBAT_ROLLS, Desk, Sheet
from pyice.widgets.controls import actions, button
from pyice.widgets.html import Child
from pyice.widgets.widget import Tap


def terms_of(desk: Desk) -> Terms:
    return desk.attack if desk.combat == "attack" else desk.damage if desk.combat == "damage" else desk.save


def with_outcome(desk: Desk) -> Desk:
    """The attack that is on the table says what its damage is."""
    attack = roll_history.on_table(desk, desk.attack) if desk.combat == "attack" else None
    made = attack.roll if attack else None
    if not isinstance(made, AttackRoll):
        return desk
    return replace(desk, damage=replace(desk.damage, outcome=made.outcome))


def _with_desk(table: Compact, desk: Desk) -> Compact:
    desk, said = roll_history.changed(desk, terms_of(table.record.desk), terms_of(desk))
    return table.setting(replace(table.record, desk=with_outcome(desk)), said)


def on_combat(table: Compact, tap: Tap) -> Compact:
    return _with_desk(table, replace(table.record.desk, combat=tap.value))


def on_terms(table: Compact, tap: Tap) -> Compact:
    desk = table.record.desk
    adjusted: Any = terms.adjusted(terms_of(desk), tap)
    return _with_desk(table, replace(desk, **{desk.combat: adjusted}))


def on_roll(table: Compact, tap: Tap) -> Compact:
    return roll(table, tap, RollAsTold(HER_KEY, (), False, terms_of(table.record.desk)))


TAPS = {
    "roll": on_roll,
    "combat": on_combat,
    "on-to": on_combat,
    **dict.fromkeys(("defense", "modifier", "boons", "curses", "weight", "outcome", "bonus"), on_terms),
    # Her die and her fray are hers in a party too, so they are moves as well as terms.
    "die": lambda table, tap: status.on_die(on_terms(table, tap), tap),
    "fray": lambda table, tap: status.on_fray(on_terms(table, tap), tap),
}


def view(table: Compact) -> Child:
    sheet: Sheet = table.record
    desk, chosen = sheet.desk, terms_of(sheet.desk)
    rolled = roll_history.on_table(desk, chosen) is not None
    onward = (
        actions(button("On to damage", "on-to", "damage")) if rolled and desk.combat == "attack" else None
    )
    return [
        roll_panel(
            dial("Roll", "combat", worded(COMBAT_ROLLS), desk.combat, shown=False),
            terms.controls(chosen),
            roll_history.tray(desk, chosen),
            vitals.roll_if_alive(sheet.character.health, f"Roll {desk.combat}", chosen, onward),
        ),
        section(
            "Health",
            vitals.view(sheet.character.health),
            pair(status.defense_counter("Your defense", table.game.players[0].arms)),
        ),
        roll_view.odds_view(chosen),
        actions(share_roll(rolled)),
        roll_history.log(desk),
    ]
