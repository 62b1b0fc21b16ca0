"""A simulation of how a sack fares scene by scene. Every move in it is made by the rules engine."""

from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from pyice import limits
from pyice.checks import whole
from pyice.dice import Dice
from pyice.ice.cast import Character
from pyice.ice.conflictee import Conflictee
from pyice.ice.flow import award_scene_die, end_session
from pyice.ice.groups import gather
from pyice.ice.habits import Habit, dice_to_put_back
from pyice.ice.odds.distribution import Distribution
from pyice.ice.odds.steps import Steps, finish
from pyice.ice.options import DEFAULT_OPTIONS, TableOptions
from pyice.ice.sack import Sack, check_size

MOST_SCENES = 100
MOST_EXTRA_AWARDS = 10
MOST_RUNS = 100_000

# One scene of one run: statements, largest group, characteristic dice left, black dice, and 1 if stone.
Played: TypeAlias = tuple[int, int, int, int, int]


@dataclass(frozen=True)
class Routine:
    """What a forecast assumes. Each scene has one conflict, and no shard is gained, lost or used outside it.

    Attributes:
        habit: Which dice the player puts back.
        size: How many dice each conflict draws.
        scenes: How far ahead to look.
        scenes_per_session: How often a game session ends, taking a black die away.
        extra_awards: Dice won in each scene, besides the one for being active in it.
        options: The table's options.
    """

    habit: Habit = "roll-everything"
    size: int = 5
    scenes: int = 12
    scenes_per_session: int = 4
    extra_awards: int = 0
    options: TableOptions = DEFAULT_OPTIONS

    def __post_init__(self) -> None:
        dice_to_put_back((), self.habit)  # refuses a habit that it does not know
        check_size(self.size)
        whole(self.scenes, "The number of scenes", 1, MOST_SCENES)
        whole(self.scenes_per_session, "The number of scenes in a game session", 1, MOST_SCENES)
        whole(self.extra_awards, "The number of extra awards", 0, MOST_EXTRA_AWARDS)


@dataclass(frozen=True)
class Outlook:
    """One scene, over all the simulated runs. A character of stone has no dice left and says nothing.

    Attributes:
        statements: How many statements she made in the scene's conflict.
        largest_group: The size of her largest group there, Ice included.
        dice_left: Characteristic dice in the sack once the scene's awards are in.
        black: Black dice in the sack by then.
        stone: The share of runs in which she has turned to stone by then.
    """

    statements: Distribution
    largest_group: Distribution
    dice_left: Distribution
    black: Distribution
    stone: Fraction


@dataclass(frozen=True)
class Tally:
    """The runs so far: for each scene and each part of `Played`, how many runs gave each count."""

    runs: int = 0
    scenes: tuple[tuple[tuple[int, ...], ...], ...] = ()

    def with_runs(self, sack: Sack, routine: Routine, runs: int, dice: Dice) -> "Steps[Tally]":
        """This tally with some more runs in it."""
        counted = [[list(weights) for weights in scene] for scene in self.scenes]
        counted = counted or [[[] for _ in range(5)] for _ in range(routine.scenes)]
        for _ in range(runs):
            run = yield from play(sack, routine, dice)
            for scene, played in zip(counted, run):
                for weights, count in zip(scene, played):
                    weights.extend([0] * (count + 1 - len(weights)))
                    weights[count] += 1
        return Tally(self.runs + runs, tuple([tuple([tuple(part) for part in scene]) for scene in counted]))

    def outlook(self, scene: int) -> Outlook:
        """How things stand in a scene. The first is 0, and the last -1."""
        statements, largest, left, black, stone = [Distribution(part) for part in self.scenes[scene]]
        return Outlook(statements, largest, left, black, stone.chance(1))


def forecast(sack: Sack, routine: Routine, dice: Dice, runs: int = 1000) -> tuple[Outlook, ...]:
    """Play a campaign many times over, and return an outlook for each scene. These are estimates."""
    tally = finish(Tally().with_runs(sack, routine, whole(runs, "The number of runs", 1, MOST_RUNS), dice))
    return tuple([tally.outlook(scene) for scene in range(routine.scenes)])


def play(start: Sack, routine: Routine, dice: Dice) -> Steps[list[Played]]:
    """One run of the campaign."""
    sack = start
    stone = sack.is_stone(routine.options)
    played: list[Played] = []
    effort = (routine.size + 10 + 4 * routine.extra_awards) * (len(sack.characteristics) + 8) * 5
    for scene in range(1, routine.scenes + 1):
        yield effort
        statements = largest = 0
        if not stone:
            statements, largest, sack = _conflict(sack, routine, dice)
            stone = sack.is_stone(routine.options)
        if not stone:
            sack = _awarded(sack, start, 1 + routine.extra_awards)
            if scene % routine.scenes_per_session == 0:
                sack = end_session(sack)
        played.append((statements, largest, sack.characteristic_dice, sack.black, int(stone)))
    return played


def _conflict(sack: Sack, routine: Routine, dice: Dice) -> tuple[int, int, Sack]:
    """The statements, the largest group and the sack afterwards. No face changes these, so none is rolled."""
    seat = Conflictee(Character("You", sack), sack.draw(routine.size, dice))
    put_back = dice_to_put_back(seat.drawn, routine.habit)
    if put_back:
        seat = seat.with_put_back(put_back)
    hand = gather(seat.name, [(kind, 1) for kind in seat.kept], routine.options)
    sizes = [group.size for group in hand.groups]
    largest = max(sizes) + len(hand.loose_ice) if sizes else 0
    return len(sizes), largest, seat.sack_after(routine.options) or sack


def _awarded(sack: Sack, start: Sack, awards: int) -> Sack:
    """Each award goes to the characteristic that has lost most, which keeps the build what it was."""
    for _ in range(min(awards, limits.SACK_DICE - sack.total) if sack.characteristics else 0):
        lost = [then[1] - now[1] for then, now in zip(start.characteristics, sack.characteristics)]
        sack = award_scene_die(sack, sack.characteristics[lost.index(max(lost))][0])
    return sack
