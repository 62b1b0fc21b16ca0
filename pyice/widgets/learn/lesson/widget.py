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
from pyice.widgets.widget import ARRIVE, Effect, Tap, Widget

STORAGE_KEY = "pyice:lesson"
_ROLLING_STEPS = ("put-back", "ice")


def start(options: Mapping[str, str]) -> Progress:
    return Progress()


def update(progress: Progress, tap: Tap, dice: Dice) -> Progress:
    if tap.name == ARRIVE:
        return progress
    if tap.name == "resume":
        return _resumed(tap.field(STORAGE_KEY))
    if tap.name == effects.STORAGE_FAILED:
        return replace(progress, note="This browser is not keeping your place.")
    if tap.name == "put-back":
        moved = make_move(gate_drawn(progress.choices.back), tap, dice)
        return progress.putting_back(list(moved.conflictees[0].put_back))
    if tap.name not in ("answer", "place-ice", "next", "back", "reopen", "restart"):
        raise tap.unknown()
    key, value = _meant(tap)
    # A second tap, or one made before the stored place was read, was meant for another step.
    if key != progress.key:
        return progress
    if tap.name in ("answer", "place-ice"):
        return progress.answering(value)
    if tap.name == "restart":
        return Progress()
    return {"next": progress.onward, "back": progress.back, "reopen": progress.reopened}[tap.name]()


def _meant(tap: Tap) -> tuple[str, str]:
    """The step that an action was meant for, and its answer."""
    if tap.name == "place-ice":
        return "place-ice", tap.value
    key, _, value = tap.value.partition(":")
    return key, value


def _resumed(text: str) -> Progress:
    if not text:
        return Progress()
    try:
        progress = read_place(text)
    except PyiceError:
        return Progress(note="Your place could not be read, so the story starts again.")
    return replace(progress, note="This is where you left off.") if progress.at else progress


def announce(progress: Progress, tap: Tap) -> str:
    if tap.name == "put-back":
        return keeping_sentence(gate_drawn(progress.choices.back).conflictees[0])
    if tap.name in ("answer", "place-ice"):
        given = progress.answers[-1:] if progress.just_answered else progress.tried[-1:]
        return verdict_sentence(find_answer(progress.step.answers, given[0]).verdict) if given else ""
    return (
        progress.note if tap.name in (ARRIVE, "resume", effects.STORAGE_FAILED) else place_sentence(progress)
    )


def effects_of(before: Progress, after: Progress, tap: Tap) -> Sequence[Effect]:
    if tap.name == ARRIVE:
        # The fragment also changes for a link within the page, which must not disturb a story under way.
        return [] if before.answers else [effects.read([STORAGE_KEY], "resume")]
    if tap.name == "resume":
        return []
    if (before.at, before.answers) == (after.at, after.answers):
        return [SHOW_REASON] if tap.name == "answer" and after.tried else []
    wanted = [effects.store([(STORAGE_KEY, write_place(after))])]
    if not after.just_answered:
        return [*wanted, effects.reveal(".learn-top")]
    return [*wanted, effects.tumble()] if after.key in _ROLLING_STEPS else wanted


WIDGET = Widget("lesson", "The lesson", start, update, view, announce, effects=effects_of, listens=True)
