"""A game at one moment, as the browser's storage holds it. It spares opening a game a replay of its log."""

from dataclasses import replace
from typing import Any

from pyice import limits
from pyice.ice.cast import Character, Mook
from pyice.ice.conflict import Conflict
from pyice.ice.table.actions import read_sack, sack_field
from pyice.ice.table.cast_moves import option_names, read_habit, read_options, read_role
from pyice.ice.table.chance import Held, Slot, Throw
from pyice.ice.table.conflict_moves import rolled
from pyice.ice.table.game import CAST_LIMIT, Game, LineUp, Member
from pyice.share.shape import Data
from pyice.text import clean_name

_THROWS: tuple[Throw, ...] = ("draw", "roll", "use")


def game_data(game: Game) -> list[Any]:
    line_up, conflict = game.line_up, game.conflict
    return [
        game.name,
        option_names(game.options),
        [_member_data(member) for member in game.cast],
        [game.session, game.scene, game.scenes, game.rerolls],
        game.active,
        line_up and [line_up.names, line_up.initiator, line_up.size],
        conflict and _conflict_data(conflict),
        game.said,
    ]


def read_game(data: Data) -> Game:
    name, options, cast, counts, active, line_up, conflict, said = data.row(8)
    with data:
        session, scene, scenes, rerolls = [count.whole() for count in counts.row(4)]
        members = tuple([_read_member(member) for member in cast.items(CAST_LIMIT)])
        chosen = read_options(list(options.texts()))
        game = Game(clean_name(name.text()), chosen, members, session, scene, scenes, active.texts())
        if not line_up.is_none:
            names, initiator, size = line_up.row(3)
            first = None if initiator.is_none else initiator.text()
            agreed = None if size.is_none else size.whole(1, limits.DRAW)
            game = replace(game, line_up=LineUp(names.texts(), first, agreed))
        if not conflict.is_none:
            under_way = _read_conflict(conflict, game)
            words = tuple([one.text() for one in said.row(len(under_way.spoken))])
            game = replace(game, conflict=under_way, said=words, rerolls=rerolls)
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
        who.characteristics if isinstance(who, Mook) else sack_field(who.sack),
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
        Character(name.text(), read_sack(_pairs(dice)), history.text()),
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


def _pairs(data: Data) -> list[list[Any]]:
    return [[kind.text(), count.whole()] for kind, count in [pair.row(2) for pair in data.items()]]


def _conflict_data(conflict: Conflict) -> list[Any]:
    seats = [
        [
            seat.name,
            seat.sack and [count for _, count in seat.sack.counts],
            seat.drawn,
            seat.put_back,
            seat.faces,
            [[group.characteristic, face] for group in hand.groups for face in group.ice],
        ]
        for seat, hand in zip(conflict.conflictees, conflict.hands)
    ]
    return [conflict.size, conflict.initiator, conflict.step != "put-back", seats, conflict.spoken]


def _read_conflict(data: Data, game: Game) -> Conflict:
    """Played again through the engine, which refuses whatever could not have happened."""
    size, initiator, is_rolled, seats, spoken = data.row(5)
    rows = [seat.row(6) for seat in seats.items(limits.CONFLICTEES)]
    cast = [_as_drawn_from(game.member(row[0].text()), row[1]) for row in rows]
    conflict = Conflict.start(cast, size.whole(), initiator.whole(), game.options)
    conflict = conflict.with_draws([row[2].texts() for row in rows])
    for seat, row in enumerate(rows):
        if row[3].value:
            conflict = conflict.put_back(seat, row[3].wholes())
    if is_rolled.flag():
        conflict = rolled(conflict, [list(row[4].wholes()) for row in rows])
    placed = [_pairs(row[5]) for row in rows]
    while conflict.placing is not None and placed[conflict.placing]:
        word, face = placed[conflict.placing].pop(0)
        loose = conflict.hands[conflict.placing].loose_ice
        if face not in loose:
            raise data.fault(f"No Ice die shows {face}.")
        conflict = conflict.place_ice(conflict.placing, word, loose.index(face))
    for word in spoken.texts():
        conflict = conflict.speak(word)
    return conflict


def _as_drawn_from(member: Member, counts: Data) -> Character | Mook:
    """Awards may have added to a sack since the draw, but only ever at the end of its legend."""
    if member.role == "mook":
        return member.who
    held = counts.wholes()
    if len(held) < 2:
        raise counts.fault("A sack has a count for Ice and one for black.")
    legend = tuple(zip(member.sack.words, held[:-2]))
    return member.holding(replace(member.sack, characteristics=legend, ice=held[-2], black=held[-1])).who
