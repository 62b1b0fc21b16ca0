"""The odds page: edit one build or two, and see their exact odds or a forecast."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pyice import limits
from pyice.checks import whole
from pyice.codec.links import is_link, pack, unpack
from pyice.dice import Dice
from pyice.ice.cast import Character
from pyice.ice.notation.write import format_character
from pyice.ice.odds.comparison import Comparison, told_apart
from pyice.ice.odds.projection import RUNS, Projection
from pyice.ice.odds.simulation import MOST_EXTRA_AWARDS
from pyice.ice.options import OPTION_LABELS
from pyice.ice.ready_made import ready_made
from pyice.screens.ice.parts.charts import series_name
from pyice.screens.ice.parts.dice import legend_of
from pyice.screens.ice.parts.sack_editor import SACK_ACTIONS, edit_sack, edit_sentence, sack_editor
from pyice.screens.ice.parts.sacks import ready_made_chips
from pyice.screens.ice.parts.table_options import option_box, set_option
from pyice.screens.ice.pasted.sacks import pasted_character
from pyice.screens.odds.answer_view import exact_line, exact_sentence, forecast_line, forecast_sentence
from pyice.screens.odds.answering import Answering
from pyice.share.ice.odds_links import ODDS, SCENES, Question, question_data, question_version, read_question
from pyice.text import counted
from pyice.widgets import controls as ui
from pyice.widgets.effects import later, set_fragment
from pyice.widgets.html import Html, h
from pyice.widgets.widget import ARRIVE, Effect, Tap, Widget

# For each action: the field of `Routine` that it turns, its label, its range, and what is added to show it.
_DIALS = {
    "draw": ("size", "Dice drawn", 1, limits.DRAW, 0),
    "awards": ("extra_awards", "Dice awarded a scene", 0, MOST_EXTRA_AWARDS, 1),
    "session": ("scenes_per_session", "Scenes in a game session", 1, SCENES, 0),
}

# Each turn of a long sum draws the page again, and a large sack's editor would cost more than the turn.
_editor = lru_cache(maxsize=2)(sack_editor)

_WORK = "work"


def view(state: Answering) -> Html:
    question = state.question
    is_stale = state.work is not None and state.answer is None
    answer = h(
        "div.odds-answer",
        h("p.odds-status", _progress(state), hidden=state.work is None),
        h("div.stack", state.shown, class_="odds-stale" if is_stale else None, aria_busy=is_stale or None),
        data_result=True,
    )
    return h("div.odds-panes", _builds(state), h("div.stack", _settings(question), answer))


def _builds(state: Answering) -> Html:
    question = state.question
    build, chosen = question.build, question.chosen
    labels = [series_name(at, listed.name) for at, listed in enumerate(question.builds)]
    names = [ui.chip(label, "choose", at, at == chosen) for at, label in enumerate(labels)]
    if len(names) == 1:
        names.append(ui.quiet("Compare with a copy", "compare"))
    typed = ui.text_area("Or type a sack", "text", format_character(build), rows=2, spellcheck="false")
    return h(
        "div.stack.tight",
        ui.chips("Sack to edit", names),
        ui.disclosure(
            "Use another sack",
            ready_made_chips("Ready-made", ""),
            ui.form("paste", typed, ui.submit("Use it"), class_="stack tight"),
            ui.button("Stop comparing: keep this one", "alone") if len(question.builds) > 1 else None,
        ),
        _editor(build.sack, 0, legend_of(build)),
        ui.hint(
            counted(build.sack.characteristic_dice, "characteristic die", "characteristic dice"), " in all."
        ),
        # Always there, so that the controls below never move from under a thumb.
        h("p.odds-line", _line(state), aria_hidden=True),
    )


def _settings(question: Question) -> Html:
    is_forecast, options = question.is_forecast, question.routine.options
    matter = ("ice_is_spent", "stone_ignores_ice", "lone_ice_speaks") if is_forecast else ("lone_ice_speaks",)
    chosen = [f"{label}." for option, label in OPTION_LABELS if option in matter and getattr(options, option)]
    return h(
        "div.stack.tight",
        ui.chips(
            "Show",
            ui.chip("One conflict", "show", "exact", not is_forecast),
            ui.chip("Twelve scenes", "show", "forecast", is_forecast),
        ),
        [_dial(question, action) for action in (("draw", "awards", "session") if is_forecast else ("draw",))],
        ui.disclosure("Table options", [option_box(options, option) for option in matter]),
        ui.hint("In use: ", " ".join(chosen)) if chosen else None,
    )


def _dial(question: Question, action: str) -> Html:
    field, label, lowest, highest, offset = _DIALS[action]
    count = getattr(question.routine, field)
    return ui.setting(label, ui.stepper(label, count + offset, action, lowest + offset, highest + offset))


def _progress(state: Answering) -> str:
    if isinstance(state.answer, Projection):
        return f"Simulating: {state.answer.runs} of {RUNS}"
    return "Working it out…"


def _line(state: Answering) -> str:
    if isinstance(state.answer, Comparison):
        return exact_line(state.answer, state.question.chosen)
    if state.answer:
        return forecast_line(state.answer)
    return _progress(state) if state.work else "No forecast"


def start(options: Mapping[str, str]) -> Answering:
    return Answering(Question(())).asking(_example())


def _example() -> Question:
    return Question((_ready("Brand"), _ready("Pike")))


def update(state: Answering, tap: Tap, dice: Dice) -> Answering:
    if tap.name == _WORK:
        return state.further()
    if tap.name == ARRIVE:
        return state.asking(read_question(unpack(tap.text)) if is_link(tap.text) else state.question)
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
        has_same_name = pasted.name == build.name
        return _with_build(question, replace(build, sack=pasted.sack) if has_same_name else pasted)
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
    if tap.name in _DIALS:
        field, _, lowest, highest, _ = _DIALS[tap.name]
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
    if tap.name in _DIALS:
        field, label, _, _, offset = _DIALS[tap.name]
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
    # A search result for this page takes it out. Going Back from a link takes it out on purpose.
    is_dropped = tap.name == ARRIVE and not is_link(tap.text) and (tap.text or before.shown is None)
    if tap.name not in (_WORK, ARRIVE) or (is_dropped and after.question != _example()):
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
    remembered=lambda state: Answering(state.question),
)
