"""The Fight tab: whose turn it is, everyone's HP, attacks, saves and new foes."""

from collections.abc import Sequence
from dataclasses import replace

from pyice.icon.fight_moves import AddFoe, EndFight, NextTurn, RollAttack, RollSave
from pyice.icon.health import Health
from pyice.icon.party import PLAIN_D20, Arms, Foe, IconMember
from pyice.icon.party_moves import SetTerms
from pyice.icon.tactical import D20, LARGEST_MODIFIER
from pyice.icon.wording import health_line
from pyice.screens.icon import terms, vitals
from pyice.screens.icon.party.play import Table, luck_controls, luck_words, with_luck
from pyice.screens.party import parts
from pyice.screens.party.moves import roll, set_terms, take
from pyice.screens.sheets.parts import counter, pair
from pyice.share.icon.layouts import D20_LAYOUT
from pyice.text import tidy, visible
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap, read_number

_NUMBERS = (("hp", "HP", ""), ("defense", "Defense", "8"), ("armor", "Armor", "0"), ("fray", "Fray", "2"))


def _d20(table: Table) -> D20:
    """The GM's terms, with what a player has added for her own next roll."""
    gms = table.game.d20
    if table.seat.may(SetTerms):
        return gms
    hers = table.drafted("d20", D20_LAYOUT, PLAIN_D20)
    modifier = max(-LARGEST_MODIFIER, min(LARGEST_MODIFIER, gms.modifier + hers.modifier))
    return replace(with_luck(gms, hers), modifier=modifier)


def _actor(table: Table) -> IconMember | Foe | None:
    """A player's own. The GM's is her pick in this turn, or else the first on the side that has it."""
    party = table.game
    turn, _, key = table.chosen("actor").partition(" ")
    side: Sequence[IconMember | Foe] = party.foes if party.is_foes_turn else party.players
    picked = party.find_fighter(table.own_key or (key if turn == str(party.turn) else ""))
    return picked or next((fighter for fighter in side if fighter.health.hp), None)


def _rolls(table: Table, actor: str) -> dict[str, tuple[str, str, str]]:
    """The label, the spoken label and the action of the roll that she can make beside each fighter."""
    targets = [move.target for move in table.seat.may(RollAttack) if move.who == actor]
    saves = [actor for move in table.seat.may(RollSave) if move.who == actor]
    return {
        **dict.fromkeys(targets, ("Attack", "Attack", "attack")),
        **dict.fromkeys(saves, ("Roll save", "Roll save:", "roll-save")),
    }


def _row(table: Table, fighter: IconMember | Foe, actor: str, rolling: tuple[str, str, str] | None) -> Html:
    key, name = fighter.key, fighter.name
    about = f"{health_line(fighter.health).replace(' of ', '/')} · defense {fighter.arms.defense}"
    label: Child = [h("b", h("bdi", name)), " ", h("small", about), vitals.bar(fighter.health)]
    button = rolling and parts.roll_button(rolling[0], rolling[2], key, aria_label=f"{rolling[1]} {name}")
    if table.own_key:
        row: Child = [h("p.party-name", label), button]
    else:
        sheet = table.way_to("foe" if isinstance(fighter, Foe) else "member", key)
        picking = ui.control("party-name", "pick-actor", key, label, aria_pressed=key == actor)
        row = [picking, button, ui.quiet("⋯", *sheet, aria_label=f"Open {name}")]
    return h("div.card.party-fighter", row, class_="acting" if key == actor else None)


def _turn(table: Table) -> Child:
    party = table.game
    going_on = bool(table.seat.may(NextTurn)) and ui.button(
        "End turn" if party.turn else "Start a fight", "next-turn"
    )
    return (
        h("div.table-row.party-turn", h("p", h("b", party.turn_line())), going_on) if party.turn else going_on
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
    party, seat, actor, d20 = table.game, table.seat, _actor(table), _d20(table)
    chosen = ([f"modifier {d20.modifier}"] if d20.modifier else []) + luck_words(d20)
    modifier = counter("Modifier", d20.modifier, "modifier", -LARGEST_MODIFIER, LARGEST_MODIFIER)
    acting = actor.key if actor else ""
    rolls = _rolls(table, acting)

    def side_view(name: str, side: Sequence[IconMember | Foe]) -> Html:
        rows = [_row(table, fighter, acting, rolls.get(fighter.key)) for fighter in side]
        return h("div.party-cards", rows, role="group", aria_label=name)

    return [
        parts.rolling(
            _turn(table),
            parts.next_roll(
                table, chosen, pair(modifier), luck_controls(table, d20, party.d20), roller=actor
            ),
            side_view("The party", party.players),
            h("p.part-title", "Foes" if party.foes else "No foes"),
            side_view("Foes", party.foes),
        ),
        bool(party.foes)
        and not table.own_key
        and ui.hint("Tap who acts, and then Attack beside the target."),
        bool(seat.may(AddFoe)) and ui.disclosure("Add a foe", _foe_form()),
        bool(seat.may(EndFight)) and ui.actions(ui.button("End the fight", "end-fight")),
    ]


def on_dial(table: Table, tap: Tap) -> Table:
    party = table.game
    if table.seat.may(SetTerms):
        return set_terms(table, tap, SetTerms(party.action, terms.adjusted(party.d20, tap)))
    return table.drafting("d20", D20_LAYOUT, terms.adjusted(table.drafted("d20", D20_LAYOUT, PLAIN_D20), tap))


def on_pick_actor(table: Table, tap: Tap) -> Table:
    return table.choosing("actor", f"{table.game.turn} {tap.value}")


def on_attack(table: Table, tap: Tap) -> Table:
    actor = _actor(table)
    move = RollAttack(actor.key if actor else "", (), False, tap.value, _d20(table))
    return roll(table.without("d20"), tap, move)


def on_roll_save(table: Table, tap: Tap) -> Table:
    return roll(table.without("d20"), tap, RollSave(tap.value, (), False, _d20(table)))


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
        fight_screen, taps=dict.fromkeys(("modifier", "boons", "curses"), on_dial), is_for_guests=True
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
