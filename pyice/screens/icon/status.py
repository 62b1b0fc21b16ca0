"""How a character is, on her sheet or in a party: stress, strain, burdens, ideals, and the taps on them."""

from collections.abc import Callable
from dataclasses import replace

from pyice.icon.character import MOST_BURDENS, STRESS_USES, Character, Mark
from pyice.icon.fight_moves import SetArms, SetHealth, TakeDamage
from pyice.icon.narrative import STRAIN_AMOUNTS
from pyice.icon.party import Arms
from pyice.icon.tactical import HIGHEST_DEFENSE
from pyice.screens.icon import clock_faces, vitals
from pyice.screens.party.member import amending
from pyice.screens.party.moves import T, take
from pyice.screens.party.state import Table
from pyice.screens.sheets.parts import boxes, counter, line_form, noted, pair, section
from pyice.values import NOTE_LENGTH, amended
from pyice.widgets.controls import actions, button, hint, quiet, setting, stepper, tick_box, warning
from pyice.widgets.html import Child, Html, h
from pyice.widgets.item_keys import item_keys, place_of
from pyice.widgets.widget import Tap

_USES = (("aid", "Aid an ally"), ("lead", "Lead a team"))


def strain_label(character: Character, strain: int) -> str:
    return f"Take {strain} strain" + (" and break" if character.would_break(strain) else "")


def _keys(marks: tuple[Mark, ...]) -> list[str]:
    return item_keys([mark.text for mark in marks])


def _marked(marks: tuple[Mark, ...], tap: Tap, **change: object) -> tuple[Mark, ...]:
    return amended(marks, place_of(_keys(marks), tap.value), **change)


def _with_clocks(character: Character, tap: Tap) -> Character:
    return replace(character, clocks=clock_faces.edited(character.clocks, tap))


CHANGES: dict[str, Callable[[Character, Tap], Character]] = {
    "stress": lambda her, tap: replace(her, stress=her.stress + tap.number),
    "spend": lambda her, tap: her.spend_stress(tap.value),
    "strain": lambda her, tap: replace(her, strain=her.strain + tap.number),
    "take-strain": lambda her, tap: her.take_strain(tap.number),
    "critical-strain": lambda her, tap: her.take_critical_strain(),
    "ideal": lambda her, tap: replace(her, ideals=_marked(her.ideals, tap, ticked=bool(tap.text))),
    "add-burden": lambda her, tap: replace(her, burdens=(*her.burdens, Mark())),
    "burden": lambda her, tap: replace(her, burdens=_marked(her.burdens, tap, text=tap.field("line"))),
    "invoke": lambda her, tap: replace(her, burdens=_marked(her.burdens, tap, ticked=bool(tap.text))),
    "heal-burden": lambda her, tap: her.heal_burden(place_of(_keys(her.burdens), tap.value)),
    **dict.fromkeys(clock_faces.ACTIONS, _with_clocks),
}


def on_take(table: Table, tap: Tap) -> Table:
    return take(table, tap, TakeDamage(table.about, *vitals.damage_of(tap)))


def on_health(table: Table, tap: Tap) -> Table:
    health = vitals.CHANGES[tap.name](table.game.fighter(table.about).health, tap)
    return take(table, tap, SetHealth(table.about, health))


def with_arms(table: T, tap: Tap, **change: int) -> T:
    return take(table, tap, SetArms(table.about, replace(table.game.fighter(table.about).arms, **change)))


def on_own_defense(table: Table, tap: Tap) -> Table:
    return with_arms(table, tap, defense=table.game.fighter(table.about).arms.defense + tap.number)


def on_fray(table: T, tap: Tap) -> T:
    return with_arms(table, tap, fray=table.game.fighter(table.about).arms.fray + tap.number)


def on_die(table: T, tap: Tap) -> T:
    return with_arms(table, tap, die=tap.number)


# For whoever is on show: on her sheet or in a party, and the first of these for a foe too.
FIGHTER_TAPS = {
    "take": on_take,
    **dict.fromkeys(vitals.CHANGES, on_health),
    "own-defense": on_own_defense,
    "fray": on_fray,
    "die": on_die,
}
CHARACTER_TAPS = {**FIGHTER_TAPS, **amending(CHANGES)}


def defense_counter(label: str, arms: Arms) -> Html:
    return counter(label, arms.defense, "own-defense", 0, HIGHEST_DEFENSE)


def standing(character: Character) -> Html:
    about = [character.bond] if character.bond else []
    return hint(" · ".join([*about, f"Level {character.level}", f"{character.xp} XP"]))


def view(character: Character) -> Child:
    costs = dict(STRESS_USES)
    return [
        standing(character),
        stress_view(
            character,
            pair([button(noted(label, f"{costs[use]} stress"), "spend", use) for use, label in _USES]),
            hint("To push yourself, say so under Act: the roll takes the stress."),
        ),
        strain_view(character),
        marks_view(character),
        section(
            "Time passes",
            pair(
                button(noted("End scene", "stop being broken"), "rest", "scene"),
                button(noted("Camp", "rest and recover"), "rest", "camp"),
                button(noted("End interlude", "between expeditions"), "rest", "interlude"),
                button(noted("End session", f"gain {character.session_xp} XP"), "rest", "session"),
            ),
        ),
        written_view(character),
    ]


def stress_view(character: Character, *more: Child) -> Html:
    return section("Stress", _track("Stress", character.stress, character.stress_boxes), more)


def strain_view(character: Character) -> Html:
    strains = [button(strain_label(character, strain), "take-strain", strain) for strain in STRAIN_AMOUNTS]
    return section(
        "Strain",
        _track("Strain", character.strain, character.strain_boxes),
        pair(strains, button("Critical strain", "critical-strain", class_="danger")),
        warning(f"You are broken until the {character.broken_for} ends.") if character.broken else None,
    )


def marks_view(character: Character) -> Child:
    """Burdens and ideals."""
    ideals = [
        tick_box(ideal.text or f"Ideal {at + 1}", "ideal", key, ideal.ticked)
        for at, (key, ideal) in enumerate(zip(_keys(character.ideals), character.ideals))
    ]
    return [_burdens(character), section("Ideals lived up to this session", ideals)]


def written_view(character: Character) -> Child:
    texts = (("Powers", character.powers), ("Knacks", character.knacks), ("Notes", character.notes))
    return [section(title, h("p.free-text", text, dir="auto")) for title, text in texts if text]


def _track(name: str, ticked: int, count: int) -> Html:
    return setting(boxes(ticked, count), stepper(name, ticked, name.lower(), 0, count))


def _burdens(character: Character) -> Html:
    burdens = [
        h(
            "div.card",
            line_form(f"Burden {at + 1}", "burden", burden.text, "burden", key, NOTE_LENGTH),
            setting(
                tick_box("Invoked this session", "invoke", key, burden.ticked),
                quiet("Healed", "heal-burden", key, aria_label=f"Healed: burden {at + 1}"),
            ),
        )
        for at, (key, burden) in enumerate(zip(_keys(character.burdens), character.burdens))
    ]
    if len(burdens) == MOST_BURDENS:
        return section("Burdens", burdens, hint("Break again, and you stay broken for the expedition."))
    return section("Burdens", burdens, actions(quiet("Add a burden by hand", "add-burden")))
