"""Moves that change who is at the table, and on what terms."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pyice.checks import whole
from pyice.errors import LimitError, RuleError
from pyice.ice.cast import Character, Mook
from pyice.ice.habits import HABITS, Habit
from pyice.ice.options import OPTION_LABELS, TableOptions
from pyice.ice.sack import Sack
from pyice.ice.table.chronicle import Line, changes, sack_text
from pyice.ice.table.fields import prose
from pyice.ice.table.game import CAST_LIMIT, Game, LineUp, Member, Role
from pyice.play.move import Move
from pyice.text import clean_name, fold, listed, tidy


@dataclass(frozen=True)
class NameGame(Move):
    verb, called = "name", "naming the game"
    name: str

    def apply(self, game: Game) -> Game:
        return replace(game, name=clean_name(self.name, "game’s name"))

    def tell(self, before: Game, after: Game) -> list[Line]:
        return [Line(f"The game is named {after.name}.")]


@dataclass(frozen=True)
class SetOptions(Move):
    verb, called = "options", "the table options"
    options: tuple[str, ...]

    def apply(self, game: Game) -> Game:
        if game.conflict:
            raise RuleError("The table options cannot change during a conflict. Finish it first.")
        for option in self.options:
            if option not in dict(OPTION_LABELS):
                raise RuleError(f"There is no table option called “{option}”.")
        game = replace(game, options=TableOptions(**dict.fromkeys(self.options, True)))
        for member in game.characters:
            game = game.with_member(member)
        return game

    def tell(self, before: Game, after: Game) -> list[Line]:
        labels = [label for option, label in OPTION_LABELS if option in self.options]
        return [Line(f"Table options: {'; '.join(labels) or 'none'}.")]


@dataclass(frozen=True)
class Join(Move):
    verb, called = "join", "adding a character"
    name: str
    role: str
    sack: Sack
    history: str = ""

    def apply(self, game: Game) -> Game:
        return _seated(game, Character(self.name, self.sack, prose(self.history)), _role(self.role))

    def tell(self, before: Game, after: Game) -> list[Line]:
        whose = "" if self.role == "player" else " as one of the referee’s characters"
        return [Line(f"{after.cast[-1].name} joins{whose}, with {sack_text(self.sack)}.")]


@dataclass(frozen=True)
class AddMook(Move):
    verb, called = "mook", "adding a mook"
    name: str
    characteristics: tuple[str, ...]

    def apply(self, game: Game) -> Game:
        game = _seated(game, Mook(self.name, self.characteristics), "mook")
        # A mook who is made while a conflict is being set up is made for that conflict.
        line_up = game.line_up and replace(game.line_up, names=(*game.line_up.names, game.cast[-1].name))
        return replace(game, line_up=line_up)

    def tell(self, before: Game, after: Game) -> list[Line]:
        return [Line(f"A mook appears: {after.cast[-1].name} ({tidy(', '.join(self.characteristics))}).")]


@dataclass(frozen=True)
class Edit(Move):
    verb, called = "edit", "the edit"
    who: str
    name: str | None = None
    role: str | None = None
    sack: Sack | None = None
    history: str | None = None
    characteristics: tuple[str, ...] | None = None

    def apply(self, game: Game) -> Game:
        member = game.at_rest(game.member(self.who))
        old = member.who
        called = old.name if self.name is None else self.name
        if isinstance(old, Mook):
            if (self.role, self.sack, self.history) != (None, None, None):
                raise RuleError(f"{old.name} is a mook, with only a name and characteristics to edit.")
            words = old.characteristics if self.characteristics is None else self.characteristics
            member = replace(member, who=Mook(called, words))
        else:
            if self.characteristics is not None:
                raise RuleError(f"{old.name}’s characteristics are edited in the sack.")
            history = old.history if self.history is None else prose(self.history)
            sack = self.sack or old.sack
            role = member.role if self.role is None else _role(self.role)
            member = replace(member, who=Character(called, sack, history), role=role)
            # A free edit is how the table overrules the rules, so it alone can bring someone back.
            if sack != old.sack and not sack.is_stone(game.options):
                member = replace(member, stone=False, last_words=None)
        _check_free(game, member.name, member.key)
        return _relined(game.with_member(member), old.name, member.name)

    def tell(self, before: Game, after: Game) -> list[Line]:
        old = before.member(self.who)
        new = next(member for member in after.cast if member.key == old.key)
        lines = [Line(f"{old.name} is now called {new.name}.")] if old.name != new.name else []
        if old.role != new.role:
            owner = "a player" if new.role == "player" else "the referee"
            lines.append(Line(f"{new.name} passes to {owner}."))
        if old.role == "mook":
            return lines or [Line(f"{new.name}’s characteristics are changed.")]
        if old.character.history != new.character.history:
            lines.append(Line(f"{new.name}’s history is rewritten.", new.character.history))
        if old.sack != new.sack:
            moved = changes(old.sack, new.sack) or sack_text(new.sack)
            lines.append(Line(f"{new.name}’s sack is edited: {moved}.", "", ("free edit",)))
        if old.stone and not new.stone:
            lines.append(Line(f"{new.name} is stone no longer.", "", ("free edit",)))
        return lines


@dataclass(frozen=True)
class ChangeSeat(Move):
    verb, called = "seat", "the change of seat"
    who: str
    seat: int

    def apply(self, game: Game) -> Game:
        member = game.member(self.who)
        others = [one for one in game.cast if one.key != member.key]
        others.insert(whole(self.seat, "The seat", 0, len(others)), member)
        return replace(game, cast=tuple(others))

    def tell(self, before: Game, after: Game) -> list[Line]:
        return [Line(f"The seats are now {listed([member.name for member in after.cast])}.")]


@dataclass(frozen=True)
class Leave(Move):
    verb, called = "leave", "the removal"
    who: str

    def apply(self, game: Game) -> Game:
        member = game.at_rest(game.member(self.who))
        cast = tuple([one for one in game.cast if one.key != member.key])
        active = tuple([key for key in game.active if key != member.key])
        return _relined(replace(game, cast=cast, active=active), member.name, None)

    def tell(self, before: Game, after: Game) -> list[Line]:
        return [Line(f"{before.member(self.who).name} leaves the game.")]


@dataclass(frozen=True)
class Orders(Move):
    verb, called = "orders", "the standing orders"
    cast: tuple[str, ...]
    habit: str | None = None

    def apply(self, game: Game) -> Game:
        habits: list[Habit] = [known for known, _ in HABITS if known == self.habit]
        if self.habit is not None and not habits:
            raise RuleError(f"There are no standing orders called “{self.habit}”.")
        for who in self.cast:
            member = game.living(who)
            if member.role == "mook":
                raise RuleError(
                    f"{member.name} is a mook, with no dice to save, so needs no standing orders."
                )
            game = game.with_member(replace(member, habit=habits[0] if habits else None))
        return game

    def tell(self, before: Game, after: Game) -> list[Line]:
        orders = "".join([label.lower() for known, label in HABITS if known == self.habit]) or "none"
        return [Line(f"Standing orders for {listed(self.cast) or 'nobody'}: {orders}.")]


def joining(who: Character | Mook, role: Role = "player") -> Move:
    """The move that adds a character or a mook to a game."""
    if isinstance(who, Mook):
        return AddMook(who.name, who.characteristics)
    return Join(who.name, role, who.sack, who.history)


def option_names(chosen: TableOptions) -> tuple[str, ...]:
    return tuple([option for option, _ in OPTION_LABELS if getattr(chosen, option)])


def _role(role: str) -> Role:
    if role not in ("player", "referee"):
        raise RuleError(f"A character belongs to a “player” or to the “referee”, not to “{role}”.")
    return "player" if role == "player" else "referee"


def _seated(game: Game, who: Character | Mook, role: Role) -> Game:
    if len(game.cast) >= CAST_LIMIT:
        raise LimitError(f"A game can have a cast of {CAST_LIMIT} at most. Remove someone first.")
    _check_free(game, who.name, None)
    key = fold(who.name)
    while any(member.key == key for member in game.cast):
        key += "+"
    member = Member(key, who, role)
    if role != "mook":
        if member.sack.is_stone(game.options):
            raise RuleError(f"With that sack, {who.name} would be stone already.")
        member = replace(member, trail=(member.reading(game.scenes),))
    return replace(game, cast=(*game.cast, member))


def _check_free(game: Game, called: str, key: str | None) -> None:
    namesake = game.find(called)
    if namesake and namesake.key != key:
        raise RuleError(f"Someone in this game is called {namesake.name} already. Choose another name.")


def _relined(game: Game, old: str, new: str | None) -> Game:
    """Carry a change of name, or a departure, into the conflict being set up."""
    line_up = game.line_up
    if line_up is None:
        return game
    names = [new if one == old else one for one in line_up.names]
    initiator = new if line_up.initiator == old else line_up.initiator
    return replace(game, line_up=LineUp(tuple([one for one in names if one]), initiator, line_up.size))
