"""The odds page's controls, beside the answer on a wide screen and above it on a narrow one."""

from functools import lru_cache

from pyice import limits
from pyice.ice.notation.write import format_character
from pyice.ice.odds.comparison import Comparison
from pyice.ice.odds.projection import RUNS, Projection
from pyice.ice.odds.simulation import MOST_EXTRA_AWARDS
from pyice.ice.options import OPTION_LABELS
from pyice.screens.ice.parts.charts import series_name
from pyice.screens.ice.parts.dice import legend_of
from pyice.screens.ice.parts.sack_editor import sack_editor
from pyice.screens.ice.parts.sacks import ready_made_chips
from pyice.screens.ice.parts.table_options import option_box
from pyice.screens.odds.answering import Answering
from pyice.screens.odds.exact_view import exact_line
from pyice.screens.odds.forecast_view import forecast_line
from pyice.share.ice.odds_links import SCENES, Question
from pyice.text import counted
from pyice.widgets import controls as ui
from pyice.widgets.html import Html, h

# For each action: the field of `Routine` that it turns, its label, its range, and what is added to show it.
DIALS = {
    "draw": ("size", "Dice drawn", 1, limits.DRAW, 0),
    "awards": ("extra_awards", "Dice awarded a scene", 0, MOST_EXTRA_AWARDS, 1),
    "session": ("scenes_per_session", "Scenes in a game session", 1, SCENES, 0),
}

# Each turn of a long sum draws the page again, and a large sack's editor would cost more than the turn.
_editor = lru_cache(maxsize=2)(sack_editor)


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
    labels = [series_name(at, one.name) for at, one in enumerate(question.builds)]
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
    field, label, lowest, highest, offset = DIALS[action]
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
