"""One character's sheet in an ICON party, and a foe's."""

from dataclasses import replace

from pyice.icon.damage import MOST_FRAY
from pyice.icon.fight_moves import AddFoe, RemoveFoe, SetArms, SetHealth, TakeDamage
from pyice.icon.party import Foe, IconMember
from pyice.icon.tactical import HIGHEST_DEFENSE
from pyice.play.party_moves import editing
from pyice.screens.icon import clock_faces, making, status, terms, vitals
from pyice.screens.icon.party.play import Table
from pyice.screens.party.editor import editor_for
from pyice.screens.party.member import member_frame
from pyice.screens.party.moves import take
from pyice.screens.party.parts import back
from pyice.screens.sheets.parts import as_typed, counter, line_form, pair, section
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, h
from pyice.widgets.shell.parts import heading
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap

_ARMS = ("defense", "die", "fray")
_WEAR = (
    "take-strain",
    "critical-strain",
    "spend",
    "stress",
    "strain",
    "ideal",
    "invoke",
    "burden",
    "add-burden",
    "heal-burden",
)


def summary_view(member: IconMember) -> Child:
    character = member.character
    ratings = ", ".join([f"{one.action or 'Unnamed'} {one.dice}" for one in character.ratings])
    lines = [member.standing(), f"{ratings}.", f"In a fight: {member.arms.line()}."]
    return [status.standing(character), [h("p", line) for line in lines], status.written_view(character)]


def _fighting(one: IconMember | Foe) -> Child:
    defense = counter("Defense", one.arms.defense, "defense", 0, HIGHEST_DEFENSE)
    return [
        section("Health", vitals.view(one.health, has_wounds=isinstance(one, IconMember))),
        section(
            "In a fight",
            pair(defense, counter("Fray", one.arms.fray, "fray", 0, MOST_FRAY)),
            terms.die_dial(one.arms.die),
        ),
    ]


def member_screen(table: Table) -> Child:
    member = table.game.member(table.about)
    character = member.character
    wear = [
        status.stress_view(character),
        status.strain_view(character),
        status.marks_view(character, line_form),
    ]
    return member_frame(
        table,
        status.standing(character),
        [_fighting(member), wear] if table.tab == "fight" else [wear, _fighting(member)],
        section("Her own clocks", clock_faces.view(character.clocks)),
        status.written_view(character),
    )


def foe_screen(table: Table) -> Child:
    foe = table.game.fighter(table.about)
    return [
        back(table, "fight"),
        heading(h("bdi", foe.name)),
        _fighting(foe),
        ui.actions(
            ui.button("Add another", "another-foe"), ui.button("Remove", "remove-foe", class_="quiet danger")
        ),
    ]


def _on_fighter(table: Table, tap: Tap) -> Table:
    one = table.game.fighter(table.about)
    if tap.name == "take":
        return take(table, tap, TakeDamage(one.key, *vitals.damage_of(tap)))
    if tap.name in vitals.ACTIONS:
        return take(table, tap, SetHealth(one.key, vitals.edited(one.health, tap)[0]))
    if tap.name in _ARMS:
        change = tap.number if tap.name == "die" else getattr(one.arms, tap.name) + tap.number
        return take(table, tap, SetArms(one.key, replace(one.arms, **{tap.name: change})))
    raise tap.unknown()


def _on_sheet(table: Table, tap: Tap) -> Table:
    member, tap = table.game.member(table.about), as_typed(tap)
    if tap.name in clock_faces.ACTIONS:
        character = replace(member.character, clocks=clock_faces.edited(member.character.clocks, tap)[0])
    else:
        character = status.edited(member.character, tap)[0]
    return take(table, tap, editing(member, character))


def on_another_foe(table: Table, tap: Tap) -> Table:
    foe = table.game.fighter(table.about)
    return take(table, tap, AddFoe(Foe(foe.name, foe.health.heal(), foe.arms)), "fight")


def on_remove_foe(table: Table, tap: Tap) -> Table:
    return take(table, tap, RemoveFoe(table.about), "fight")


_FIGHTER_TAPS = dict.fromkeys((*vitals.ACTIONS, *_ARMS), _on_fighter)
_MEMBER_TAPS = {**_FIGHTER_TAPS, **dict.fromkeys((*_WEAR, *clock_faces.ACTIONS), _on_sheet)}


SCREENS = {
    "member": Screen(
        member_screen, lambda table: table.is_about_someone(), taps=_MEMBER_TAPS, is_for_guests=True
    ),
    "foe": Screen(
        foe_screen, lambda table: table.subject in [foe.key for foe in table.game.foes], taps=_FIGHTER_TAPS
    ),
    "editor": editor_for(making),
}
TAPS = {"another-foe": on_another_foe, "remove-foe": on_remove_foe}
