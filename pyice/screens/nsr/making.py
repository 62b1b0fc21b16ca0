"""The Edit tab of a sheet: making a character, with the creation rules checked as she is written."""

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
from pyice.values import amended, put
from pyice.widgets.controls import hint, select
from pyice.widgets.html import Attribute, Child, Html, h
from pyice.widgets.widget import Tap, read_number

_FEATURE_HINTS = {
    "active": "A major effect, paid for with stress or a roll",
    "passive": "A small constant effect, and when an aspect is elite",
    "material": "A special possession, and how you use it",
}
TAPS = (
    *(
        "name",
        "notes",
        "aspect-name",
        "aspect-rank",
        "basic-rank",
        "specialised",
        "add-skill",
        "remove-skill",
    ),
    *("feature", "feature-kind", "add-feature", "remove-feature"),
)


def edited(character: Character, tap: Tap) -> tuple[Character, str]:
    """The character after something on this tab was changed, and what to say of it."""
    name, text = tap.name, tap.text
    if name == "name":
        return replace(character, name=text), ""
    if name == "notes":
        return replace(character, notes=text), ""
    if name == "aspect-name":
        return character.with_aspect(tap.number, replace(character.aspect(tap.number), name=text)), ""
    if name == "feature":
        return replace(character, features=amended(character.features, tap.number, text=text)), ""
    after = _picked(character, tap)
    faults = len(creation_faults(after))
    return after, f"Creation rules still to meet: {faults}." if faults else "The creation rules are met."


def _picked(character: Character, tap: Tap) -> Character:
    name, text = tap.name, tap.text
    if name == "aspect-rank":
        return character.with_aspect(tap.number, character.aspect(tap.number).ranked(text))
    if name == "basic-rank":
        place, rank = tap.numbers
        return character.with_aspect(place, character.aspect(place).ranked(RANKS[rank]))
    if name == "specialised":
        return replace(character, specialised=read_number(text, "A skill's place"))
    if name == "add-skill":
        return replace(character, skills=(*character.skills, Aspect("")))
    if name == "remove-skill":
        return character.without_skill(tap.number)
    if name == "feature-kind":
        return replace(character, features=amended(character.features, tap.number, kind=text))
    if name == "add-feature":
        return replace(character, features=(*character.features, Feature()))
    if name == "remove-feature":
        return replace(character, features=put(character.features, tap.number))
    raise tap.unknown()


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
