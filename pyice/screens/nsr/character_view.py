"""A character's stress, lost ranks and writing, on a sheet or in a party."""

from collections.abc import Callable

from pyice.nsr.character import DECOMMISSIONED_AT, MOST_STRESS, Aspect, Character
from pyice.nsr.dials import RANKS
from pyice.nsr.wording import stress_line
from pyice.screens.sheets.parts import boxes, section
from pyice.text import capital, counted
from pyice.widgets.controls import chip, chips, quiet, setting, stepper, warning
from pyice.widgets.html import Child, h
from pyice.widgets.item_keys import item_keys, place_of
from pyice.widgets.widget import Tap


def aspect_name(aspect: Aspect) -> str:
    return aspect.name or "Unnamed"


def stressed(character: Character, change: int) -> Character:
    return character.suffer_stress() if change > 0 else character.erase_stress()


def _keys(character: Character) -> list[str]:
    return item_keys([aspect.name for aspect in character.aspects])


CHANGES: dict[str, Callable[[Character, Tap], Character]] = {
    "stress": lambda her, tap: stressed(her, tap.number),
    "lose": lambda her, tap: her.lose_rank(place_of(_keys(her), tap.value)),
    "restore": lambda her, tap: her.restore_rank(place_of(_keys(her), tap.value)),
}


def stress_view(character: Character) -> Child:
    keyed = list(zip(_keys(character), character.aspects))
    losable = [chip(aspect_name(aspect), "lose", key) for key, aspect in keyed if aspect.current != RANKS[0]]
    lost = []
    for key, aspect in keyed:
        if aspect.lost:
            restore = quiet("Restore", "restore", key, aria_label=f"Restore {aspect_name(aspect)}")
            lost.append(setting(f"{aspect_name(aspect)} has lost {counted(aspect.lost, 'rank')}", restore))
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
        h("p.free-text", h("b", capital(feature.kind), ". "), feature.text)
        for feature in character.features
        if feature.text
    ]
    return [
        bool(features) and section("Features", features),
        bool(character.notes) and section("Notes", h("p.free-text", character.notes, dir="auto")),
    ]
