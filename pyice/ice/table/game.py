"""A game at the Table as it stands at one moment: the cast, the scene and any conflict under way."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from pyice.errors import RuleError
from pyice.ice.cast import Character, Mook
from pyice.ice.conflict import Conflict
from pyice.ice.habits import Habit
from pyice.ice.options import DEFAULT_OPTIONS, TableOptions
from pyice.ice.sack import Sack
from pyice.text import fold, free_name

Role: TypeAlias = Literal["player", "referee", "mook"]
# Scenes played so far, then the characteristic, Ice and black dice in the sack.
Reading: TypeAlias = tuple[int, int, int, int]

CAST_LIMIT = 60


@dataclass(frozen=True)
class Member:
    """One of the cast.

    Attributes:
        key: What she is known by through any change of name.
        who: The character with her sack as it is now, or the mook.
        role: Whose she is: a player's, one of the referee's recurring characters, or a mook.
        habit: Her standing orders, if she has left any.
        draws: How many conflicts she has drawn for.
        uses: How many mundane uses of Ice she has made.
        stone: Whether she has turned to stone.
        last_words: How that came about. None until her player has had the chance to say.
        trail: Her sack when she joined and at the ends of scenes, thinned as the game grows.
    """

    key: str
    who: Character | Mook
    role: Role
    habit: Habit | None = None
    draws: int = 0
    uses: int = 0
    stone: bool = False
    last_words: str | None = None
    trail: tuple[Reading, ...] = ()

    @property
    def name(self) -> str:
        """The character's or the mook's name."""
        return self.who.name

    @property
    def character(self) -> Character:
        """The character. Refuses for a mook."""
        if not isinstance(self.who, Character):
            raise RuleError(f"{self.name} is a mook, and has no sack.")
        return self.who

    @property
    def sack(self) -> Sack:
        """The sack. Refuses for a mook."""
        return self.character.sack

    def holding(self, sack: Sack) -> Member:
        """This member with another sack."""
        return replace(self, who=replace(self.character, sack=sack))

    def reading(self, scenes: int) -> Reading:
        """The sack as a point on its chart."""
        sack = self.sack
        return (scenes, sack.characteristic_dice, sack.ice, sack.black)


@dataclass(frozen=True)
class LineUp:
    """A conflict that has yet to be drawn for. Without a `size` it has the usual one."""

    names: tuple[str, ...]
    initiator: str | None = None
    size: int | None = None


@dataclass(frozen=True)
class Game:
    """Everything about a game but its log. Its size does not grow with the length of play.

    Attributes:
        name: What the group calls this game.
        options: The table's options.
        cast: Everyone, in clockwise order.
        session: The number of this game session.
        scene: The number of this scene within it.
        scenes: How many scenes have ended in the whole game.
        active: The keys of those who have taken part in this scene.
        line_up: The conflict being set up, if any.
        conflict: The conflict under way, if any. Its dice leave the sacks when it is finished.
        conflicts: How many conflicts have been drawn for in the whole game.
        settled: Who in the conflict has said which dice she puts back, if only by standing orders.
        said: The words typed for each of the conflict's statements so far.
        rerolls: How often it has been rolled again on purpose.
        reroll_undone: Whether the log says that a further roll was seen and undone.
    """

    name: str = "New game"
    options: TableOptions = DEFAULT_OPTIONS
    cast: tuple[Member, ...] = ()
    session: int = 1
    scene: int = 1
    scenes: int = 0
    active: tuple[str, ...] = ()
    line_up: LineUp | None = None
    conflict: Conflict | None = None
    conflicts: int = 0
    settled: tuple[str, ...] = ()
    said: tuple[str, ...] = ()
    rerolls: int = 0
    reroll_undone: bool = False

    def find(self, name: str) -> Member | None:
        """The member with this name, whatever its letter case, or None."""
        for member in self.cast:
            if member.who.name == name:
                return member
        key = fold(name)
        for member in self.cast:
            if fold(member.name) == key:
                return member
        return None

    def member(self, name: str) -> Member:
        """The member with this name."""
        member = self.find(name)
        if member is None:
            raise RuleError(f"Nobody in this game is called {name}.")
        return member

    def living(self, name: str) -> Member:
        """The member with this name, unless she has turned to stone."""
        member = self.member(name)
        if member.stone:
            raise RuleError(f"{member.name} has turned to stone.")
        return member

    def at_rest(self, member: Member) -> Member:
        """The member, unless her dice are on the table."""
        if self.conflict and any(seat.name == member.name for seat in self.conflict.conflictees):
            raise RuleError(f"{member.name} is in the conflict. Finish it first.")
        return member

    @property
    def characters(self) -> tuple[Member, ...]:
        """Those who have a sack and have not turned to stone."""
        return tuple([member for member in self.cast if member.role != "mook" and not member.stone])

    @property
    def awaiting_last_words(self) -> tuple[Member, ...]:
        """Those who have turned to stone, and whose players have yet to say how."""
        return tuple([member for member in self.cast if member.stone and member.last_words is None])

    def under_way(self) -> Conflict:
        """The conflict whose dice have been drawn."""
        if self.conflict is None:
            raise RuleError("No conflict is under way.")
        return self.conflict

    def seat_of(self, name: str) -> int:
        """Where someone sits in the conflict under way."""
        names = [seat.name for seat in self.under_way().conflictees]
        member = self.member(name)
        if member.name not in names:
            raise RuleError(f"{member.name} is not in this conflict.")
        return names.index(member.name)

    def with_member(self, member: Member) -> Game:
        """This game with one member changed. A sack that calls for it turns her to stone."""
        if member.role != "mook" and not member.stone and member.sack.is_stone(self.options):
            member = replace(member, stone=True)
        return replace(self, cast=tuple([member if one.key == member.key else one for one in self.cast]))

    def with_active(self, members: list[Member]) -> Game:
        """This game with more of the cast counted as active in the scene."""
        fresh = [member.key for member in members if member.key not in self.active]
        return replace(self, active=(*self.active, *fresh)) if fresh else self

    def free_name(self, name: str) -> str:
        """The name itself or, if it is taken, the first of "Guard 2", "Guard 3"... that is not."""
        return free_name(name, [member.name for member in self.cast])


def turned_to_stone(before: Game, after: Game) -> tuple[Member, ...]:
    """Those who are stone in `after` and were not in `before`."""
    already = [member.key for member in before.cast if member.stone]
    return tuple([member for member in after.cast if member.stone and member.key not in already])
