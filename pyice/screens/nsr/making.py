"""The Edit tab of a sheet: making a character, with the creation rules checked as she is written."""

from collections.abc import Callable
from dataclasses import replace

from pyice.nsr.character import FEATURE_KINDS, MOST_ENTRIES, Aspect, Character, Feature
from pyice.nsr.creation import creation_faults
from pyice.nsr.dials import RANKS
from pyice.screens.sheets.parts import (
    add_button,
    dial,
    line_field,
    note_field,
    remove_button,
    section,
    worded,
)
from pyice.values import amended, entry, put
from pyice.widgets.controls import hint, select
from pyice.widgets.html import Attribute, Child, Html, h
from pyice.widgets.widget import Tap, read_number

_FEATURE_HINTS = {
    "active": "A major effect, paid for with stress or a roll",
    "passive": "A small constant effect, and when an aspect is elite",
    "material": "A special possession, and how you use it",
}


def _checked_after(
    change: Callable[[Character, Tap], Character],
) -> Callable[[Character, Tap], tuple[Character, str]]:
    """With what a screen reader says of the change."""

    def handler(character: Character, tap: Tap) -> tuple[Character, str]:
        after = change(character, tap)
        faults = len(creation_faults(after))
        return after, f"Creation rules still to meet: {faults}." if faults else "The creation rules are met."

    return handler


def _aspect_named(character: Character, tap: Tap) -> Character:
    return character.with_aspect(tap.number, replace(character.aspect(tap.number), name=tap.text))


def _ranked(character: Character, place: int, rank: str) -> Character:
    return character.with_aspect(place, character.aspect(place).ranked(rank))


def _feature_with(character: Character, tap: Tap, **change: str) -> Character:
    return replace(character, features=amended(character.features, tap.number, **change))


# Rows are those of the editor's own draft, which nobody else can shift.
_CHANGES: dict[str, Callable[[Character, Tap], Character]] = {
    "name": lambda her, tap: replace(her, name=tap.text),
    "notes": lambda her, tap: replace(her, notes=tap.text),
    "aspect-name": _aspect_named,
    "aspect-rank": lambda her, tap: _ranked(her, tap.number, tap.text),
    "basic-rank": lambda her, tap: _ranked(her, tap.numbers[0], entry(RANKS, tap.numbers[1])),
    "specialised": lambda her, tap: replace(her, specialised=read_number(tap.text, "A skill's place")),
    "add-skill": lambda her, tap: replace(her, skills=(*her.skills, Aspect(""))),
    "remove-skill": lambda her, tap: her.without_skill(tap.number),
    "feature": lambda her, tap: _feature_with(her, tap, text=tap.text),
    "feature-kind": lambda her, tap: _feature_with(her, tap, kind=tap.text),
    "add-feature": lambda her, tap: replace(her, features=(*her.features, Feature())),
    "remove-feature": lambda her, tap: replace(her, features=put(her.features, tap.number)),
}
TAPS = {name: _checked_after(change) for name, change in _CHANGES.items()}


def view(character: Character) -> Child:
    first_skill = len(character.basics)
    skills = [_skill(skill, at, first_skill) for at, skill in enumerate(character.skills)]
    names = [(str(at), skill.name or f"Skill {at + 1}") for at, skill in enumerate(character.skills)]
    features = [_feature(feature, at) for at, feature in enumerate(character.features)]
    chosen = str(character.specialised)
    within = select("Within the skill", "specialised", names, chosen, data_action="specialised")
    more_skills = add_button("a skill", "add-skill", len(skills) < MOST_ENTRIES)
    more_features = add_button("a feature", "add-feature", len(features) < MOST_ENTRIES)
    return [
        line_field("Name", "name", character.name, "name"),
        section(
            "Basic aspects",
            hint("One good and three average; or two good, one average and one poor."),
            [_basic(aspect, at) for at, aspect in enumerate(character.basics)],
        ),
        section("Skills", hint("Two good and one average."), skills, more_skills),
        section(
            "Specialisation",
            _named("Specialisation", character.specialisation, len(character.aspects) - 1),
            within,
        ),
        section("Features", hint("Three, of any kinds."), features, more_features),
        note_field("Notes", "notes", character.notes, "notes"),
        _checked(character),
    ]


def _checked(character: Character) -> Html:
    faults = creation_faults(character)
    if not faults:
        return h("p.verdict.fine", "The creation rules are met.")
    return h("div.caution.stack.tight", h("p", h("b", "Still to do")), [h("p", fault) for fault in faults])


def _basic(aspect: Aspect, place: int) -> Html:
    choices = [(f"{place}:{at}", label) for at, (_, label) in enumerate(worded(RANKS))]
    return dial(aspect.name, "basic-rank", choices, f"{place}:{RANKS.index(aspect.rank)}")


def _skill(skill: Aspect, at: int, first: int) -> Html:
    label = f"Skill {at + 1}"
    return _named(label, skill, first + at, remove_button(label, "remove-skill", at))


def _named(label: str, aspect: Aspect, place: int, remove: Child = None) -> Html:
    name = line_field(label, "name", aspect.name, "aspect-name", place)
    sends: dict[str, Attribute] = {"data_action": "aspect-rank", "data_value": place}
    rank = select("Rank", "rank", worded(RANKS), aspect.rank, aria_label=f"{label}: Rank", **sends)
    return h("div.beside.ranked", name, rank, remove)


def _feature(feature: Feature, at: int) -> Child:
    label = f"Feature {at + 1}"
    kinds = worded(FEATURE_KINDS)
    kind = select(label, "kind", kinds, feature.kind, data_action="feature-kind", data_value=at)
    text = note_field(_FEATURE_HINTS[feature.kind], "text", feature.text, "feature", at)
    return h("div.card.stack.tight", h("div.beside", kind, remove_button(label, "remove-feature", at)), text)
