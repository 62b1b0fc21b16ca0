"""Composing a statement: write it, check it, compare it with ours. Only its writer judges it."""

from dataclasses import dataclass, replace

from pyice import limits
from pyice.checks import whole
from pyice.errors import LimitError
from pyice.ice.teaching.exercises import QUESTIONS, Exercise
from pyice.screens.learn.pictures import quoted
from pyice.text import tidy
from pyice.widgets import effects
from pyice.widgets.controls import actions, hint, primary, quiet, text_area, tick_box
from pyice.widgets.html import Child, Html, h, join
from pyice.widgets.widget import Effect, Tap, read_number

WRITE, CHECK, COMPARE = "write", "check", "compare"
STAGES = (WRITE, CHECK, COMPARE)
# Each tap's value begins with the key of its exercise.
ACTIONS = (*STAGES, "tick")


@dataclass(frozen=True)
class Attempt:
    """Her statement, empty if she only said it, and the `QUESTIONS` that she has answered with yes."""

    words: str = ""
    stage: str = WRITE
    ticked: tuple[int, ...] = ()


def edit(attempt: Attempt, tap: Tap) -> Attempt:
    if tap.name == WRITE:
        words = tidy(tap.text)
        if len(words) > limits.PRACTICE_STATEMENT:
            raise LimitError(f"A statement here can be {limits.PRACTICE_STATEMENT} characters long at most.")
        return replace(attempt, words=words)
    if tap.name == "tick":
        at = whole(read_number(tap.value.partition(":")[2], "That"), "The question", 0, len(QUESTIONS) - 1)
        others = [ticked for ticked in attempt.ticked if ticked != at]
        return replace(attempt, ticked=tuple(sorted([*others, at] if tap.text else others)))
    return replace(attempt, stage=tap.name)


def announce(exercise: Exercise, tap: Tap) -> str:
    if tap.name == COMPARE:
        return "Ours: " + " Or: ".join(exercise.models)
    return "Put the referee’s five questions to it." if tap.name == CHECK else ""


def effects_of(tap: Tap) -> list[Effect]:
    return [effects.reveal(".learn-own")] if tap.name in (CHECK, COMPARE) else []


def view(exercise: Exercise, attempt: Attempt, key: str, onward: Child) -> Html:
    """`onward` follows the comparison."""
    if attempt.stage == COMPARE:
        return h(
            "div.learn-own.stack",
            _own_statement(exercise, attempt, key),
            ours(exercise),
            onward,
            data_focus=True,
        )
    entry = text_area(
        "Your statement",
        "statement",
        attempt.words,
        rows=2,
        data_action=WRITE,
        data_value=key,
        data_limit=limits.PRACTICE_STATEMENT,
        dir="auto",
    )
    if attempt.stage == WRITE:
        rest = [hint("Or just say it aloud, and type nothing."), actions(primary("Check it", CHECK, key))]
    else:
        rest = [_checklist(exercise, attempt, key), actions(primary("Compare with ours", COMPARE, key))]
    return h("div.learn-own.stack", entry, rest)


def ours(exercise: Exercise) -> Html:
    models = [h("p.card", quoted(model)) for model in exercise.models]
    return h("div.stack.tight", h("p.label", "Ours"), models, h("p", exercise.remark))


def _checklist(exercise: Exercise, attempt: Attempt, key: str) -> Html:
    boxes = [
        tick_box([question, " ", h("span.hint", pointer)], "tick", f"{key}:{at}", at in attempt.ticked)
        for at, (question, pointer) in enumerate(zip(QUESTIONS, exercise.pointers()))
    ]
    return h(
        "div.learn-checklist.stack.tight",
        h("p.lead", "Be the referee. Tick each yes.", data_focus=True),
        boxes,
        role="group",
        aria_label="The referee’s five questions",
    )


def _own_statement(exercise: Exercise, attempt: Attempt, key: str) -> Html:
    again = quiet("Change it" if attempt.words else "Write one", CHECK, key)
    words = h("p.card.learn-due.learn-words", attempt.words, dir="auto") if attempt.words else None
    return h(
        "div.stack.tight",
        h("div.setting", h("p.label", "Yours"), again),
        words,
        _own_verdict(exercise, attempt),
    )


def _own_verdict(exercise: Exercise, attempt: Attempt) -> Html:
    if not attempt.ticked:
        return hint("It need not be like ours. If it passes the five questions, it stands.")
    unticked = [
        hint(h("b", question), " ", pointer)
        for at, (question, pointer) in enumerate(zip(QUESTIONS, exercise.pointers()))
        if at not in attempt.ticked
    ]
    if unticked:
        return join(
            hint("You left these unticked:" if len(unticked) > 1 else "You left one unticked:"), unticked
        )
    return hint("By your own check, it stands. It need not be like ours.")
