"""Actions that change who is at the table, and on what terms."""

from dataclasses import replace

from pyice.checks import whole
from pyice.errors import LimitError, RuleError
from pyice.ice.cast import Character, Mook
from pyice.ice.habits import HABITS, Habit
from pyice.ice.options import OPTION_LABELS, TableOptions
from pyice.ice.table.actions import Action, prose, read_sack
from pyice.ice.table.game import CAST_LIMIT, Game, LineUp, Member, Role
from pyice.text import clean_name, fold


def name(game: Game, action: Action) -> Game:
    return replace(game, name=clean_name(action["name"], "game’s name"))


def options(game: Game, action: Action) -> Game:
    if game.conflict:
        raise RuleError("The table options cannot change during a conflict. Finish it first.")
    game = replace(game, options=read_options(action["options"]))
    for member in game.characters:
        game = game.with_member(member)
    return game


def join(game: Game, action: Action) -> Game:
    who = Character(action["name"], read_sack(action["sack"]), prose(action.get("history", "")))
    return _seated(game, who, read_role(action["role"]))


def mook(game: Game, action: Action) -> Game:
    game = _seated(game, Mook(action["name"], tuple(action["characteristics"])), "mook")
    if game.line_up:
        # A mook who is made while a conflict is being set up is made for that conflict.
        return replace(game, line_up=replace(game.line_up, names=(*game.line_up.names, game.cast[-1].name)))
    return game


def edit(game: Game, action: Action) -> Game:
    member = game.at_rest(game.member(action["who"]))
    old = member.who
    called = action.get("name", old.name)
    if isinstance(old, Mook):
        if "sack" in action or "role" in action or "history" in action:
            raise RuleError(f"{old.name} is a mook, with only a name and characteristics to edit.")
        member = replace(member, who=Mook(called, tuple(action.get("characteristics", old.characteristics))))
    else:
        if "characteristics" in action:
            raise RuleError(f"{old.name}’s characteristics are edited in the sack.")
        sack = read_sack(action["sack"]) if "sack" in action else old.sack
        who = Character(called, sack, prose(action.get("history", old.history)))
        member = replace(member, who=who, role=read_role(action.get("role", member.role)))
        # A free edit is how the table overrules the rules, so it alone can bring someone back.
        if sack != old.sack and not sack.is_stone(game.options):
            member = replace(member, stone=False, last_words=None)
    _check_free(game, member.name, member.key)
    return _relined(game.with_member(member), old.name, member.name)


def seat(game: Game, action: Action) -> Game:
    member = game.member(action["who"])
    others = [one for one in game.cast if one.key != member.key]
    others.insert(whole(action["seat"], "The seat", 0, len(others)), member)
    return replace(game, cast=tuple(others))


def leave(game: Game, action: Action) -> Game:
    member = game.at_rest(game.member(action["who"]))
    cast = tuple([one for one in game.cast if one.key != member.key])
    active = tuple([key for key in game.active if key != member.key])
    return _relined(replace(game, cast=cast, active=active), member.name, None)


def orders(game: Game, action: Action) -> Game:
    habit = read_habit(action.get("habit"))
    for who in action["cast"]:
        member = game.living(who)
        if member.role == "mook":
            raise RuleError(f"{member.name} is a mook, with no dice to save, so needs no standing orders.")
        game = game.with_member(replace(member, habit=habit))
    return game


def read_options(names: list[str]) -> TableOptions:
    """The table options with just these switched on."""
    known = [option for option, _ in OPTION_LABELS]
    for option in names:
        if option not in known:
            raise RuleError(f"There is no table option called “{option}”.")
    return TableOptions(**dict.fromkeys(names, True))


def option_names(chosen: TableOptions) -> list[str]:
    """The reverse of `read_options`."""
    return [option for option, _ in OPTION_LABELS if getattr(chosen, option)]


def read_role(role: str) -> Role:
    """The role of a character who has a sack."""
    if role not in ("player", "referee"):
        raise RuleError(f"A character belongs to a “player” or to the “referee”, not to “{role}”.")
    return "player" if role == "player" else "referee"


def read_habit(habit: str | None) -> Habit | None:
    """The habit of this name, or None for no standing orders."""
    for known, _ in HABITS:
        if known == habit:
            return known
    if habit is not None:
        raise RuleError(f"There are no standing orders called “{habit}”.")
    return None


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
