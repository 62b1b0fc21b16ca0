"""Clocks: progress, time or trouble, counted in segments."""

from dataclasses import dataclass, replace

from pyice.checks import shown, whole
from pyice.errors import RuleError
from pyice.values import label

SIZES = (4, 6, 8, 10, 12)
MOST_CLOCKS = 24


@dataclass(frozen=True)
class Clock:
    """A clock of 4, 6, 8, 10 or 12 segments, of which `filled` are filled in."""

    name: str
    segments: int = 6
    filled: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", label(self.name, "A clock's name"))
        if type(self.segments) is not int or self.segments not in SIZES:
            raise RuleError(f"A clock has 4, 6, 8, 10 or 12 segments, not {shown(self.segments)}.")
        whole(self.filled, "The filled segments", 0, self.segments)

    @property
    def full(self) -> bool:
        """Whether what the clock counts towards has come about."""
        return self.filled == self.segments

    def tick(self, segments: int = 1) -> "Clock":
        """Fill segments, or rub them out with a negative number. Any beyond the ends are lost."""
        filled = self.filled + whole(segments, "The segments to tick", -SIZES[-1], SIZES[-1])
        return replace(self, filled=max(0, min(self.segments, filled)))
