"""Filling in a move's dice, and holding on to undone ones so that undo gives no free reroll.

Dice are held under whose they were and which of her throws: her third draw, say, or the Sword dice of
its roll. That stays the same when the cast, the seats, the size or the dice put back are changed, so
every route back to a step finds the same dice. Only dice that have been seen are held, never a seed.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal, TypeAlias

from pyice.dice import Dice, ScriptedDice
from pyice.errors import RuleError
from pyice.ice.cast import Character
from pyice.ice.conflictee import Conflictee
from pyice.ice.flow import use_ice
from pyice.ice.habits import dice_to_put_back, largest_group
from pyice.ice.table.conflict_moves import Draw, PlaceIce, Reroll, RerollUndone, Roll
from pyice.ice.table.conflicts import facing_stone, hidden_seats, lined_up, standing_orders, undrawn
from pyice.ice.table.fields import Faces
from pyice.ice.table.flow_moves import UseIce
from pyice.ice.table.game import Game, Member
from pyice.ice.witness import BOTH, DRAW, ROLL, SetUp, group_for_ice, in_order, is_as_ordered
from pyice.play.move import Held, Move

Throw: TypeAlias = Literal["draw", "roll", "use"]
# A member's key, the throw, how many she had made before, the rerolls so far, and the kind of die.
Slot: TypeAlias = tuple[str, Throw, int, int, str]

# Dice that were seen and then never thrown are let go once their owner is this many throws further on.
_HELD_FOR = 20
# In place of a kind of die: a draw from a hidden sack, made before a bot is asked, that nobody has seen.
_AHEAD = " ahead"


def resolve_dice(game: Game, move: Move, dice: Dice, held: Held) -> tuple[Move, ...]:
    """The move as the log will hold it: with its dice, and with whatever standing orders decide.

    One that comes with its own `draws` or `faces` is marked as typed.
    """
    if isinstance(move, Roll) and not (move.faces or move.numbers) and has_numbers_to_roll(game):
        move = replace(move, numbers=game.witness.draw)
    if isinstance(move, Draw | Roll) and move.numbers:
        move = _witnessed(game, move, held)
    elif isinstance(move, Draw):
        move = replace(move, draws=move.draws or _draws(game, dice, held), typed=bool(move.draws))
    elif isinstance(move, Roll | Reroll | UseIce):
        move = replace(move, faces=move.faces or _faces(game, move, dice, held), typed=bool(move.faces))
    if isinstance(move, Draw | Roll | Reroll | UseIce) and not getattr(move, "retried", False):
        move = replace(move, again=bool(held) and any(slot in held for slot in _seen(game, move)))
    if isinstance(move, Draw):
        move = _order_put_back(game, move)
    elif isinstance(move, Roll | Reroll | PlaceIce):
        move = _order_ice(game, move)
    return (RerollUndone(), move) if owes_mark(game, held) and not isinstance(move, Reroll) else (move,)


def draw_ahead(game: Game, dice: Dice, held: Held) -> Held:
    """Draw from the hidden sacks and hold those dice, so that they are fixed before a bot is asked."""
    conflict, members, after = undrawn(game), lined_up(game), dict(held)
    for at in hidden_seats(game):
        known = _known_draw(members[at], held)
        drawn = _draw(conflict.conflictees[at], conflict.size, dice, known)
        after[_draw_slot(members[at], _AHEAD)] = (*drawn, *_without(known, drawn))
    return after


def next_set_up(game: Game, held: Held, at_once: bool = False) -> SetUp:
    """The throw that a bot could witness now. Raises `RuleError` if `draw_ahead` is yet to be done."""
    if game.conflict:
        return SetUp(ROLL, game.conflict)
    conflict, members, hidden = undrawn(game), lined_up(game), hidden_seats(game)
    seats = list(conflict.conflictees)
    for at in hidden:
        drawn = _draw(seats[at], conflict.size, ScriptedDice([]), _known_draw(members[at], held))
        seats[at] = seats[at].with_draw(drawn, conflict.size)
    orders = standing_orders(game) if at_once else ()
    return SetUp(BOTH if at_once else DRAW, replace(conflict, conflictees=tuple(seats)), hidden, orders)


def has_numbers_to_roll(game: Game) -> bool:
    """Whether the bot's numbers for the draw serve for the roll. Standing orders roll nobody to stone."""
    conflict = game.under_way()
    return is_as_ordered(conflict, game.witness, hidden_seats(game)) and not facing_stone(game)


def _witnessed(game: Game, move: Draw | Roll, held: Held) -> Draw | Roll:
    """The move with the dice that its numbers give. It is marked if other dice have been seen for it."""
    numbers = in_order(move.numbers)
    if isinstance(move, Draw):
        set_up = next_set_up(game, held, move.at_once)
        seats = set_up.drawn(numbers).conflictees
        back = tuple([seat.put_back for seat in seats])
        draws = tuple([seat.drawn for seat in seats])
        move = Draw(draws, back if any(back) else (), numbers=numbers, at_once=move.at_once)
    else:
        conflict, witness = game.under_way(), game.witness
        is_at_once = witness.orders and numbers == witness.draw
        if numbers == witness.draw and not has_numbers_to_roll(game):
            raise RuleError("Those numbers were for the draw, and everyone has seen them. Ask the bot again.")
        set_up = (
            SetUp(BOTH, conflict, hidden_seats(game), witness.orders) if is_at_once else SetUp(ROLL, conflict)
        )
        move = Roll(set_up.faces(numbers), numbers=numbers)
    seen = _seen(game, move)
    throws = [slot[:4] for slot in seen]
    earlier = [slot for slot in held if slot[:4] in throws and slot[4] != _AHEAD]
    return replace(move, retried=any(sorted(held[slot]) != sorted(seen.get(slot, ())) for slot in earlier))


def owes_mark(game: Game, held: Held) -> bool:
    """Whether a second roll of this conflict has been seen and undone, and the log has yet to say so."""
    if not held or game.conflict is None or game.conflict.step == "put-back" or game.reroll_undone:
        return False
    return any(slot in held for slots in _face_slots(game, Reroll()) for slot in slots)


def hold_undone_dice(held: Held, game: Game, move: Move) -> Held:
    """Add the dice of a move that is being undone. `game` is the game before it."""
    after = dict(held)
    for slot, seen in _seen(game, move).items():
        after[slot] = (*seen, *_without(held.get(slot, ()), seen))
    return after


def _without(dice: Sequence[Any], taken: Sequence[Any]) -> list[Any]:
    rest = list(dice)
    for die in taken:
        if die in rest:
            rest.remove(die)
    return rest


def release_dice(held: Held, game: Game, move: Move) -> Held:
    """Let go of the dice that a move puts back in the log. `game` is the game before it."""
    seen = _seen(game, move) if held else {}
    if not seen:
        return held
    latest = {(slot[0], slot[1]): slot[2] for slot in seen}
    fresh = [slot for slot in held if slot[2] + _HELD_FOR > latest.get((slot[0], slot[1]), 0)]
    fresh = [slot for slot in fresh if slot[4] != _AHEAD or (*slot[:4], "") not in seen]
    return {slot: held[slot] for slot in fresh if seen.get(slot) != held[slot]}


def _seen(game: Game, move: Move) -> dict[Slot, tuple[Any, ...]]:
    """The dice that chance gave a move. Typed ones are never held: they would come back unmarked."""
    seen: dict[Slot, tuple[Any, ...]] = {}
    if isinstance(move, Draw) and not move.typed:
        for member, kinds in zip(lined_up(game), move.draws):
            seen[_draw_slot(member)] = tuple(kinds)
    elif isinstance(move, Roll | Reroll | UseIce) and not move.typed:
        for slots, faces in zip(_face_slots(game, move), move.faces):
            for slot, face in zip(slots, faces):
                seen[slot] = (*seen.get(slot, ()), face)
    return seen


def _draw_slot(member: Member, kind: str = "") -> Slot:
    return (member.key, "draw", member.draws, 0, kind)


def _known_draw(member: Member, held: Held) -> tuple[str, ...]:
    seen = held.get(_draw_slot(member), ())
    return (*seen, *_without(held.get(_draw_slot(member, _AHEAD), ()), seen))


def _face_slots(game: Game, move: Move) -> list[list[Slot]]:
    """For each seat, the slot of each die that the move rolls."""
    if isinstance(move, UseIce):
        member = game.member(move.who)
        return [[(member.key, "use", member.uses, 0, "")] * move.shards]
    rerolls = game.rerolls + (1 if isinstance(move, Reroll) else 0)
    slots: list[list[Slot]] = []
    for seat in game.under_way().conflictees:
        member = game.member(seat.name)
        # A mook's words are the referee's free choice, so changing them must not change its faces.
        kinds = ["" if member.role == "mook" else kind for kind in seat.kept]
        slots.append([(member.key, "roll", member.draws - 1, rerolls, kind) for kind in kinds])
    return slots


def _faces(game: Game, move: Move, dice: Dice, held: Held) -> Faces:
    if isinstance(move, UseIce):
        use_ice(game.member(move.who).sack, move.shards, dice)  # refuses shards that she lacks
    faces = []
    for slots in _face_slots(game, move):
        shown = []
        for at, slot in enumerate(slots):
            known, nth = held.get(slot, ()), slots[:at].count(slot)
            shown.append(known[nth] if nth < len(known) else dice.roll())
        faces.append(tuple(shown))
    return tuple(faces)


def _draws(game: Game, dice: Dice, held: Held) -> tuple[tuple[str, ...], ...]:
    conflict = undrawn(game)
    seats = zip(lined_up(game), conflict.conflictees)
    draws = [_draw(seat, conflict.size, dice, _known_draw(member, held)) for member, seat in seats]
    return tuple(map(tuple, draws))


def _draw(seat: Conflictee, size: int, dice: Dice, known: tuple[str, ...]) -> list[str]:
    """The dice in the order of pulling, so that a smaller draw later is a fair part of this one."""
    due = seat.dice_due(size)
    if not isinstance(seat.who, Character):
        kinds = [word for word in known if word in seat.who.characteristics][:due]
        return [*kinds, *seat.blind_draw(size - len(kinds), dice)]
    kinds, sack = [], seat.who.sack
    for kind in known:
        if len(kinds) < due and sack.count(kind):
            kinds.append(sack.find(kind) or kind)
            sack = sack.remove(kind)
    fresh = list(sack.draw(due - len(kinds), dice)) if len(kinds) < due else []
    while fresh:
        kinds.append(fresh.pop(dice.below(len(fresh))))
    return kinds


def _order_put_back(game: Game, move: Draw) -> Draw:
    members = lined_up(game)
    if move.put_back or move.at_once or not any(member.habit for member in members):
        return move
    seats = zip(members, undrawn(game).with_draws(move.draws).conflictees)
    chosen = tuple(
        [dice_to_put_back(seat.drawn, member.habit or "roll-everything") for member, seat in seats]
    )
    return replace(move, put_back=chosen) if any(chosen) else move


def _order_ice(game: Game, move: Roll | Reroll | PlaceIce) -> Move:
    """Place Ice as declared or by standing orders, until it is the turn of someone who must be asked."""
    if move.ice or not (game.declared or any(member.habit for member in game.cast)):
        return move
    after, declared = move.apply(game), dict(game.declared)
    conflict, placed = after.under_way(), []
    choose = group_for_ice if after.witness.roll else largest_group
    # After "lift-ice" a player places her own Ice by hand, all of it.
    by_hand = game.member(move.who).name if isinstance(move, PlaceIce) else None
    while conflict.placing is not None:
        hand = conflict.hands[conflict.placing]
        if hand.name == by_hand or not (hand.name in declared or game.member(hand.name).habit):
            break
        placed.append((hand.name, declared.get(hand.name) or choose(hand)))
        conflict = conflict.place_ice(conflict.placing, placed[-1][1])
    return replace(move, ice=tuple(placed))
