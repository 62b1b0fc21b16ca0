"""The steps in order, how far the reader has come, and that place as it is stored."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pyice.codec.data import Data
from pyice.codec.schema import Shape
from pyice.errors import RuleError
from pyice.store.record_file import RecordFile
from pyice.widgets.learn.lesson import gate, orchard, road
from pyice.widgets.learn.lesson.plot import GATE_DRAW, Choices
from pyice.widgets.learn.lesson.step import Step
from pyice.widgets.learn.quiz import find_answer

# These keys and the answers' values are stored. Changing one sends a reader back to that step.
STEPS: tuple[tuple[str, Callable[[Choices], Step]], ...] = (
    ("meet", gate.meet),
    ("draw", gate.draw),
    ("put-back", gate.put_back),
    ("group", gate.group),
    ("order", gate.order),
    ("scope", gate.scope),
    ("answer-back", gate.answer_back),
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
    """

    at: int = 0
    answers: tuple[str, ...] = ()
    choices: Choices = _UNCHOSEN
    tried: tuple[str, ...] = ()
    just_answered: bool = False
    note: str = ""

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

    def answering(self, value: str) -> "Progress":
        if self.is_done:
            return self
        if not find_answer(self.step.answers, value).verdict.right:
            return replace(self, tried=(*[one for one in self.tried if one != value], value))
        choices = self.choices
        if self.key == "place-ice":
            choices = replace(choices, iced=value)
        elif self.key == "award":
            choices = replace(choices, award=value)
        return Progress(self.at, (*self.answers, value), choices, just_answered=True)

    def putting_back(self, back: list[int]) -> "Progress":
        if self.key != "put-back" or self.is_done:
            return self
        return Progress(self.at, self.answers, replace(self.choices, back=tuple(sorted(back))))

    def onward(self) -> "Progress":
        if not self.is_done:
            raise RuleError("There is no going on from here yet.")
        return Progress(self.at + 1, self.answers, self.choices)

    def back(self) -> "Progress":
        return Progress(max(0, self.at - 1), self.answers, self.choices)

    def reopened(self) -> "Progress":
        """This step unanswered, and so everything after it."""
        return Progress(self.at, self.answers[: self.at], self.choices)


def _write_place(progress: Progress) -> object:
    return {"step": progress.key, "answers": dict(zip(KEYS, progress.answers))}


def _read_place(stored: Data) -> Progress:
    """Play the stored answers again, as far as they are still right. May raise `SaveError`."""
    answers, progress = stored["answers"], Progress()
    for key in KEYS[:-1]:
        value = answers.get(key).value
        if not isinstance(value, str):
            break
        if key == "put-back" and value in GATE_DRAW:
            progress = progress.putting_back([GATE_DRAW.index(value)])
        try:
            progress = progress.answering(value).onward()
        except RuleError:
            break
    step = stored.get("step").value
    at = min(progress.at, KEYS.index(step)) if step in KEYS else progress.at
    return Progress(at, progress.answers, progress.choices, note="This is where you left off." if at else "")


PLACE: RecordFile[Progress] = RecordFile(
    "pyice-lesson", "place in the lesson", Shape(_read_place, _write_place)
)
