"""One build's forecast under every habit, growing more exact as runs are added."""

from dataclasses import dataclass, replace
from fractions import Fraction

from pyice.chances import decimal, percent
from pyice.dice import SeededDice
from pyice.ice.cast import Character
from pyice.ice.habits import HABITS
from pyice.ice.odds.simulation import Outlook, Routine, Tally
from pyice.ice.odds.steps import Steps
from pyice.text import counted

RUNS = 200
_BATCH = 20


@dataclass(frozen=True)
class Projection:
    """A tally for each of `HABITS`. The routine's own habit is not used."""

    build: Character
    routine: Routine
    tallies: tuple[Tally, ...] = (Tally(),) * len(HABITS)

    @property
    def runs(self) -> int:
        return self.tallies[0].runs

    def refined(self) -> "Steps[Projection]":
        """With another batch of runs. The seeds are fixed, so that a link shows what its sender saw."""
        tallies = []
        for (habit, _), tally in zip(HABITS, self.tallies):
            # Each habit gets the same luck, as far as it can, so that less of their difference is chance.
            dice = SeededDice(self.runs)
            tally = yield from tally.with_runs(
                self.build.sack, replace(self.routine, habit=habit), _BATCH, dice
            )
            tallies.append(tally)
        return replace(self, tallies=tuple(tallies))

    def outlooks(self) -> list[list[Outlook]]:
        """For each habit, every scene."""
        return [[tally.outlook(scene) for scene in range(self.routine.scenes)] for tally in self.tallies]

    def summary(self) -> list[list[str]]:
        """Rows of a label and a figure for each habit."""
        columns = [_figures(scenes) for scenes in self.outlooks()]
        labels = (
            "Coloured dice left",
            "Black dice",
            "Statements in all",
            "Scenes with nothing to say",
            "Turned to stone",
        )
        return [list(row) for row in zip(labels, *columns)]

    @property
    def method(self) -> str:
        """How the figures were made, in a few sentences."""
        routine = self.routine
        drawn, awarded = [counted(dice, "die", "dice") for dice in (routine.size, 1 + routine.extra_awards)]
        return (
            f"A simulation, not exact odds: {self.runs} campaigns for each habit. "
            f"Every scene has one conflict of {drawn} and awards {awarded}. "
            f"A game session is {counted(routine.scenes_per_session, 'scene')}."
        )


def _figures(scenes: list[Outlook]) -> list[str]:
    last = scenes[-1]
    statements = sum([scene.statements.mean for scene in scenes], Fraction(0))
    silences = sum([scene.statements.chance(0) for scene in scenes], Fraction(0))
    means = (last.dice_left.mean, last.black.mean, statements, silences)
    return [*[decimal(mean) for mean in means], percent(last.stone, 0)]
