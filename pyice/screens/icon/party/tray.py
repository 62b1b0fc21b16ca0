"""The roll on the table, and what may follow from it: strain, a clock, or an attack's damage."""

from pyice.icon.damage import MOST_BONUS_DAMAGE
from pyice.icon.fight_moves import DealDamage, WaiveDamage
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
        isinstance(made, ActionRoll) and follow_ups_view(table, rolled, made),
        isinstance(made, AttackRoll) and _after_attack(table, rolled, made),
    ]


def follow_ups_view(table: Table, rolled: IconRolled, made: ActionRoll) -> Child:
    party, who = table.game, rolled.who
    strain = [
        ui.button(status.strain_label(party.member(who).character, made.strain), "strain-roll", who)
        for move in table.seat.may(TakeStrain)
        if move.who == who
    ]
    keys = clock_faces.keys_of(party.clocks)
    fills = [
        clock_faces.fill_button(party.clocks[move.place], made.segments, f"{who}:{keys[move.place]}")
        for move in table.seat.may(FillClock)
        if move.who == who
    ]
    return bool(strain or fills) and ui.actions(strain, fills)


def _after_attack(table: Table, rolled: IconRolled, made: AttackRoll) -> Child:
    who, is_miss = rolled.who, made.outcome == "miss"
    weights = [("Deal fray", "light")] if is_miss else [("Light damage", "light"), ("Heavy damage", "heavy")]
    dealing = [
        parts.roll_button(label, "deal-damage", f"{who}:{weight}", class_="primary")
        for label, weight in weights
    ]
    return table.is_due(rolled) and [
        ui.button("×", "waive-damage", who, class_="quiet party-close", aria_label="Deal no damage"),
        h(
            "div.party-damage",
            parts.toggle(table, "Resists, or in cover", f"halved {rolled.step}"),
            not is_miss and ui.chip(f"Bonus damage: {_bonus(table, rolled)}", "more-bonus", who),
        ),
        h("div.table-even", dealing),
    ]


def _bonus(table: Table, attack: IconRolled) -> int:
    return int(table.chosen(f"bonus {attack.step}", "0"))


def on_strain_roll(table: Table, tap: Tap) -> Table:
    return take(table, tap, TakeStrain(tap.value))


def on_tick_roll(table: Table, tap: Tap) -> Table:
    who, _, key = tap.value.rpartition(":")
    return take(table, tap, FillClock(who, clock_faces.place_in(table.game.clocks, key)))


def on_more_bonus(table: Table, tap: Tap) -> Table:
    attack = table.game.attack_of(tap.value)
    return table.choosing(f"bonus {attack.step}", str((_bonus(table, attack) + 1) % (MOST_BONUS_DAMAGE + 1)))


def on_deal_damage(table: Table, tap: Tap) -> Table:
    who, _, weight = tap.value.rpartition(":")
    attack = table.game.attack_of(who)
    halved = bool(table.chosen(f"halved {attack.step}"))
    move = DealDamage(who, (), False, attack.target, weight == "heavy", _bonus(table, attack), halved)
    return roll(table.without(f"halved {attack.step}", f"bonus {attack.step}"), tap, move)


def on_waive_damage(table: Table, tap: Tap) -> Table:
    step = table.game.attack_of(tap.value).step
    return take(table.without(f"halved {step}", f"bonus {step}"), tap, WaiveDamage(tap.value))


TAPS = {
    "strain-roll": on_strain_roll,
    "tick-roll": on_tick_roll,
    "more-bonus": on_more_bonus,
    "deal-damage": on_deal_damage,
    "waive-damage": on_waive_damage,
}
