"""Taking damage, by playtest 1.5: armor, resistance, vigor, HP and wounds."""

from dataclasses import dataclass, replace

from pyice.checks import whole
from pyice.errors import RuleError

FATAL_WOUNDS = 4
MOST_HP = 999
MOST_ARMOR = 20


@dataclass(frozen=True)
class Health:
    """What stands between a character and defeat. `full_hp` is the maximum before any wound."""

    full_hp: int = 40
    hp: int = 40
    vigor: int = 0
    wounds: int = 0
    armor: int = 0

    def __post_init__(self) -> None:
        whole(self.full_hp, "Maximum HP", 1, MOST_HP)
        whole(self.wounds, "Wounds", 0, FATAL_WOUNDS)
        whole(self.hp, "HP", 0, self.max_hp)
        whole(self.vigor, "Vigor", 0, self.max_vigor)
        whole(self.armor, "Armor", 0, MOST_ARMOR)

    @property
    def max_hp(self) -> int:
        """The most HP that the character can have now: each wound takes a quarter away."""
        return _quarters(self.full_hp, FATAL_WOUNDS - self.wounds)

    @property
    def max_vigor(self) -> int:
        """A quarter of the unwounded maximum."""
        return _quarters(self.full_hp, 1)

    @property
    def condition(self) -> str:
        """standing, bloodied (half HP or less), defeated (0 HP) or dead (four wounds)."""
        if not self.hp:
            return "dead" if self.wounds == FATAL_WOUNDS else "defeated"
        return "bloodied" if 2 * self.hp <= self.full_hp else "standing"

    def check_alive(self) -> None:
        """Internal: refuse a dead character whatever she was about to do."""
        if self.condition == "dead":
            raise RuleError("This character is dead: the fourth wound is fatal.")

    def take(self, damage: int, halved: bool = False) -> "Blow":
        """Take damage. `halved` is for resistance or cover: with both, it is still halved only once."""
        whole(damage, "Damage", 0, MOST_HP)
        if not self.hp:
            raise RuleError(f"This character is already {self.condition}.")
        past_armor = max(0, damage - self.armor)
        dealt = (past_armor + 1) // 2 if halved else past_armor
        soaked = min(dealt, self.vigor)
        hp = max(0, self.hp - (dealt - soaked))
        after = replace(self, hp=hp, vigor=self.vigor - soaked, wounds=self.wounds + int(not hp))
        return Blow(self, damage, bool(halved), past_armor, dealt, after)

    def heal(self, hp: int | None = None) -> "Health":
        """Regain HP, all of it unless told, up to the maximum that wounds allow."""
        regained = self.max_hp if hp is None else whole(hp, "The HP to regain")
        return replace(self, hp=min(self.max_hp, self.hp + regained))

    def gain_vigor(self, vigor: int) -> "Health":
        """Gain vigor, up to its cap."""
        self.check_alive()
        return replace(self, vigor=min(self.max_vigor, self.vigor + whole(vigor, "The vigor to gain")))

    def with_wounds(self, wounds: int) -> "Health":
        """Set the wounds by hand. HP above the new maximum is lost."""
        left = FATAL_WOUNDS - whole(wounds, "Wounds", 0, FATAL_WOUNDS)
        return replace(self, wounds=wounds, hp=min(self.hp, _quarters(self.full_hp, left)))

    def with_full_hp(self, full_hp: int) -> "Health":
        """Set the unwounded maximum. A character who was at her maximum stays at it."""
        most = _quarters(whole(full_hp, "Maximum HP", 1, MOST_HP), FATAL_WOUNDS - self.wounds)
        hp = most if self.hp == self.max_hp else min(self.hp, most)
        return replace(self, full_hp=full_hp, hp=hp, vigor=min(self.vigor, _quarters(full_hp, 1)))


@dataclass(frozen=True)
class Blow:
    """Damage on its way through: as rolled, past armor, as `dealt` after any halving, and what it left."""

    before: Health
    damage: int
    halved: bool
    past_armor: int
    dealt: int
    after: Health

    @property
    def steps(self) -> tuple[str, ...]:
        """A sentence for each thing that the damage met, in order."""
        before, after = self.before, self.after
        found = []
        if before.armor:
            found.append(f"Armor {before.armor} cuts {self.damage} to {self.past_armor}.")
        if self.halved and self.past_armor:
            found.append(f"Halved, rounding up, {self.past_armor} is {self.dealt}.")
        if before.vigor > after.vigor:
            found.append(f"Vigor takes {before.vigor - after.vigor}.")
        found.append(
            f"HP falls from {before.hp} to {after.hp}." if after.hp < before.hp else "No HP is lost."
        )
        if after.condition == "dead":
            found.append("The fourth wound is fatal.")
        elif after.condition == "defeated":
            found.append(f"Defeated, with a wound: maximum HP is now {after.max_hp}.")
        elif after.condition != before.condition:
            found.append("Now bloodied.")
        return tuple(found)


def _quarters(full_hp: int, count: int) -> int:
    return (full_hp * count + 3) // 4
