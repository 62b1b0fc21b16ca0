"""Actions that take a conflict from its line-up to its end."""

from dataclasses import replace

from pyice.dice import ScriptedDice
from pyice.errors import RuleError
from pyice.ice.cast import Character
from pyice.ice.conflict import Conflict
from pyice.ice.sack import Sack, check_size
from pyice.ice.table.actions import Action, prose
from pyice.ice.table.game import Game, LineUp, Member
from pyice.text import counted


def line_up(game: Game, action: Action) -> Game:
    if game.conflict:
        raise RuleError("A conflict is under way. Finish it first.")
    chosen = [game.living(name).name for name in action["cast"]]
    initiator = game.living(action["initiator"]).name if "initiator" in action else None
    if initiator and initiator not in chosen:
        raise RuleError(f"{initiator} cannot begin a conflict without being in it.")
    names = tuple([member.name for member in game.cast if member.name in chosen])
    size = check_size(action["size"]) if "size" in action else None
    return replace(game, line_up=LineUp(names, initiator, size))


def lined_up(game: Game) -> list[Member]:
    """Those chosen for the conflict being set up, in the order of their seats."""
    if game.line_up is None:
        raise RuleError("Choose who is in the conflict before drawing.")
    return [member for member in game.cast if member.name in game.line_up.names and not member.stone]


def undrawn(game: Game) -> Conflict:
    """The conflict being set up, ready for its draw."""
    members = lined_up(game)
    chosen = game.line_up or LineUp(())
    names = [member.name for member in members]
    initiator = names.index(chosen.initiator) if chosen.initiator in names else 0
    # Without their histories, as in a link, a conflict is the same wherever it is opened.
    cast = [one.who if one.role == "mook" else Character(one.name, one.sack) for one in members]
    return Conflict.start(cast, chosen.size, initiator, game.options)


def draw(game: Game, action: Action) -> Game:
    conflict = undrawn(game).with_draws(action["draws"])
    for seat, indexes in enumerate(action.get("put_back", [])):
        if indexes:
            conflict = conflict.put_back(seat, indexes)
    members = lined_up(game)
    keys = [member.key for member in members]
    cast = tuple([replace(one, draws=one.draws + 1) if one.key in keys else one for one in game.cast])
    settled = tuple([member.name for member in members if member.habit])
    game = replace(game.with_active(members), cast=cast, conflicts=game.conflicts + 1)
    return replace(game, line_up=None, conflict=conflict, settled=settled)


def pick(game: Game, action: Action) -> Game:
    seat = game.seat_of(action["who"])
    conflict = game.under_way().pick(seat, action["characteristics"])
    member = replace(game.member(action["who"]), who=conflict.conflictees[seat].who)
    return replace(game.with_member(member), conflict=conflict)


def put_back(game: Game, action: Action) -> Game:
    conflict = game.under_way().put_back(game.seat_of(action["who"]), action["indexes"])
    name = game.member(action["who"]).name
    return replace(game, conflict=conflict, settled=(*[one for one in game.settled if one != name], name))


def roll(game: Game, action: Action) -> Game:
    game = replace(game, conflict=rolled(game.under_way(), action["faces"]))
    sacks_after(game)  # a sack that would overflow refuses now, not at the end
    return _with_ice(game, action)


def reroll(game: Game, action: Action) -> Game:
    return roll(replace(game, conflict=unrolled(game.under_way()), rerolls=game.rerolls + 1), action)


def place_ice(game: Game, action: Action) -> Game:
    seat = game.seat_of(action["who"])
    placed = game.under_way().place_ice(seat, action["characteristic"], action["die"])
    return _with_ice(replace(game, conflict=placed), action)


def lift_ice(game: Game, action: Action) -> Game:
    conflict = game.under_way()
    lifted = rolled(unrolled(conflict), [list(seat.faces) for seat in conflict.conflictees])
    if not ice_can_move(conflict):
        raise RuleError("No Ice has been placed that could go anywhere else.")
    return replace(game, conflict=lifted)


def speak(game: Game, action: Action) -> Game:
    conflict = game.under_way().speak(action["characteristic"])
    return replace(game, conflict=conflict, said=(*game.said, prose(action.get("text", ""))))


def finish(game: Game, action: Action) -> Game:
    # A table that reads the queue aloud need not tap through it, so statements may be left.
    if game.under_way().step not in ("speak", "done"):
        raise RuleError("A conflict cannot end before its dice are rolled and its Ice is placed.")
    prose(action.get("text", ""))
    for member, sack in sacks_after(game):
        game = game.with_member(member.holding(sack))
    return _cleared(game)


def call_off(game: Game, action: Action) -> Game:
    if game.line_up is None:
        game.under_way()
    return _cleared(game)


def as_it_stands(game: Game) -> Conflict:
    """The conflict under way, with any dice awarded since the draw in its sacks."""
    conflict = game.under_way()
    seats = [replace(seat, who=game.member(seat.name).who) for seat in conflict.conflictees]
    return replace(conflict, conflictees=tuple(seats))


def sacks_after(game: Game) -> list[tuple[Member, Sack]]:
    """Each character in the conflict, with the sack that it will leave her."""
    conflict = as_it_stands(game)
    seats = zip(conflict.conflictees, conflict.sacks_after)
    return [(game.member(seat.name), sack) for seat, sack in seats if sack is not None]


def facing_stone(game: Game) -> list[Member]:
    """Those whom the conflict under way will turn to stone, as their dice now lie."""
    return [member for member, sack in sacks_after(game) if sack.is_stone(game.options)]


def ice_can_move(conflict: Conflict) -> bool:
    """Whether Ice has been placed by choice, and nobody has spoken yet."""
    chosen = [hand for hand in conflict.hands if len(hand.groups) > 1 and hand.ice > len(hand.loose_ice)]
    return bool(chosen) and not conflict.spoken


def rolled(conflict: Conflict, faces: list[list[int]]) -> Conflict:
    """The conflict with these faces on each seat's kept dice."""
    if len(faces) != len(conflict.conflictees):
        raise RuleError(f"There must be faces for each of the {len(conflict.conflictees)} seats.")
    for seat, shown in zip(conflict.conflictees, faces):
        if len(shown) != len(seat.kept):
            raise RuleError(f"{seat.name} rolls {counted(len(seat.kept), 'die', 'dice')}, not {len(shown)}.")
    return conflict.roll(ScriptedDice([face for shown in faces for face in shown]))


def unrolled(conflict: Conflict) -> Conflict:
    """The conflict as it was just before its roll."""
    if conflict.step == "put-back":
        raise RuleError("The dice have not been rolled yet.")
    if conflict.spoken:
        raise RuleError("A statement has been made with these dice, so they stay as they are.")
    seats = tuple([replace(seat, faces=(), hand=None) for seat in conflict.conflictees])
    return replace(conflict, conflictees=seats, step="put-back")


def _cleared(game: Game) -> Game:
    return replace(game, line_up=None, conflict=None, settled=(), said=(), rerolls=0)


def _with_ice(game: Game, action: Action) -> Game:
    """Place the Ice that standing orders placed."""
    for name, characteristic in action.get("ice", []):
        game = replace(game, conflict=game.under_way().place_ice(game.seat_of(name), characteristic))
    return game
