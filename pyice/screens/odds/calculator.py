"""The odds page: edit one build or two, and see their exact odds or a forecast."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pyice.checks import whole
from pyice.codec.links import is_link, pack, unpack
from pyice.dice import Dice
from pyice.ice.cast import Character
from pyice.ice.odds.comparison import Comparison, told_apart
from pyice.ice.ready_made import ready_made
from pyice.screens.ice.parts.sack_editor import SACK_ACTIONS, edit_sack, edit_sentence
from pyice.screens.ice.parts.table_options import set_option
from pyice.screens.ice.pasted.sacks import pasted_character
from pyice.screens.odds.answering import Answering
from pyice.screens.odds.calculator_view import DIALS, view
from pyice.screens.odds.exact_view import exact_sentence
from pyice.screens.odds.forecast_view import forecast_sentence
from pyice.share.ice.odds_links import ODDS, Question, question_data, question_version, read_question
from pyice.widgets.effects import later, set_fragment
from pyice.widgets.html import Html
from pyice.widgets.widget import ARRIVE, Effect, Tap, Widget

_WORK = "work"


def start(options: Mapping[str, str]) -> Answering:
    return Answering(Question(()), Html("")).asking(Question((_ready("Brand"), _ready("Pike"))))


def update(state: Answering, tap: Tap, dice: Dice) -> Answering:
    if tap.name == _WORK:
        return state.further()
    if tap.name == ARRIVE:
        return state.asking(read_question(unpack(tap.text))) if is_link(tap.text) else state
    return state.asking(_changed(state.question, tap))


def _changed(question: Question, tap: Tap) -> Question:
    build, routine = question.build, question.routine
    if tap.name in SACK_ACTIONS:
        return _with_build(question, replace(build, sack=edit_sack(build.sack, tap)))
    if tap.name == "ready-made":
        return _with_build(question, _ready(tap.value))
    if tap.name == "paste":
        text = tap.field("text")
        if is_link(text) and unpack(text).kind == ODDS:
            return read_question(unpack(text))
        pasted = replace(pasted_character(text, build.name), history="", truths="")
        is_hers = pasted.name == build.name
        return _with_build(question, replace(build, sack=pasted.sack) if is_hers else pasted)
    if tap.name == "choose":
        return replace(question, chosen=whole(tap.number, "The sack", 0, len(question.builds) - 1))
    if tap.name == "compare":
        return replace(question, builds=told_apart((build, build)), chosen=1)
    if tap.name == "alone":
        return replace(question, builds=(build,), chosen=0)
    if tap.name == "show":
        return replace(question, is_forecast=tap.value == "forecast")
    if tap.name == "option":
        return replace(question, routine=replace(routine, options=set_option(routine.options, tap)))
    if tap.name in DIALS:
        field, _, lowest, highest, _ = DIALS[tap.name]
        turned: Any = max(lowest, min(highest, getattr(routine, field) + tap.number))
        return replace(question, routine=replace(routine, **{field: turned}))
    raise tap.unknown()


def _ready(name: str) -> Character:
    return replace(ready_made(name), history="")


def _with_build(question: Question, build: Character) -> Question:
    builds = [build if at == question.chosen else other for at, other in enumerate(question.builds)]
    return replace(question, builds=told_apart(builds))


def announce(state: Answering, tap: Tap) -> str:
    question, answer = state.question, state.answer
    if tap.name == ARRIVE and not is_link(tap.text):
        return ""
    said = [edit_sentence(question.build.sack, tap)] if tap.name in SACK_ACTIONS else []
    if tap.name in DIALS:
        field, label, _, _, offset = DIALS[tap.name]
        said.append(f"{label}: {getattr(question.routine, field) + offset}.")
    if state.work:
        said += [] if tap.name == _WORK else ["Working it out."]
    elif isinstance(answer, Comparison):
        said.append(exact_sentence(answer, question.chosen))
    else:
        said.append(forecast_sentence(answer) if answer else "There is no forecast for this sack.")
    return " ".join(said)


def effects(before: Answering, after: Answering, tap: Tap) -> list[Effect]:
    wanted = [later(_WORK)] if after.work else []
    # The address follows the question, so that a reload or a bookmark keeps it.
    if tap.name not in (_WORK, ARRIVE):
        question = after.question
        wanted.append(set_fragment(pack(ODDS, question_data(question), question_version(question))))
    return wanted


WIDGET = Widget(
    ODDS,
    "Odds calculator",
    start,
    update,
    view,
    announce,
    effects=effects,
    listens=True,
    remembered=lambda state: None,
)
