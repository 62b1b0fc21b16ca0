"""The Edit tab of a sheet: everything that is written once and seldom changed."""

from dataclasses import replace
from typing import Any

from pyice import limits
from pyice.icon.campaign import CHAPTERS, levels_of
from pyice.icon.character import MOST_ACTIONS, MOST_BOXES, MOST_XP, Character, Rating
from pyice.icon.pool import HIGHEST_RATING
from pyice.values import NOTE_LENGTH, entry, one_of, put
from pyice.widgets.controls import actions, button, field, hint, stepper, text_area, tick_box
from pyice.widgets.html import Child, Html, h
from pyice.widgets.sheets.parts import counter, pair, part, remove_button
from pyice.widgets.widget import Tap, read_number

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
    if name == "literal":
        return replace(character, breaks_when_full=bool(tap.text)), "Table option changed."
    if name == "add-action":
        return replace(character, ratings=(*ratings, Rating(""))), "Action added."
    if name not in ("ideal-text", "remove-action", "action-name", "rate"):
        raise tap.unknown()
    at = tap.numbers[0]
    if name == "ideal-text":
        ideal = replace(entry(character.ideals, at), text=tap.text)
        return replace(character, ideals=put(character.ideals, at, ideal)), ""
    if name == "remove-action":
        return replace(character, ratings=put(ratings, at)), "Action removed."
    was = entry(ratings, at)
    if name == "action-name":
        return replace(character, ratings=put(ratings, at, Rating(tap.text, was.dice))), ""
    rating = Rating(was.action, was.dice + tap.numbers[1])
    return replace(character, ratings=put(ratings, at, rating)), f"{rating.action} is rated {rating.dice}."


def _with(character: Character, key: str, value: Any) -> Character:
    return replace(character, **{key: value})


def view(character: Character) -> Child:
    first_chapter = min([n for n in range(1, CHAPTERS + 1) if character.level <= levels_of(n)[1]])
    ideals = [
        field(
            f"Ideal {at + 1}",
            "ideal",
            one.text,
            data_action="ideal-text",
            data_value=at,
            maxlength=NOTE_LENGTH,
        )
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
        part(
            "Actions",
            ratings,
            actions(button("Add an action", "add-action", class_="quiet"))
            if len(ratings) < MOST_ACTIONS
            else None,
        ),
        part(
            "From your bond", ideals, _lines("Powers", character.powers), _lines("Knacks", character.knacks)
        ),
        _lines("Notes", character.notes),
        part(
            "Table option",
            tick_box("Break only when already full", "literal", "", character.breaks_when_full),
            hint("Strain that overflows your last box is lost, and only the next strain breaks you."),
        ),
    ]


def _line(label: str, text: str) -> Html:
    key = label.lower()
    return field(label, key, text, data_action="write", data_value=key, maxlength=limits.NAME_LENGTH)


def _lines(label: str, text: str) -> Html:
    key = label.lower()
    return text_area(label, key, text, data_action="write", data_value=key, maxlength=NOTE_LENGTH)


def _count(character: Character, key: str, lowest: int, highest: int) -> Html:
    return counter(_COUNTS[key], getattr(character, key), "count", lowest, highest, key)


def _rating(rating: Rating, at: int) -> Html:
    label, longest = f"Action {at + 1}", limits.NAME_LENGTH
    name = field(
        h("span.unseen", label),
        "action",
        rating.action,
        data_action="action-name",
        data_value=at,
        maxlength=longest,
    )
    dice = stepper(rating.action or label, rating.dice, "rate", 0, HIGHEST_RATING, at)
    return h("div.beside.rated", name, dice, remove_button(rating.action or label, "remove-action", at))
