"""One character's sheet in an ICON party, and a foe's."""

from pyice.icon.damage import MOST_FRAY
from pyice.icon.fight_moves import AddFoe, RemoveFoe
from pyice.icon.party import Foe, IconMember
from pyice.screens.icon import clock_faces, making, status, terms, vitals
from pyice.screens.icon.party.play import Table
from pyice.screens.party.editor import editor_for
from pyice.screens.party.member import member_frame
from pyice.screens.party.moves import take
from pyice.screens.party.parts import back
from pyice.screens.sheets.parts import counter, pair, section
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, h
from pyice.widgets.shell.parts import heading
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap


def summary_view(member: IconMember) -> Child:
    character = member.character
    ratings = ", ".join([f"{rating.action or 'Unnamed'} {rating.dice}" for rating in character.ratings])
    lines = [member.standing(), f"{ratings}.", f"In a fight: {member.arms.line()}."]
    return [status.standing(character), [h("p", line) for line in lines], status.written_view(character)]


def _fighting(fighter: IconMember | Foe) -> Child:
    defense = status.defense_counter("Defense", fighter.arms)
    return [
        section("Health", vitals.view(fighter.health, has_wounds=isinstance(fighter, IconMember))),
        section(
            "In a fight",
            pair(defense, counter("Fray", fighter.arms.fray, "fray", 0, MOST_FRAY)),
            terms.die_dial(fighter.arms.die),
        ),
    ]


def member_screen(table: Table) -> Child:
    member = table.game.member(table.about)
    character = member.character
    wear = [
        status.stress_view(character),
        status.strain_view(character),
        status.marks_view(character),
    ]
    return member_frame(
        table,
        status.standing(character),
        [_fighting(member), wear] if table.tab == "fight" else [wear, _fighting(member)],
        section("Personal clocks", clock_faces.view(character.clocks)),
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


def on_another_foe(table: Table, tap: Tap) -> Table:
    foe = table.game.fighter(table.about)
    return take(table, tap, AddFoe(Foe(foe.name, foe.health.heal(), foe.arms)), "fight")


def on_remove_foe(table: Table, tap: Tap) -> Table:
    return take(table, tap, RemoveFoe(table.about), "fight")


SCREENS = {
    "member": Screen(
        member_screen, lambda table: table.is_about_someone(), taps=status.CHARACTER_TAPS, is_for_guests=True
    ),
    "foe": Screen(
        foe_screen,
        lambda table: table.subject in [foe.key for foe in table.game.foes],
        taps=status.FIGHTER_TAPS,
    ),
    "editor": editor_for(making),
}
TAPS = {"another-foe": on_another_foe, "remove-foe": on_remove_foe}
