"""A character's stress, lost ranks and writing, on a sheet or in a party."""

from pyice.nsr.character import DECOMMISSIONED_AT, MOST_STRESS, Aspect, Character
from pyice.nsr.dials import RANKS
from pyice.nsr.wording import stress_line
from pyice.screens.nsr import making
from pyice.screens.sheets.parts import boxes, section
from pyice.text import capital, counted
from pyice.widgets.controls import chip, chips, quiet, setting, stepper, warning
from pyice.widgets.html import Child, h
from pyice.widgets.widget import Tap


def aspect_name(aspect: Aspect) -> str:
    return aspect.name or "Unnamed"


def apply_sheet_tap(character: Character, tap: Tap) -> tuple[Character, str]:
    if tap.name == "stress":
        after = character.suffer_stress() if tap.number > 0 else character.erase_stress()
        return after, stress_line(after) + "."
    if tap.name in ("lose", "restore"):
        after = (character.lose_rank if tap.name == "lose" else character.restore_rank)(tap.number)
        aspect = after.aspect(tap.number)
        return after, f"{aspect_name(aspect)} is now {aspect.current}."
    return making.edited(character, tap)


def stress_view(character: Character) -> Child:
    places = list(enumerate(character.aspects))
    losable = [chip(aspect_name(one), "lose", at) for at, one in places if one.current != RANKS[0]]
    lost = []
    for at, one in places:
        if one.lost:
            restore = quiet("Restore", "restore", at, aria_label=f"Restore {aspect_name(one)}")
            lost.append(setting(f"{aspect_name(one)} has lost {counted(one.lost, 'rank')}", restore))
    marks = h("span.stress-boxes", boxes(character.stress, DECOMMISSIONED_AT))
    return section(
        "Stress",
        setting(marks, stepper("Stress", character.stress, "stress", 0, MOST_STRESS)),
        warning(stress_line(character), ".") if character.decommissioned else None,
        chips("Lose a rank of", losable) if character.owed and losable else None,
        lost,
    )


def written_view(character: Character) -> Child:
    features = [
        h("p.free-text", h("b", capital(one.kind), ". "), one.text) for one in character.features if one.text
    ]
    return [
        bool(features) and section("Features", features),
        bool(character.notes) and section("Notes", h("p.free-text", character.notes, dir="auto")),
    ]
