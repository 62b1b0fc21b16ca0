"""The steps in order, how far the reader has come, and that place as it is stored."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pyice import limits
from pyice.codec.data import Data
from pyice.codec.schema import Shape
from pyice.errors import RuleError
from pyice.ice.teaching.exercises import QUESTIONS
from pyice.screens.learn.composing import COMPARE, STAGES, Attempt
from pyice.screens.learn.lesson import gate, orchard, road
from pyice.screens.learn.lesson.plot import GATE_DRAW, Choices
from pyice.screens.learn.lesson.step import COMPOSED, Step
from pyice.screens.learn.quiz import find_answer
from pyice.store.record_file import RecordFile

# These keys and the answers' values are stored. Changing one sends a reader back to that step.
STEPS: tuple[tuple[str, Callable[[Choices], Step]], ...] = (
    ("meet", gate.meet),
    ("draw", gate.draw),
    ("put-back", gate.put_back),
    ("group", gate.group),
    ("order", gate.order),
    ("scope", gate.scope),
    ("answer-back", gate.answer_back),
    ("own-words", gate.own_words),
    ("winner", gate.winner),
    ("black", orchard.black),
    ("ice", orchard.ice),
    ("place-ice", orchard.place_ice),
    ("order-again", orchard.order_again),
    ("magic", orchard.magic),
    ("price", road.price),
    ("award", road.award),
    ("end", road.end),
)
KEYS = [key for key, _ in STEPS]
FREE_CHOICES = ("put-back", "place-ice", "award")
# Steps that the first release did not have. A reader who is already past one is not sent back to it.
_ADDED = ("own-words",)
_UNCHOSEN = Choices(back=())


@dataclass(frozen=True)
class Progress:
    """Where the reader is.

    Attributes:
        at: The step on show.
        answers: The right answer given at each step so far.
        choices: Those of them that change the story.
        tried: The wrong answers given at this step, the latest last.
        just_answered: Whether the outcome is news.
        note: Something to say about the stored place.
        attempts: Her own statements, each with its step's key.
    """

    at: int = 0
    answers: tuple[str, ...] = ()
    choices: Choices = _UNCHOSEN
    tried: tuple[str, ...] = ()
    just_answered: bool = False
    note: str = ""
    attempts: tuple[tuple[str, Attempt], ...] = ()

    @property
    def key(self) -> str:
        return KEYS[self.at]

    @property
    def step(self) -> Step:
        return STEPS[self.at][1](self.choices)

    @property
    def is_done(self) -> bool:
        """Whether the step on show has been answered."""
        return self.at < len(self.answers)

    @property
    def attempt(self) -> Attempt:
        """The reader's statement at the step on show."""
        attempt = dict(self.attempts).get(self.key) or Attempt(stage=COMPARE)
        # A stored answer that no longer fits can put her back before a step that she had finished.
        return Attempt(attempt.words) if attempt.stage == COMPARE and not self.is_done else attempt

    def attempting(self, attempt: Attempt) -> "Progress":
        attempts = _in_order({**dict(self.attempts), self.key: attempt})
        after = replace(self, attempts=attempts, just_answered=True)
        return after.answering(COMPOSED) if attempt.stage == COMPARE else after

    def answering(self, value: str) -> "Progress":
        if self.is_done:
            return self
        if not find_answer(self.step.answers, value).verdict.right:
            return replace(self, tried=(*[wrong for wrong in self.tried if wrong != value], value))
        choices = self.choices
        if self.key == "place-ice":
            choices = replace(choices, iced=value)
        elif self.key == "award":
            choices = replace(choices, award=value)
        return Progress(self.at, (*self.answers, value), choices, just_answered=True, attempts=self.attempts)

    def putting_back(self, back: list[int]) -> "Progress":
        if self.key != "put-back" or self.is_done:
            return self
        return replace(self._at(self.at), choices=replace(self.choices, back=tuple(sorted(back))))

    def onward(self) -> "Progress":
        if not self.is_done:
            raise RuleError("There is no going on from here yet.")
        return self._at(self.at + 1)

    def back(self) -> "Progress":
        return self._at(max(0, self.at - 1))

    def reopened(self) -> "Progress":
        """This step unanswered, and so everything after it. Her words stay, to be checked afresh."""
        attempts = [
            (key, attempt if KEYS.index(key) < self.at else Attempt(attempt.words))
            for key, attempt in self.attempts
        ]
        return Progress(self.at, self.answers[: self.at], self.choices, attempts=tuple(attempts))

    def _at(self, at: int) -> "Progress":
        return Progress(at, self.answers, self.choices, attempts=self.attempts)


def _in_order(attempts: dict[str, Attempt]) -> tuple[tuple[str, Attempt], ...]:
    return tuple([(key, attempts[key]) for key in KEYS if key in attempts])


def _write_place(progress: Progress) -> object:
    place: dict[str, object] = {"step": progress.key, "answers": dict(zip(KEYS, progress.answers))}
    if progress.attempts:
        place["statements"] = {
            key: {"words": attempt.words, "stage": attempt.stage, "ticked": list(attempt.ticked)}
            for key, attempt in progress.attempts
        }
    return place


def _read_attempt(stored: Data) -> Attempt:
    words, ticked = (
        stored["words"].text(limits.PRACTICE_STATEMENT),
        stored["ticked"].wholes(0, len(QUESTIONS) - 1),
    )
    return Attempt(words, stored["stage"].one_of(STAGES), tuple(ticked))


def _read_place(stored: Data) -> Progress:
    """Play the stored answers again, as far as they are still right. May raise `SaveError`."""
    answers, progress = stored["answers"], Progress()
    step = stored.get("step").value
    for at, key in enumerate(KEYS[:-1]):
        value = answers.get(key).value
        if key in _ADDED and any(later == step or later in answers.fields() for later in KEYS[at + 1 :]):
            value = COMPOSED
        if not isinstance(value, str):
            break
        if key == "put-back" and value in GATE_DRAW:
            progress = progress.putting_back([GATE_DRAW.index(value)])
        try:
            progress = progress.answering(value).onward()
        except RuleError:
            break
    at = min(progress.at, KEYS.index(step)) if step in KEYS else progress.at
    written = stored.get("statements", {})
    attempts = _in_order({key: _read_attempt(written[key]) for key in written.fields()})
    note = "This is where you left off." if at else ""
    return Progress(at, progress.answers, progress.choices, note=note, attempts=attempts)


PLACE: RecordFile[Progress] = RecordFile(
    "pyice-lesson", "place in the lesson", Shape(_read_place, _write_place)
)
