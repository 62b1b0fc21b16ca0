"""The Edit tab of a sheet: everything that is written once and seldom changed."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pyice.icon.character import CHAPTERS, MOST_ACTIONS, MOST_BOXES, MOST_XP, Character, Rating, levels_of
from pyice.icon.pool import HIGHEST_RATING
from pyice.screens.icon import vitals
from pyice.screens.sheets.parts import (
    add_button,
    counter,
    line_field,
    note_field,
    pair,
    remove_button,
    section,
)
from pyice.values import NOTE_LENGTH, amended, entry, one_of, put
from pyice.widgets.controls import hint, stepper, tick_box
from pyice.widgets.html import Child, Html, h
from pyice.widgets.widget import Tap, read_number

_TEXTS = ("name", "bond", "powers", "knacks", "notes")
_COUNTS = {
    "chapter": "Chapter",
    "level": "Level",
    "xp": "XP",
    "stress_boxes": "Stress boxes",
    "strain_boxes": "Strain boxes",
}


def _counted(character: Character, tap: Tap) -> tuple[Character, str]:
    key, _, change = tap.value.partition(":")
    count = getattr(character, one_of(key, sorted(_COUNTS), "A field")) + read_number(change, "That")
    return _with(character, key, count), f"{_COUNTS[key]}: {count}."


def _with_health(character: Character, tap: Tap) -> tuple[Character, str]:
    health, said = vitals.edited(character.health, tap)
    return replace(character, health=health), said


def _rated(character: Character, tap: Tap) -> tuple[Character, str]:
    at, step = tap.numbers
    ratings = amended(character.ratings, at, dice=entry(character.ratings, at).dice + step)
    return replace(character, ratings=ratings), f"{ratings[at].action} is rated {ratings[at].dice}."


# Each gives the character, and what to say. Rows are those of her own draft, so nobody else shifts them.
TAPS: dict[str, Callable[[Character, Tap], tuple[Character, str]]] = {
    "write": lambda her, tap: (_with(her, one_of(tap.value, _TEXTS, "A field"), tap.text), ""),
    "count": _counted,
    "full-hp": _with_health,
    "armor": _with_health,
    "literal": lambda her, tap: (replace(her, breaks_when_full=bool(tap.text)), "Table option changed."),
    "ideal-text": lambda her, tap: (replace(her, ideals=amended(her.ideals, tap.number, text=tap.text)), ""),
    "add-action": lambda her, tap: (replace(her, ratings=(*her.ratings, Rating(""))), "Action added."),
    "remove-action": lambda her, tap: (replace(her, ratings=put(her.ratings, tap.number)), "Action removed."),
    "action-name": lambda her, tap: (
        replace(her, ratings=amended(her.ratings, tap.number, action=tap.text)),
        "",
    ),
    "rate": _rated,
}


def _with(character: Character, key: str, value: Any) -> Character:
    return replace(character, **{key: value})


def view(character: Character) -> Child:
    first_chapter = min([n for n in range(1, CHAPTERS + 1) if character.level <= levels_of(n)[1]])
    ideals = [
        line_field(f"Ideal {at + 1}", "ideal", ideal.text, "ideal-text", at, NOTE_LENGTH)
        for at, ideal in enumerate(character.ideals)
    ]
    ratings = [_rating(rating, at) for at, rating in enumerate(character.ratings)]
    return [
        pair(_line("Name", character.name), _line("Bond", character.bond)),
        pair(
            _count(character, "chapter", first_chapter, CHAPTERS),
            _count(character, "level", 1, levels_of(character.chapter)[1]),
            _count(character, "stress_boxes", max(1, character.stress), MOST_BOXES),
            _count(character, "strain_boxes", max(1, character.strain), MOST_BOXES),
            _count(character, "xp", 0, MOST_XP),
        ),
        section(
            "Health",
            vitals.full_hp_field(character.health, data_action="full-hp"),
            pair(vitals.armor_counter(character.health)),
        ),
        section("Actions", ratings, add_button("an action", "add-action", len(ratings) < MOST_ACTIONS)),
        section(
            "From your bond", ideals, _lines("Powers", character.powers), _lines("Knacks", character.knacks)
        ),
        _lines("Notes", character.notes),
        section(
            "Table option",
            tick_box("Break only when already full", "literal", "", character.breaks_when_full),
            hint("Strain that overflows your last box is lost, and only the next strain breaks you."),
        ),
    ]


def _line(label: str, text: str) -> Html:
    return line_field(label, label.lower(), text, "write", label.lower())


def _lines(label: str, text: str) -> Html:
    return note_field(label, label.lower(), text, "write", label.lower())


def _count(character: Character, key: str, lowest: int, highest: int) -> Html:
    return counter(_COUNTS[key], getattr(character, key), "count", lowest, highest, key)


def _rating(rating: Rating, at: int) -> Html:
    label = f"Action {at + 1}"
    name = line_field(h("span.unseen", label), "action", rating.action, "action-name", at)
    dice = stepper(rating.action or label, rating.dice, "rate", 0, HIGHEST_RATING, at)
    return h("div.beside.rated", name, dice, remove_button(rating.action or label, "remove-action", at))
