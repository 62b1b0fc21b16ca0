"""Answers a question for the odds page, as much at a time as a page can do without seeming to stop."""

from dataclasses import dataclass, replace

from pyice.errors import LimitError
from pyice.ice.odds.comparison import Comparison, compare
from pyice.ice.odds.projection import RUNS, Projection
from pyice.ice.odds.steps import Steps, advance
from pyice.screens.odds.answer_view import exact_view, forecast_view
from pyice.share.ice.odds_links import Question
from pyice.widgets.controls import warning
from pyice.widgets.html import Html

# Enough for any two starting sacks at five dice, so that those never wait for a second turn.
SLICE = 25_000


@dataclass(frozen=True)
class Answering:
    """A question, and how far its answer has got.

    Attributes:
        question: What was asked.
        shown: The latest answer's view, kept because most turns leave it as it is. While `answer` is None
            it may belong to an earlier question. A question that has only been remembered has none.
        answer: The answer so far. A forecast has a rough one long before it is finished.
        work: What is left to do. This alone is not immutable: it is used up as it goes.
    """

    question: Question
    shown: Html | None = None
    answer: Comparison | Projection | None = None
    work: "Steps[Comparison | Projection] | None" = None

    def asking(self, question: Question) -> "Answering":
        """Turn to another question, and make a start on it."""
        if (self.answer or self.work) and _subject(question) == _subject(self.question):
            return replace(self, question=question)
        routine = question.routine
        if question.is_forecast:
            return Answering(question, self.shown, None, Projection(question.build, routine).refined())
        work = compare(question.builds, routine.size, routine.options)
        return Answering(question, self.shown, None, work).further()

    def further(self) -> "Answering":
        """Do a slice of the work."""
        try:
            answer = None if self.work is None else advance(self.work, SLICE)
        except LimitError as error:
            return Answering(
                self.question, warning(f"There is no forecast for this sack, which overflows. {error}")
            )
        if answer is None:
            return self
        if isinstance(answer, Comparison):
            return Answering(self.question, exact_view(answer), answer)
        return Answering(
            self.question, forecast_view(answer), answer, answer.refined() if answer.runs < RUNS else None
        )


def _subject(question: Question) -> tuple[object, ...]:
    """All that the answer depends on."""
    return question.is_forecast, question.build if question.is_forecast else question.builds, question.routine
