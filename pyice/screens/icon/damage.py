"""Damage: roll it, then send it through a target's armor, resistance and vigor."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from pyice.dice import Dice
from pyice.icon.damage import Damage, DamageRoll
from pyice.icon.health import Health
from pyice.screens.icon import roll_view, roller, vitals
from pyice.screens.sheets.parts import section
from pyice.share.icon.layouts import Throw
from pyice.widgets.html import Html, h, join
from pyice.widgets.widget import Tap, Widget


@dataclass(frozen=True)
class Strike:
    """A damage roll, its target, and what last happened to the target."""

    throw: Throw
    target: Health
    said: str = ""


def start(options: Mapping[str, str]) -> Strike:
    return Strike(Throw(Damage(8, 3, True), (7, 2)), Health(32, 32, 3, 0, 1))


def update(state: Strike, tap: Tap, dice: Dice) -> Strike:
    if tap.name in vitals.ACTIONS:
        return Strike(state.throw, *vitals.edited(state.target, tap))
    return replace(state, throw=roller.update(state.throw, tap, dice), said="")


def view(state: Strike) -> Html:
    roll = state.throw.roll
    amount = str(roll.total) if isinstance(roll, DamageRoll) else ""
    said = h("p.card", state.said) if state.said else None
    return join(roller.view(state.throw), section("The target", vitals.view(state.target, amount, said)))


def announce(state: Strike, tap: Tap) -> str:
    return state.said or roll_view.sentence(state.throw)


NAME = "icon-damage"
WIDGET = Widget(NAME, "ICON damage", start, update, view, announce)
