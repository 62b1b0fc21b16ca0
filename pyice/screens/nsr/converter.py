"""The converter: five Dune skills in, four basic aspects out."""

from collections.abc import Mapping
from typing import TypeAlias

from pyice.dice import Dice
from pyice.nsr.conversion import DUNE_SKILLS, HIGHEST_SCORE, LOWEST_SCORE, convert
from pyice.text import capital
from pyice.values import put
from pyice.widgets.controls import hint, setting, stepper, warning
from pyice.widgets.html import Html, h, join
from pyice.widgets.widget import Tap, Widget

Scores: TypeAlias = tuple[int, ...]


def start(options: Mapping[str, str]) -> Scores:
    return (5, 7, 6, 7, 4)


def update(scores: Scores, tap: Tap, dice: Dice) -> Scores:
    if tap.name != "score":
        raise tap.unknown()
    place, change = tap.numbers
    after = put(scores, place, scores[place] + change)
    convert(*after)
    return after


def view(scores: Scores) -> Html:
    done = convert(*scores)
    skills = [
        setting(name, stepper(name, scores[place], "score", LOWEST_SCORE, HIGHEST_SCORE, place))
        for place, (name, _) in enumerate(DUNE_SKILLS)
    ]
    aspects = [h("p.card", h("span.label", one.name), " ", h("b", capital(one.rank))) for one in done.basics]
    return join(
        h("div.stack.tight", skills),
        h("div.converted", aspects),
        [hint("Our ruling: ", ruling) for ruling in done.rulings],
        [warning(fault) for fault in done.faults] or h("p.verdict.fine", "These obey the creation rules."),
    )


def announce(scores: Scores, tap: Tap) -> str:
    done = convert(*scores)
    return " ".join([*[f"{aspect.name} is {aspect.rank}." for aspect in done.basics], *done.faults])


NAME = "nsr-convert"
WIDGET = Widget(NAME, "Dune to Icy NSR converter", start, update, view, announce)
