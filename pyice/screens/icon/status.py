"""The Status tab of a sheet: stress, strain, burdens, ideals, rest and XP."""

from collections.abc import Callable
from dataclasses import replace

from pyice.icon.character import MOST_BURDENS, STRESS_USES, Character, Mark
from pyice.icon.narrative import STRAIN_AMOUNTS
from pyice.icon.wording import rest_line, wear_line
from pyice.screens.sheets.parts import boxes, line_field, noted, pair, section
from pyice.values import NOTE_LENGTH, amended
from pyice.widgets.controls import actions, button, hint, quiet, setting, stepper, tick_box, warning
from pyice.widgets.html import Child, Html, h
from pyice.widgets.widget import Tap

_USES = (("aid", "Aid an ally"), ("lead", "Lead a team"))


def strained(character: Character, strain: int) -> tuple[Character, str]:
    after = character.take_strain(strain)
    return after, _broke(character, after) if character.would_break(strain) else wear_line(after)


def strain_label(character: Character, strain: int) -> str:
    return f"Take {strain} strain" + (" and break" if character.would_break(strain) else "")


def _broke(before: Character, after: Character) -> str:
    burden = " Write down your new burden, under Status." if after.burdens != before.burdens else ""
    return f"You break, and are broken for the {after.broken_for}.{burden}"


def edited(character: Character, tap: Tap) -> tuple[Character, str]:
    name = tap.name
    if name == "take-strain":
        return strained(character, tap.number)
    if name == "critical-strain":
        after = character.take_critical_strain()
        return after, _broke(character, after)
    if name == "end-session":
        after = character.end_session()
        gain = f"You gain {character.session_xp} XP, and have {after.xp}."
        return after, f"{gain} This is a good time for a backup."
    if name in ("ideal", "invoke", "burden", "add-burden", "heal-burden"):
        after = _marked(character, tap)
        return after, "" if name == "burden" else f"{after.session_xp} XP is due at the end of the session."
    after = _worn(character, tap)
    return after, rest_line(character, after) if name in ("camp", "interlude") else wear_line(after)


def _marked(character: Character, tap: Tap) -> Character:
    if tap.name == "add-burden":
        return replace(character, burdens=(*character.burdens, Mark()))
    if tap.name == "heal-burden":
        return character.heal_burden(tap.number)
    if tap.name == "ideal":
        return replace(character, ideals=amended(character.ideals, tap.number, ticked=bool(tap.text)))
    if tap.name == "invoke":
        return replace(character, burdens=amended(character.burdens, tap.number, ticked=bool(tap.text)))
    return replace(character, burdens=amended(character.burdens, tap.number, text=tap.text))


def _worn(character: Character, tap: Tap) -> Character:
    name = tap.name
    if name == "spend":
        return character.spend_stress(tap.value)
    if name == "stress":
        return replace(character, stress=character.stress + tap.number)
    if name == "strain":
        return replace(character, strain=character.strain + tap.number)
    if name == "end-scene":
        return character.end_scene()
    if name == "camp":
        return character.camp()
    if name == "interlude":
        return character.interlude()
    raise tap.unknown()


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
                button(noted("End scene", "stop being broken"), "end-scene"),
                button(noted("Camp", "rest and recover"), "camp"),
                button(noted("End interlude", "between expeditions"), "interlude"),
                button(noted("End session", f"gain {character.session_xp} XP"), "end-session"),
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


def marks_view(character: Character, line: Callable[..., Html] = line_field) -> Child:
    """Burdens, each written in a `line`, and ideals."""
    ideals = [
        tick_box(ideal.text or f"Ideal {at + 1}", "ideal", at, ideal.ticked)
        for at, ideal in enumerate(character.ideals)
    ]
    return [_burdens(character, line), section("Ideals lived up to this session", ideals)]


def written_view(character: Character) -> Child:
    texts = (("Powers", character.powers), ("Knacks", character.knacks), ("Notes", character.notes))
    return [section(title, h("p.free-text", text, dir="auto")) for title, text in texts if text]


def _track(name: str, ticked: int, count: int) -> Html:
    return setting(boxes(ticked, count), stepper(name, ticked, name.lower(), 0, count))


def _burdens(character: Character, line: Callable[..., Html]) -> Html:
    burdens = [
        h(
            "div.card",
            line(f"Burden {at + 1}", "burden", one.text, "burden", at, NOTE_LENGTH),
            setting(
                tick_box("Invoked this session", "invoke", at, one.ticked),
                quiet("Healed", "heal-burden", at, aria_label=f"Healed: burden {at + 1}"),
            ),
        )
        for at, one in enumerate(character.burdens)
    ]
    if len(burdens) == MOST_BURDENS:
        return section("Burdens", burdens, hint("Break again, and you stay broken for the expedition."))
    return section("Burdens", burdens, actions(quiet("Add a burden by hand", "add-burden")))
