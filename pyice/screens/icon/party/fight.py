"""The Fight tab: whose turn it is, everyone's HP, attacks, saves and new foes."""

from collections.abc import Sequence

from pyice.icon.fight_moves import AddFoe, EndFight, NextTurn, RollAttack, RollSave
from pyice.icon.health import Health
from pyice.icon.party import MOST_FOES, Arms, Foe, IconMember
from pyice.icon.tactical import D20, Save
from pyice.icon.wording import health_line
from pyice.screens.icon import terms, vitals
from pyice.screens.icon.party.play import Table, luck_words
from pyice.screens.party import parts
from pyice.screens.party.moves import roll, take
from pyice.share.icon.layouts import D20_LAYOUT
from pyice.text import tidy, visible
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap, read_number

_PLAIN = D20()
_NUMBERS = (("hp", "HP", ""), ("defense", "Defense", "8"), ("armor", "Armor", "0"), ("fray", "Fray", "2"))


def _actor(table: Table) -> IconMember | Foe | None:
    """Whoever the GM has picked in this turn, or else the first who stands on the side that has it."""
    party = table.game
    if table.visit:
        return party.find(table.own_key)
    turn, _, key = table.chosen("actor").partition(" ")
    side: Sequence[IconMember | Foe] = party.foes if party.is_foes_turn else party.players
    picked = party.find_fighter(key) if turn == str(party.turn) else None
    return picked or next((one for one in side if one.health.hp), None)


def _row(table: Table, one: IconMember | Foe, actor: IconMember | Foe | None) -> Html:
    is_foe, is_actor = isinstance(one, Foe), actor is not None and actor.key == one.key
    about = f"{health_line(one.health).replace(' of ', '/')} · defense {one.arms.defense}"
    label: Child = [h("b", h("bdi", one.name)), " ", h("small", about), vitals.bar(one.health)]
    if table.visit:
        name, more = h("p.party-name", label), None
    else:
        name = ui.control("party-name", "pick-actor", one.key, label, aria_pressed=is_actor)
        more = ui.quiet(
            "⋯", *table.way_to("foe" if is_foe else "member", one.key), aria_label=f"Open {one.name}"
        )
    can_attack = actor is not None and actor.health.hp and one.health.hp and isinstance(actor, Foe) != is_foe
    if is_actor:
        rolls: Child = parts.roll_button(
            "Roll save", "roll-save", one.key, aria_label=f"Roll save: {one.name}"
        )
    else:
        rolls = (
            parts.roll_button("Attack", "attack", one.key, aria_label=f"Attack {one.name}")
            if can_attack
            else None
        )
    return h("div.card.party-fighter", name, rolls, more, class_="acting" if is_actor else None)


def _turn(table: Table) -> Child:
    party = table.game
    if not party.turn:
        return not table.visit and ui.button("Start a fight", "next-turn")
    can_end = not (table.visit and party.is_foes_turn)
    return h(
        "div.table-row", h("p", h("b", party.turn_line())), can_end and ui.button("End turn", "next-turn")
    )


def _foe_form() -> Html:
    numbers = [ui.field(label, name, usual, inputmode="numeric") for name, label, usual in _NUMBERS]
    return ui.form(
        "add-foe",
        ui.name_field("Name", "name"),
        h("div.three-up", numbers, ui.select("Damage die", "die", terms.DAMAGE_DICE, "6")),
        ui.hint("The players see a foe’s numbers."),
        ui.actions(ui.submit("Add the foe")),
        class_="stack tight",
    )


def fight_screen(table: Table) -> Child:
    party, actor, d20 = table.game, _actor(table), table.drafted("d20", D20_LAYOUT, _PLAIN)
    chosen = ([f"modifier {d20.modifier}"] if d20.modifier else []) + luck_words(d20.boons, d20.curses)
    is_gm = not table.visit
    return [
        parts.rolling(
            _turn(table),
            parts.next_roll(table, chosen, terms.controls(Save(d20))),
            h(
                "div.party-cards",
                [_row(table, one, actor) for one in party.players],
                role="group",
                aria_label="The party",
            ),
            h("p.part-title", "Foes" if party.foes else "No foes"),
            h(
                "div.party-cards",
                [_row(table, one, actor) for one in party.foes],
                role="group",
                aria_label="Foes",
            ),
        ),
        is_gm and bool(party.foes) and ui.hint("Tap who acts, and then Attack beside the target."),
        is_gm and len(party.foes) < MOST_FOES and ui.disclosure("Add a foe", _foe_form()),
        is_gm and party.turn > 0 and ui.actions(ui.button("End the fight", "end-fight")),
    ]


def _on_terms(table: Table, tap: Tap) -> Table:
    return table.drafting("d20", D20_LAYOUT, terms.adjusted(table.drafted("d20", D20_LAYOUT, _PLAIN), tap))


def on_pick_actor(table: Table, tap: Tap) -> Table:
    return table.choosing("actor", f"{table.game.turn} {tap.value}")


def on_attack(table: Table, tap: Tap) -> Table:
    actor, d20 = _actor(table), table.drafted("d20", D20_LAYOUT, _PLAIN)
    return roll(table.without("d20"), tap, RollAttack(actor.key if actor else "", (), False, tap.value, d20))


def on_roll_save(table: Table, tap: Tap) -> Table:
    return roll(
        table.without("d20"), tap, RollSave(tap.value, (), False, table.drafted("d20", D20_LAYOUT, _PLAIN))
    )


def on_next_turn(table: Table, tap: Tap) -> Table:
    return take(table, tap, NextTurn())


def on_end_fight(table: Table, tap: Tap) -> Table:
    return take(table.without("actor"), tap, EndFight())


def on_add_foe(table: Table, tap: Tap) -> Table:
    hp, defense, armor, fray = [read_number(tidy(tap.field(name)), label) for name, label, _ in _NUMBERS]
    die = read_number(tap.field("die"), "A damage die")
    foe = Foe(visible(tap.field("name")), Health(hp, hp, armor=armor), Arms(defense, die, fray))
    return take(table, tap, AddFoe(foe))


SCREENS = {
    "fight": Screen(
        fight_screen, taps=dict.fromkeys(("modifier", "boons", "curses"), _on_terms), is_for_guests=True
    )
}
TAPS = {
    "pick-actor": on_pick_actor,
    "attack": on_attack,
    "roll-save": on_roll_save,
    "next-turn": on_next_turn,
    "end-fight": on_end_fight,
    "add-foe": on_add_foe,
}
