"""The roll of Icy NSR on the page: its dials, its odds and its dice."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from pyice.chances import percent
from pyice.dice import Dice
from pyice.nsr.dials import DIFFICULTIES, RANKS, dice_name, dice_of, target_of
from pyice.nsr.roll import STATUSES, Check, Roll
from pyice.nsr.wording import IMPOSSIBLE, check_line, roll_line, verdict
from pyice.screens.sheets.parts import dial, noted, odds_bar, sided_die, tray
from pyice.text import capital
from pyice.values import one_of
from pyice.widgets.controls import chip, control, warning
from pyice.widgets.html import Child, Html, h
from pyice.widgets.typed_faces import FACES, dice_for, roll_form
from pyice.widgets.widget import Tap

DIALS = ("rank", "difficulty", "status", "bonus")
_BONUSES = (1, 2, 3, 4)


def adjusted(check: Check, tap: Tap) -> Check:
    """The check after one of the `DIALS` has been moved."""
    if tap.name == "rank":
        return replace(check, rank=tap.value)
    if tap.name == "difficulty":
        return replace(check, difficulty=tap.value)
    if tap.name == "status":
        return with_status(check, tap.value, not getattr(check, one_of(tap.value, STATUSES, "A status")))
    if tap.name == "bonus":
        return replace(check, bonuses=tuple(sorted(set(check.bonuses) ^ {tap.number})))
    raise tap.unknown()


def with_status(check: Check, status: str, held: bool = True) -> Check:
    change: dict[str, Any] = {one_of(status, STATUSES, "A status"): held}
    return replace(check, **change)


def rolled(check: Check, tap: Tap, dice: Dice) -> Roll:
    """The roll that the button under `dice_view` asks for, with any faces that were typed."""
    return check.roll(dice_for(tap.field(FACES), dice, check.roll))


def odds_sentence(check: Check) -> str:
    chance = check.chance()
    return f"{check_line(check)}. " + (f"{percent(chance)} to succeed." if chance else IMPOSSIBLE)


def outlook(check: Check, rolled: bool) -> str:
    """For a tray with no odds near: the next roll's odds or, beside a result, only that it is hopeless."""
    if not rolled:
        return odds_sentence(check)
    return "" if check.chance() else "The next roll cannot succeed."


def rank_dial(check: Check) -> Html:
    choices = [(rank, noted(capital(rank), dice_name(rank).replace("1d", "d"))) for rank in RANKS]
    return dial("Aspect", "rank", choices, check.rank)


def task_dials(check: Check) -> Child:
    """Everything but the rank."""
    return [difficulty_dial(check), status_chips(check), bonus_chips(check)]


def difficulty_dial(check: Check, shown: bool = True) -> Html:
    levels = [(level, noted(capital(level), f"{target_of(level)}+")) for level in DIFFICULTIES]
    return dial("Difficulty", "difficulty", levels, check.difficulty, shown)


def status_chips(check: Check, priced: Sequence[str] = ()) -> Html:
    """Those that are `priced` say that they take a token."""
    statuses = []
    for status in STATUSES:
        held, name = getattr(check, status), capital(status)
        label = noted(name, "paid for" if held else "1 token") if status in priced else name
        statuses.append(chip(label, "status", status, held))
    return h("div.statuses", statuses, role="group", aria_label="Statuses")


def bonus_chips(check: Check) -> Html:
    bonuses = [chip(f"+{bonus}", "bonus", bonus, bonus in check.bonuses) for bonus in _BONUSES]
    label = h("span.label", "Bonuses", aria_hidden=True)
    return h("div.bonuses", label, bonuses, role="group", aria_label="Bonuses")


def odds_view(check: Check) -> Child:
    chance = check.chance()
    odds = [("Failure", "bad", Fraction(1) - chance), ("Success", "fine", chance)]
    return [odds_bar(check_line(check), odds, check.reasons), None if chance else warning(IMPOSSIBLE)]


def dice_view(check: Check, roll: Roll | None) -> Child:
    return [tray_view(check, roll), roll_form("Roll", check.roll)]


def tray_view(check: Check, roll: Roll | None, settled: str = "", note: str = "") -> Html:
    """The tray, with a `note` last. Before the roll, that is all that it says.

    A roll that has been `settled`, as that sentence says, keeps its dice.
    """
    if roll is None:
        count, sides, _ = dice_of(check.final_rank)
        return tray([sided_die(sides)] * count, "", "", note)
    can_drop = roll.dropped is not None and not settled
    advice = "Tap a die to leave it out." if can_drop else settled
    return tray(rolled_dice(roll, can_drop), verdict(roll), tone_of(roll), roll_line(roll), advice, note)


def tone_of(roll: Roll) -> str:
    return "fine" if roll.success else "bad"


def rolled_dice(roll: Roll, can_drop: bool, whose: str = "") -> list[Html]:
    """A die that is tapped sends `whose` and then its place."""
    sides = dice_of(roll.check.final_rank)[1]
    dice = [sided_die(sides, face, place != roll.dropped) for place, face in enumerate(roll.faces)]
    return [_to_drop(die, place, roll, whose) for place, die in enumerate(dice)] if can_drop else dice


def _to_drop(die: Html, place: int, roll: Roll, whose: str) -> Html:
    label = f"Leave out the {roll.faces[place]}"
    return control(
        "to-drop", "drop", f"{whose}{place}", die, aria_label=label, aria_pressed=place == roll.dropped
    )
