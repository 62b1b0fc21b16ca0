"""What a game's conflict is at each step, for the moves and the screens alike."""

from dataclasses import replace

from pyice.dice import ScriptedDice
from pyice.errors import RuleError
from pyice.ice.cast import Character
from pyice.ice.conflict import Conflict
from pyice.ice.conflictee import Conflictee, spent
from pyice.ice.habits import Habit
from pyice.ice.kinds import ICE
from pyice.ice.sack import Sack
from pyice.ice.table.fields import Faces
from pyice.ice.table.game import Game, LineUp, Member
from pyice.text import counted, listed


def lined_up(game: Game) -> list[Member]:
    """Those chosen for the conflict being set up, in the order of their seats."""
    if game.line_up is None:
        raise RuleError("Choose who is in the conflict before drawing.")
    return [member for member in game.onstage if member.name in game.line_up.names]


def undrawn(game: Game) -> Conflict:
    """The conflict being set up, ready for its draw."""
    members = lined_up(game)
    chosen = game.line_up or LineUp(())
    names = [member.name for member in members]
    initiator = names.index(chosen.initiator) if chosen.initiator in names else 0
    cast = [member.who if member.role == "mook" else as_seated(member.character) for member in members]
    return Conflict.start(cast, chosen.size, initiator, game.options)


def as_seated(character: Character) -> Character:
    """Without what is written of her, as in a link, a conflict is the same wherever it is opened."""
    return Character(character.name, character.sack, colours=character.colours)


def as_it_stands(game: Game) -> Conflict:
    """The conflict under way, with any dice awarded since the draw in its sacks."""
    conflict = game.under_way()
    seats = [replace(seat, who=game.member(seat.name).who) for seat in conflict.conflictees]
    return replace(conflict, conflictees=tuple(seats))


def hidden_seats(game: Game) -> tuple[int, ...]:
    """The seats whose sacks are the referee's secret, in the conflict under way or being set up."""
    seated = (
        [game.member(seat.name) for seat in game.conflict.conflictees] if game.conflict else lined_up(game)
    )
    return tuple([at for at, member in enumerate(seated) if member.role == "referee"])


def to_move(game: Game) -> list[Member]:
    """Whose turn it is: all who have yet to choose their dice, or whoever places Ice or speaks."""
    conflict = game.under_way()
    due = conflict.next_statement.seat if conflict.next_statement else conflict.placing
    if conflict.step == "put-back":
        names = [seat.name for seat in conflict.conflictees if seat.name not in game.has_chosen]
    else:
        names = [] if due is None else [conflict.conflictees[due].name]
    return [game.member(name) for name in names]


def awaited(game: Game) -> list[Member]:
    """The players among them. Empty when the next move is the referee's."""
    return [member for member in to_move(game) if member.role == "player"]


def waiting_for(game: Game) -> str:
    """Whose move it is, in words."""
    return listed([member.name for member in awaited(game)]) or "the referee"


def standing_orders(game: Game) -> tuple[Habit, ...]:
    """For each seat of the conflict being set up. Whoever has left none rolls everything."""
    return tuple([member.habit or "roll-everything" for member in lined_up(game)])


def groups_for_ice(seat: Conflictee) -> list[str]:
    """The groups that her Ice could join once she has rolled. Empty if there will be no choice to make."""
    kept = seat.kept
    words = [kind for at, kind in enumerate(kept) if kind != ICE and kind not in kept[:at]]
    return words if ICE in kept and len(words) > 1 else []


def sacks_after(game: Game) -> list[tuple[Member, Sack]]:
    """Each character in the conflict, with the sack that it will leave her."""
    conflict = game.under_way()
    seats = [(game.member(seat.name), seat.kept) for seat in conflict.conflictees]
    spends_ice = conflict.options.ice_is_spent
    return [(member, spent(member.sack, kept, spends_ice)) for member, kept in seats if member.role != "mook"]


def facing_stone(game: Game) -> list[Member]:
    """Those whom the conflict under way will turn to stone, as their dice now lie."""
    return [member for member, sack in sacks_after(game) if sack.is_stone(game.options)]


def ice_can_move(conflict: Conflict) -> bool:
    """Whether Ice has been placed by choice, and nobody has spoken yet."""
    chosen = [hand for hand in conflict.hands if len(hand.groups) > 1 and hand.ice > len(hand.loose_ice)]
    return bool(chosen) and not conflict.spoken


def rolled(conflict: Conflict, faces: Faces) -> Conflict:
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
