"""Long sums that can be put down and taken up again, so that a page never freezes.

Such a sum is a generator. It yields the effort spent since it last did, in units of about one multiplication
and addition, and returns its answer. Effort is counted, not timed, so every interpreter stops in one place.
"""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

Answer = TypeVar("Answer")
Steps: TypeAlias = Generator[int, None, Answer]


def advance(steps: Steps[Answer], effort: int) -> Answer | None:
    """Spend about this much effort, and return the answer if it has been reached."""
    try:
        while effort > 0:
            effort -= next(steps)
    except StopIteration as stop:
        answer: Answer = stop.value
        return answer
    return None


def finish(steps: Steps[Answer]) -> Answer:
    """Work to the end."""
    while True:
        answer = advance(steps, 1 << 29)
        if answer is not None:
            return answer
