"""The generators as plain functions, so that another widget can hold them."""

from dataclasses import dataclass, replace

from pyice.checks import whole
from pyice.dice import Dice
from pyice.errors import PyiceError
from pyice.ice.generators.recipes import GENERATORS, KINDS, generator
from pyice.ice.table.situation import Situation
from pyice.widgets.controls import actions, button, chip, chips, text_area, warning
from pyice.widgets.html import Child, Html, h, join
from pyice.widgets.widget import Tap

TAPS = _KIND, _ROLL_ALL, _ROLL, _TYPE = (
    "generator-kind",
    "generator-roll-all",
    "generator-roll",
    "generator-type",
)
# About what a line holds on a phone, for browsers whose fields do not grow by themselves.
_LINE = 28


@dataclass(frozen=True)
class Generated:
    """Every kind's result is kept, so that a look at another loses nothing.

    Attributes:
        kind: The generator on show.
        results: For each of `KINDS`, the text of its parts, or none before it is first shown.
        typed: For each of `KINDS`, the parts that the reader has typed over.
    """

    kind: str
    results: tuple[tuple[str, ...], ...]
    typed: tuple[tuple[int, ...], ...]

    @property
    def texts(self) -> tuple[str, ...]:
        return self.results[KINDS.index(self.kind)]

    @property
    def kept(self) -> tuple[int, ...]:
        return self.typed[KINDS.index(self.kind)]


def start(kind: str, dice: Dice) -> Generated:
    return _showing(Generated(kind, ((),) * len(KINDS), ((),) * len(KINDS)), kind, dice)


def update(state: Generated, tap: Tap, dice: Dice) -> Generated:
    recipe, texts, kept = generator(state.kind), state.texts, state.kept
    if tap.name == _KIND:
        return _showing(state, tap.value, dice)
    if tap.name == _ROLL_ALL:
        return _with(state, recipe.roll(dice, texts, kept), kept)
    if tap.name not in (_ROLL, _TYPE):
        raise tap.unknown()
    at = _part_of(state, tap)
    if at is None:
        return state
    others = tuple([part for part in kept if part != at])
    if tap.name == _ROLL:
        return _with(
            state, recipe.roll(dice, texts, [part for part in range(len(texts)) if part != at]), others
        )
    # A part that was rubbed out holds nothing of the reader's.
    return _with(state, (*texts[:at], tap.text, *texts[at + 1 :]), (*others, at) if tap.text else others)


def _part_of(state: Generated, tap: Tap) -> int | None:
    """None for a tap that waited for Python to start, and was meant for another kind."""
    kind, _, number = tap.value.partition(":")
    if kind != state.kind:
        return None
    return whole(Tap(tap.name, number).number, "The part", 0, len(state.texts) - 1)


def _showing(state: Generated, kind: str, dice: Dice) -> Generated:
    recipe, state = generator(kind), replace(state, kind=kind)
    return state if state.texts else _with(state, recipe.roll(dice), ())


def _with(state: Generated, texts: tuple[str, ...], kept: tuple[int, ...]) -> Generated:
    at, results, typed = KINDS.index(state.kind), list(state.results), list(state.typed)
    results[at], typed[at] = texts, kept
    return Generated(state.kind, tuple(results), tuple(typed))


def as_situation(state: Generated) -> Situation:
    """Raises a `PyiceError` if what was typed will not do. The view is then saying why."""
    return generator(state.kind).make(*state.texts)


def fault(state: Generated) -> str:
    """Why the result cannot go to the Table, or "" if it can."""
    try:
        as_situation(state)
    except PyiceError as error:
        return str(error)
    return ""


def view(state: Generated) -> Child:
    kinds = [chip(recipe.label, _KIND, recipe.kind, recipe.kind == state.kind) for recipe in GENERATORS]
    again = "Roll the rest again" if state.kept else "Roll all again"
    trouble = fault(state)
    return join(
        chips("Make a", kinds),
        actions(button(again, _ROLL_ALL, data_repeats=True, disabled=len(state.kept) == len(state.texts))),
        h("div.generator-parts.stack.tight", [_part_view(state, at) for at in range(len(state.texts))]),
        h("div.generator-fault", warning(trouble) if trouble else None, role="status"),
    )


def _part_view(state: Generated, at: int) -> Html:
    label, text, key = generator(state.kind).parts[at].label, state.texts[at], f"{state.kind}:{at}"
    rows = min(len(text) // _LINE + 1, 6)
    yours = h("span.generator-yours", " · yours") if at in state.kept else None
    entry = text_area([label, yours], f"part-{at}", text, rows, data_action=_TYPE, data_value=key)
    roll = button("Roll", _ROLL, key, class_="quiet", aria_label=f"Roll again: {label}", data_repeats=True)
    return h("div.beside", entry, roll)


def announce(state: Generated, tap: Tap) -> str:
    if tap.name == _TYPE:
        return ""
    parts, only = generator(state.kind).parts, _part_of(state, tap) if tap.name == _ROLL else None
    shown = range(len(parts)) if only is None else [only]
    return " ".join([f"{parts[at].label}: {state.texts[at].rstrip('.')}." for at in shown]).replace("?.", "?")
