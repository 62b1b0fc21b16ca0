"""The flow of dice between conflicts: awards, shards, mundane uses of Ice and the end of a game session."""

from dataclasses import dataclass

from pyice.checks import shown, whole
from pyice.dice import Dice, check_dice
from pyice.errors import RuleError
from pyice.ice.kinds import BLACK, ICE, reserved_kind
from pyice.ice.sack import Sack, check_sack
from pyice.ice.sense import SenseRange, sense_range

ISLANDIZING_FACE = 6


@dataclass(frozen=True)
class MundaneUse:
    """Ice used outside a conflict: the faces rolled, one a shard, and the sack afterwards."""

    faces: tuple[int, ...]
    sack: Sack

    @property
    def black_gained(self) -> int:
        """How many black dice it cost: one for each six."""
        return self.faces.count(ISLANDIZING_FACE)

    @property
    def sense(self) -> SenseRange | None:
        """How far off it is felt."""
        return sense_range(len(self.faces))


def use_ice(sack: Sack, shards: int, dice: Dice) -> MundaneUse:
    """Use shards for a task that nobody opposes. Nothing is spent."""
    _check_held(sack, shards)
    check_dice(dice)
    faces = tuple([dice.roll() for _ in range(shards)])
    return MundaneUse(faces, sack.add(BLACK, faces.count(ISLANDIZING_FACE)))


def gain_ice(sack: Sack, shards: int = 1) -> Sack:
    """Come by shards in the story: an Ice die for each."""
    check_sack(sack)
    return sack.add(ICE, whole(shards, "The number of shards", 1))


def discard_ice(sack: Sack, shards: int = 1) -> Sack:
    """Be rid of shards in the story. Check `Sack.is_stone` afterwards."""
    _check_held(sack, shards)
    return sack.remove(ICE, shards)


def give_ice(giver: Sack, receiver: Sack, shards: int = 1) -> tuple[Sack, Sack]:
    """Hand shards over, and return both sacks, the giver's first."""
    return discard_ice(giver, shards), gain_ice(receiver, shards)


def award_scene_die(sack: Sack, characteristic: str) -> Sack:
    """The die for being active in a scene: of any characteristic in the legend, even one at zero."""
    check_sack(sack)
    if sack.find(characteristic) is None:
        raise RuleError(
            f"{characteristic} is not in the legend. Only a bonus die starts a new characteristic."
        )
    return award_bonus_die(sack, characteristic)


def award_evocative_die(sack: Sack, characteristic: str) -> Sack:
    """The die for play that brings one of the legend's characteristics to life."""
    return award_scene_die(sack, characteristic)


def award_bonus_die(sack: Sack, characteristic: str) -> Sack:
    """The die for delighting the table: the only award that can start a new characteristic."""
    check_sack(sack)
    if reserved_kind(characteristic):
        raise RuleError("An award is a characteristic die, never Ice or black.")
    return sack.add(characteristic)


def end_session(sack: Sack) -> Sack:
    """Remove one black die, if there is one. Nothing is refilled."""
    check_sack(sack)
    return sack.remove(BLACK, min(1, sack.black))


def _check_held(sack: Sack, shards: int) -> None:
    check_sack(sack)
    if whole(shards, "The number of shards", 1) > sack.ice:
        wanted = "1 shard" if shards == 1 else f"{shown(shards)} shards"
        raise RuleError(f"That takes {wanted}, and the sack has {sack.ice or 'none'}.")
