"""The lesson as a widget, which keeps the reader's place in the browser."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pyice.dice import Dice
from pyice.errors import PyiceError
from pyice.widgets import effects
from pyice.widgets.ice.parts.moves import make_move
from pyice.widgets.ice.parts.put_back import keeping_sentence
from pyice.widgets.learn.lesson.plot import gate_drawn
from pyice.widgets.learn.lesson.progress import Progress, read_place, write_place
from pyice.widgets.learn.lesson.view import place_sentence, view
from pyice.widgets.learn.quiz import SHOW_REASON, find_answer, verdict_sentence
from pyice.widgets.widget import ARRIVE, Action, Effect, Widget

STORAGE_KEY = "pyice:lesson"
_ROLLING_STEPS = ("put-back", "ice")


def start(options: Mapping[str, str]) -> Progress:
    return Progress()


def update(progress: Progress, action: Action, dice: Dice) -> Progress:
    if action.name == ARRIVE:
        return progress
    if action.name == "resume":
        return _resumed(action.field(STORAGE_KEY))
    if action.name == effects.STORAGE_FAILED:
        return replace(progress, note="This browser is not keeping your place.")
    if action.name == "put-back":
        moved = make_move(gate_drawn(progress.choices.back), action, dice)
        return progress.putting_back(list(moved.conflictees[0].put_back))
    if action.name not in ("answer", "place-ice", "next", "back", "reopen", "restart"):
        raise action.unknown()
    key, value = _meant(action)
    # A second tap, or one made before the stored place was read, was meant for another step.
    if key != progress.key:
        return progress
    if action.name in ("answer", "place-ice"):
        return progress.answering(value)
    if action.name == "restart":
        return Progress()
    return {"next": progress.onward, "back": progress.back, "reopen": progress.reopened}[action.name]()


def _meant(action: Action) -> tuple[str, str]:
    """The step that an action was meant for, and its answer."""
    if action.name == "place-ice":
        return "place-ice", action.value
    key, _, value = action.value.partition(":")
    return key, value


def _resumed(text: str) -> Progress:
    if not text:
        return Progress()
    try:
        progress = read_place(text)
    except PyiceError:
        return Progress(note="Your place could not be read, so the story starts again.")
    return replace(progress, note="This is where you left off.") if progress.at else progress


def announce(progress: Progress, action: Action) -> str:
    if action.name == "put-back":
        return keeping_sentence(gate_drawn(progress.choices.back).conflictees[0])
    if action.name in ("answer", "place-ice"):
        given = progress.answers[-1:] if progress.just_answered else progress.tried[-1:]
        return verdict_sentence(find_answer(progress.step.answers, given[0]).verdict) if given else ""
    return (
        progress.note
        if action.name in (ARRIVE, "resume", effects.STORAGE_FAILED)
        else place_sentence(progress)
    )


def effects_of(before: Progress, after: Progress, action: Action) -> Sequence[Effect]:
    if action.name == ARRIVE:
        # The fragment also changes for a link within the page, which must not disturb a story under way.
        return [] if before.answers else [effects.read([STORAGE_KEY], "resume")]
    if action.name == "resume":
        return []
    if (before.at, before.answers) == (after.at, after.answers):
        return [SHOW_REASON] if action.name == "answer" and after.tried else []
    wanted = [effects.store([(STORAGE_KEY, write_place(after))])]
    if not after.just_answered:
        return [*wanted, effects.reveal(".learn-top")]
    return [*wanted, effects.tumble()] if after.key in _ROLLING_STEPS else wanted


WIDGET = Widget("lesson", "The lesson", start, update, view, announce, effects=effects_of, listens=True)
