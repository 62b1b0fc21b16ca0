"""The roller: an aspect against a difficulty, with the odds shown first."""

from collections.abc import Mapping
from dataclasses import dataclass

from pyice.dice import Dice
from pyice.nsr.roll import Check, Roll
from pyice.nsr.wording import roll_sentence
from pyice.screens.nsr import checks
from pyice.screens.sheets.parts import read_faces
from pyice.widgets.html import Html, h, join
from pyice.widgets.widget import Tap, Widget


@dataclass(frozen=True)
class Roller:
    check: Check
    roll: Roll | None = None


def start(options: Mapping[str, str]) -> Roller:
    check = Check(options.get("rank", "good"), options.get("difficulty", "hard"))
    for status in options.get("statuses", "").split(" "):
        check = checks.with_status(check, status) if status else check
    faces = read_faces(options.get("faces", "" if options else "8"))
    return Roller(check, Roll(check, faces) if faces else None)


def update(state: Roller, tap: Tap, dice: Dice) -> Roller:
    if tap.name == "roll":
        return Roller(state.check, checks.rolled(state.check, tap, dice))
    if tap.name == "drop" and state.roll:
        return Roller(state.check, state.roll.dropping(tap.number))
    check = checks.adjusted(state.check, tap)
    return Roller(check, state.roll.reread(check) if state.roll and check.has_dice_of(state.check) else None)


def view(state: Roller) -> Html:
    check = state.check
    dials = [checks.rank_dial(check), checks.task_dials(check)]
    result = h("div.stack", checks.odds_view(check), checks.dice_view(check, state.roll), data_result=True)
    return join(dials, result)


def announce(state: Roller, tap: Tap) -> str:
    return roll_sentence(state.roll) if state.roll else checks.odds_sentence(state.check)


_OPTIONS = ("rank", "difficulty", "statuses", "faces")
NAME = "nsr-roll"
WIDGET = Widget(NAME, "Icy NSR roller", start, update, view, announce, _OPTIONS)
