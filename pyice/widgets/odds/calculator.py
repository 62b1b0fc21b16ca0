"""The odds page: edit one build or two, and see their exact odds or a forecast."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pyice.checks import whole
from pyice.dice import Dice
from pyice.ice.cast import Character
from pyice.ice.odds.builds import read_build, told_apart
from pyice.ice.odds.comparison import Comparison
from pyice.ice.ready_made import ready_made
from pyice.share.links import is_link, pack, unpack
from pyice.share.odds_links import ODDS, Question, question_data, read_question
from pyice.widgets.effects import later, set_fragment
from pyice.widgets.html import Html
from pyice.widgets.ice.parts.sack_editor import SACK_ACTIONS, edit_sack, edit_sentence
from pyice.widgets.ice.parts.table_options import set_option
from pyice.widgets.odds.answering import Answering
from pyice.widgets.odds.calculator_view import DIALS, view
from pyice.widgets.odds.exact_view import exact_sentence
from pyice.widgets.odds.forecast_view import forecast_sentence
from pyice.widgets.widget import ARRIVE, Action, Effect, Widget

_WORK = "work"


def start(options: Mapping[str, str]) -> Answering:
    return Answering(Question(()), Html("")).asking(Question((_ready("Brand"), _ready("Pike"))))


def update(state: Answering, action: Action, dice: Dice) -> Answering:
    if action.name == _WORK:
        return state.further()
    if action.name == ARRIVE:
        return state.asking(read_question(unpack(action.text))) if is_link(action.text) else state
    return state.asking(_changed(state.question, action))


def _changed(question: Question, action: Action) -> Question:
    build, routine = question.build, question.routine
    if action.name in SACK_ACTIONS:
        return _with_build(question, replace(build, sack=edit_sack(build.sack, action)))
    if action.name == "ready-made":
        return _with_build(question, _ready(action.value))
    if action.name == "paste":
        return _with_build(question, read_build(action.field("text"), build.name))
    if action.name == "choose":
        return replace(question, chosen=whole(action.number, "The sack", 0, len(question.builds) - 1))
    if action.name == "compare":
        return replace(question, builds=told_apart((build, build)), chosen=1)
    if action.name == "alone":
        return replace(question, builds=(build,), chosen=0)
    if action.name == "show":
        return replace(question, is_forecast=action.value == "forecast")
    if action.name == "option":
        return replace(question, routine=replace(routine, options=set_option(routine.options, action)))
    if action.name in DIALS:
        field, _, lowest, highest, _ = DIALS[action.name]
        turned: Any = max(lowest, min(highest, getattr(routine, field) + action.number))
        return replace(question, routine=replace(routine, **{field: turned}))
    raise action.unknown()


def _ready(name: str) -> Character:
    return replace(ready_made(name), history="")


def _with_build(question: Question, build: Character) -> Question:
    builds = [build if at == question.chosen else other for at, other in enumerate(question.builds)]
    return replace(question, builds=told_apart(builds))


def announce(state: Answering, action: Action) -> str:
    question, answer = state.question, state.answer
    if action.name == ARRIVE and not is_link(action.text):
        return ""
    said = [edit_sentence(question.build.sack, action)] if action.name in SACK_ACTIONS else []
    if action.name in DIALS:
        field, label, _, _, offset = DIALS[action.name]
        said.append(f"{label}: {getattr(question.routine, field) + offset}.")
    if state.work:
        said += [] if action.name == _WORK else ["Working it out."]
    elif isinstance(answer, Comparison):
        said.append(exact_sentence(answer, question.chosen))
    else:
        said.append(forecast_sentence(answer) if answer else "There is no forecast for this sack.")
    return " ".join(said)


def effects(before: Answering, after: Answering, action: Action) -> list[Effect]:
    wanted = [later(_WORK)] if after.work else []
    # The address follows the question, so that a reload or a bookmark keeps it.
    if action.name not in (_WORK, ARRIVE):
        wanted.append(set_fragment(pack(ODDS, question_data(after.question))))
    return wanted


WIDGET = Widget(ODDS, "Odds calculator", start, update, view, announce, effects=effects, listens=True)
