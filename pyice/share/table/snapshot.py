"""A game at one moment, as the browser's storage holds it. It spares opening a game a replay of its log."""

from dataclasses import replace
from typing import Any

from pyice import limits
from pyice.codec.data import Data
from pyice.ice.cast import Character, Mook
from pyice.ice.conflict import Conflict
from pyice.ice.table.cast_moves import read_habit, read_role
from pyice.ice.table.chance import Held, Slot, Throw
from pyice.ice.table.game import CAST_LIMIT, Game, LineUp, Member
from pyice.share.ice.conflict_links import conflict_data, read_conflict
from pyice.share.ice.links import options_data, read_options, read_sack, sack_data
from pyice.text import clean_name

_THROWS: tuple[Throw, ...] = ("draw", "roll", "use")


def game_data(game: Game) -> list[Any]:
    line_up, conflict = game.line_up, game.conflict
    return [
        game.name,
        options_data(game.options),
        [_member_data(member) for member in game.cast],
        [game.session, game.scene, game.scenes, game.conflicts, game.rerolls],
        game.active,
        line_up and [line_up.names, line_up.initiator, line_up.size],
        conflict and conflict_data(conflict),
        game.settled,
        game.said,
    ]


def read_game(data: Data) -> Game:
    name, options, cast, counts, active, line_up, conflict, settled, said = data.row(9)
    with data:
        session, scene, scenes, conflicts, rerolls = [count.whole() for count in counts.row(5)]
        members = tuple([_read_member(member) for member in cast.items(CAST_LIMIT)])
        chosen = read_options(options)
        game = Game(clean_name(name.text()), chosen, members, session, scene, scenes, active.texts())
        game = replace(game, conflicts=conflicts)
        if not line_up.is_none:
            names, initiator, size = line_up.row(3)
            first = None if initiator.is_none else initiator.text()
            agreed = None if size.is_none else size.whole(1, limits.DRAW)
            game = replace(game, line_up=LineUp(names.texts(), first, agreed))
        if not conflict.is_none:
            under_way = _read_conflict(conflict, game)
            words = tuple([one.text() for one in said.row(len(under_way.spoken))])
            game = replace(game, conflict=under_way, settled=settled.texts(), said=words, rerolls=rerolls)
    return game


def held_data(held: Held) -> list[Any]:
    return [[*slot, held[slot]] for slot in sorted(held)]


def read_held(data: Data) -> Held:
    held: dict[Slot, tuple[Any, ...]] = {}
    for one in data.items():
        key, throw, number, rerolls, kind, dice = one.row(6)
        slot = (key.text(), throw.one_of(_THROWS), number.whole(), rerolls.whole(), kind.text())
        held[slot] = dice.texts(limits.NAME_LENGTH) if slot[1] == "draw" else dice.wholes(1, 6)
    return held


def _member_data(member: Member) -> list[Any]:
    who = member.who
    mook = isinstance(who, Mook)
    return [
        member.key,
        who.name,
        member.role,
        who.characteristics if isinstance(who, Mook) else sack_data(who.sack),
        "" if mook else member.character.history,
        member.habit,
        member.draws,
        member.uses,
        member.stone,
        member.last_words,
        member.trail,
    ]


def _read_member(data: Data) -> Member:
    key, name, role, dice, history, habit, draws, uses, stone, last_words, trail = data.row(11)
    if role.value == "mook":
        return Member(key.text(), Mook(name.text(), dice.texts()), "mook", draws=draws.whole())
    return Member(
        key.text(),
        Character(name.text(), read_sack(dice), history.text()),
        read_role(role.text()),
        read_habit(None if habit.is_none else habit.text()),
        draws.whole(),
        uses.whole(),
        stone.flag(),
        None if last_words.is_none else last_words.text(),
        _read_trail(trail),
    )


def _read_trail(data: Data) -> tuple[tuple[int, int, int, int], ...]:
    # Checked by hand: these are most of a snapshot's values, and a `Data` for each would slow its opening.
    trail = []
    for one in data.items():
        values = one.value
        if not isinstance(values, list) or [type(value) for value in values] != [int, int, int, int]:
            raise one.fault("A reading of a sack is four whole numbers.")
        trail.append((values[0], values[1], values[2], values[3]))
    return tuple(trail)


def _read_conflict(data: Data, game: Game) -> Conflict:
    conflict = read_conflict(data).conflict
    for seat in conflict.conflictees:
        if (game.member(seat.name).role == "mook") != (seat.sack is None):
            raise data.fault(f"{seat.name} is not the same in the conflict as in the cast.")
    return conflict
