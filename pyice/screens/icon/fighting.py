"""The Combat tab of a sheet: health, and attack, damage and save rolls."""

from dataclasses import replace
from typing import Any

from pyice.dice import Dice
from pyice.icon.rolls import Terms
from pyice.icon.tactical import AttackRoll
from pyice.screens.icon import roll_history, roll_view, terms, vitals
from pyice.screens.sheets.parts import dial, roll_panel, section, share_roll, worded
from pyice.share.icon.sheets import COMBAT_ROLLS, Desk, Sheet
from pyice.widgets.controls import actions, button
from pyice.widgets.html import Child
from pyice.widgets.widget import Tap


def terms_of(desk: Desk) -> Terms:
    return desk.attack if desk.combat == "attack" else desk.damage if desk.combat == "damage" else desk.save


def edited(sheet: Sheet, tap: Tap, dice: Dice) -> tuple[Sheet, str]:
    desk = sheet.desk
    if tap.name in vitals.ACTIONS:
        health, said = vitals.edited(sheet.character.health, tap)
        return replace(sheet, character=replace(sheet.character, health=health)), said
    if tap.name == "roll":
        sheet.character.health.check_alive()
        after, said = roll_history.rolled(desk, roll_view.thrown(terms_of(desk), tap, dice))
    else:
        after = _adjusted(desk, tap)
        after, said = roll_history.changed(after, terms_of(desk), terms_of(after))
    attack = roll_history.on_table(after, after.attack) if desk.combat == "attack" else None
    roll = attack.roll if attack else None
    if isinstance(roll, AttackRoll):
        after = replace(after, damage=replace(after.damage, outcome=roll.outcome))
    return replace(sheet, desk=after), said


def _adjusted(desk: Desk, tap: Tap) -> Desk:
    if tap.name in ("combat", "on-to"):
        return replace(desk, combat=tap.value)
    adjusted: Any = terms.adjusted(terms_of(desk), tap)
    return replace(desk, **{desk.combat: adjusted})


def view(sheet: Sheet) -> Child:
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
        section("Health", vitals.view(sheet.character.health)),
        roll_view.odds_view(chosen),
        actions(share_roll(rolled)),
        roll_history.log(desk),
    ]
