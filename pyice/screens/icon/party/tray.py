"""The roll on the table, and what may follow from it: strain, a clock, or an attack's damage."""

from pyice.errors import RuleError
from pyice.icon.damage import MOST_BONUS_DAMAGE
from pyice.icon.fight_moves import DealDamage
from pyice.icon.narrative import ActionRoll
from pyice.icon.party import IconRolled
from pyice.icon.party_moves import FillClock, TakeStrain
from pyice.icon.tactical import AttackRoll
from pyice.icon.wording import meaning, roll_line, terms_line, verdict
from pyice.screens.icon import clock_faces, roll_view, status
from pyice.screens.icon.party.play import Table
from pyice.screens.party import parts
from pyice.screens.party.moves import roll, take
from pyice.share.icon.layouts import Throw
from pyice.text import capital
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, h
from pyice.widgets.widget import Tap


def rolled_view(table: Table, rolled: IconRolled) -> Child:
    made, dice = rolled.roll, roll_view.thrown_dice(Throw(rolled.terms, rolled.faces))
    lines = (
        [meaning(made)]
        if isinstance(made, ActionRoll)
        else [capital(terms_line(rolled.terms)) + ".", roll_line(made)]
    )
    return [
        parts.result_view(rolled, dice, verdict(made), roll_view.tone_of(made), *lines),
        isinstance(made, ActionRoll) and _after_action(table, rolled, made),
        isinstance(made, AttackRoll) and _after_attack(table, rolled, made),
    ]


def _after_action(table: Table, rolled: IconRolled, made: ActionRoll) -> Child:
    member = table.game.find(rolled.who)
    strain = 0 if TakeStrain.verb in rolled.used else made.strain
    label = status.strain_label(member.character, strain) if member and strain else ""
    segments = 0 if FillClock.verb in rolled.used else made.segments
    return clock_faces.offers(table.game.clocks, segments, bool(label) and ui.button(label, "strain-roll"))


def _after_attack(table: Table, rolled: IconRolled, made: AttackRoll) -> Child:
    target = table.game.find_fighter(rolled.target)
    if target is None or not target.health.hp:
        return None
    weights = (
        [("Deal fray", "")] if made.outcome == "miss" else [("Light damage", ""), ("Heavy damage", "heavy")]
    )
    bonus = _bonus(table)
    return [
        h(
            "div.party-damage",
            ui.chip("Resists, or in cover", "halved", "", bool(table.chosen("halved"))),
            made.outcome != "miss" and ui.chip(f"Bonus damage: {bonus}", "more-bonus", ""),
        ),
        h(
            "div.table-even",
            [parts.roll_button(label, "deal-damage", weight, class_="primary") for label, weight in weights],
        ),
    ]


def _bonus(table: Table) -> int:
    return int(table.chosen("bonus", "0"))


def _rolled(table: Table) -> IconRolled:
    rolled = parts.on_table(table)
    if not isinstance(rolled, IconRolled):
        raise RuleError("There is no roll on the table.")
    return rolled


def on_strain_roll(table: Table, tap: Tap) -> Table:
    return take(table, tap, TakeStrain(_rolled(table).who))


def on_tick_roll(table: Table, tap: Tap) -> Table:
    return take(table, tap, FillClock(_rolled(table).who, tap.number))


def on_halved(table: Table, tap: Tap) -> Table:
    return table.toggling("halved")


def on_more_bonus(table: Table, tap: Tap) -> Table:
    return table.choosing("bonus", str((_bonus(table) + 1) % (MOST_BONUS_DAMAGE + 1)))


def on_deal_damage(table: Table, tap: Tap) -> Table:
    attack, halved = _rolled(table), bool(table.chosen("halved"))
    move = DealDamage(attack.who, (), False, attack.target, bool(tap.value), _bonus(table), halved)
    return roll(table.without("halved", "bonus"), tap, move)


TAPS = {
    "strain-roll": on_strain_roll,
    "tick-roll": on_tick_roll,
    "halved": on_halved,
    "more-bonus": on_more_bonus,
    "deal-damage": on_deal_damage,
}
