"""The Combat tab of a sheet: health, and attack, damage and save rolls."""

from dataclasses import replace
from typing import Any

from pyice.dice import Dice
from pyice.icon.rolls import Terms
from pyice.icon.tactical import AttackRoll
from pyice.share.icon.layouts import Throw
from pyice.share.icon.sheets import COMBAT_ROLLS, Desk, Sheet
from pyice.widgets.controls import actions, button
from pyice.widgets.html import Child
from pyice.widgets.icon import roll_history, roll_view, terms, vitals
from pyice.widgets.sheets.parts import dial, part, share_roll, worded
from pyice.widgets.widget import Tap


def _terms(desk: Desk) -> Terms:
    return desk.attack if desk.combat == "attack" else desk.damage if desk.combat == "damage" else desk.save


def edited(sheet: Sheet, tap: Tap, dice: Dice) -> tuple[Sheet, str]:
    desk = sheet.desk
    if tap.name in vitals.ACTIONS:
        health, said = vitals.edited(sheet.character.health, tap)
        return replace(sheet, character=replace(sheet.character, health=health)), said
    if tap.name == "roll":
        desk, said = roll_history.rolled(desk, roll_view.thrown(_terms(desk), tap, dice))
        roll = desk.rolls[0].roll
        damage = replace(desk.damage, outcome=roll.outcome) if isinstance(roll, AttackRoll) else desk.damage
        return replace(sheet, desk=replace(desk, damage=damage)), said
    desk = replace(_adjusted(desk, tap), showing=False)
    return replace(sheet, desk=desk), roll_view.sentence(Throw(_terms(desk)))


def _adjusted(desk: Desk, tap: Tap) -> Desk:
    if tap.name in ("combat", "on-to"):
        return replace(desk, combat=tap.value)
    adjusted: Any = terms.adjusted(_terms(desk), tap)
    return replace(desk, **{desk.combat: adjusted})


def view(sheet: Sheet) -> Child:
    desk, chosen = sheet.desk, _terms(sheet.desk)
    latest = desk.latest if desk.latest and desk.latest.terms == chosen else None
    attacked = latest is not None and desk.combat == "attack"
    return [
        part("Health", vitals.view(sheet.character.health)),
        dial("Roll", "combat", worded(COMBAT_ROLLS), desk.combat),
        terms.controls(chosen),
        roll_view.view(chosen, latest, f"Roll {desk.combat}"),
        actions(
            button("On to damage", "on-to", "damage") if attacked else None, share_roll(latest is not None)
        ),
        roll_history.log(desk),
    ]
