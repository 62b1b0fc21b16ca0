"""The Edit tab of a sheet: everything that is written once and seldom changed."""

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

TAPS = (
    *("write", "count", "literal", "ideal-text", "add-action", "remove-action", "action-name", "rate"),
    *vitals.ACTIONS,
)
_TEXTS = ("name", "bond", "powers", "knacks", "notes")
_COUNTS = {
    "chapter": "Chapter",
    "level": "Level",
    "xp": "XP",
    "stress_boxes": "Stress boxes",
    "strain_boxes": "Strain boxes",
}


def edited(character: Character, tap: Tap) -> tuple[Character, str]:
    """The character after something on this tab was changed, and what to say of it."""
    name, ratings = tap.name, character.ratings
    if name == "write":
        return _with(character, one_of(tap.value, _TEXTS, "A field"), tap.text), ""
    if name == "count":
        key, _, change = tap.value.partition(":")
        count = getattr(character, one_of(key, sorted(_COUNTS), "A field")) + read_number(change, "That")
        return _with(character, key, count), f"{_COUNTS[key]}: {count}."
    if name in vitals.ACTIONS:
        health, said = vitals.edited(character.health, tap)
        return replace(character, health=health), said
    if name == "literal":
        return replace(character, breaks_when_full=bool(tap.text)), "Table option changed."
    if name == "ideal-text":
        return replace(character, ideals=amended(character.ideals, tap.number, text=tap.text)), ""
    if name == "add-action":
        return replace(character, ratings=(*ratings, Rating(""))), "Action added."
    if name == "remove-action":
        return replace(character, ratings=put(ratings, tap.number)), "Action removed."
    if name == "action-name":
        return replace(character, ratings=amended(ratings, tap.number, action=tap.text)), ""
    if name == "rate":
        at, step = tap.numbers
        ratings = amended(ratings, at, dice=entry(ratings, at).dice + step)
        return replace(character, ratings=ratings), f"{ratings[at].action} is rated {ratings[at].dice}."
    raise tap.unknown()


def _with(character: Character, key: str, value: Any) -> Character:
    return replace(character, **{key: value})


def view(character: Character) -> Child:
    first_chapter = min([n for n in range(1, CHAPTERS + 1) if character.level <= levels_of(n)[1]])
    ideals = [
        line_field(f"Ideal {at + 1}", "ideal", one.text, "ideal-text", at, NOTE_LENGTH)
        for at, one in enumerate(character.ideals)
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
        section("Health", vitals.build_view(character.health)),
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
