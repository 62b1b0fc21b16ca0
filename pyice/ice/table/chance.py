"""Filling in an action's dice, and holding on to undone ones so that undo gives no free reroll.

Dice are held under whose they were and which of her throws: her third draw, say, or the Sword dice of
its roll. That stays the same when the cast, the seats, the size or the dice put back are changed, so
every route back to a step finds the same dice. Only dice that have been seen are held, never a seed.
"""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from pyice.dice import Dice
from pyice.ice.cast import Character
from pyice.ice.conflictee import Conflictee
from pyice.ice.flow import use_ice
from pyice.ice.habits import dice_to_put_back, largest_group
from pyice.ice.table.actions import Action, check_action
from pyice.ice.table.conflict_moves import lined_up, undrawn
from pyice.ice.table.game import Game, Member
from pyice.ice.table.play import apply

Throw: TypeAlias = Literal["draw", "roll", "use"]
# A member's key, the throw, how many she had made before, the rerolls so far, and the kind of die.
Slot: TypeAlias = tuple[str, Throw, int, int, str]
Held: TypeAlias = Mapping[Slot, tuple[Any, ...]]

# Dice that were seen and then never thrown are let go once their owner is this many throws further on.
_HELD_FOR = 20


def thrown(game: Game, action: Action, dice: Dice, held: Held) -> Action:
    """The action as the log will hold it: with its dice, and with whatever standing orders decide.

    An action that comes with its own `draws` or `faces` is marked as typed.
    """
    verb = check_action(action, ("draws", "faces"))["do"]
    whole = {field: value for field, value in action.items() if field not in ("typed", "again")}
    if verb in ("draw", "roll", "reroll", "use-ice"):
        field = "draws" if verb == "draw" else "faces"
        if field in action:
            whole["typed"] = True
        else:
            whole[field] = _draws(game, dice, held) if verb == "draw" else _faces(game, action, dice, held)
            if held and any(slot in held for slot in _seen(game, whole)):
                whole["again"] = True
    if verb == "draw":
        _order_put_back(game, whole)
    elif verb in ("roll", "reroll", "place-ice"):
        _order_ice(game, whole)
    return whole


def holding(held: Held, game: Game, action: Action) -> Held:
    """Add the dice of an action that is being undone. `game` is the game before it."""
    after = dict(held)
    for slot, seen in _seen(game, action).items():
        rest = list(held.get(slot, ()))
        for die in seen:
            if die in rest:
                rest.remove(die)
        after[slot] = (*seen, *rest)
    return after


def releasing(held: Held, game: Game, action: Action) -> Held:
    """Let go of the dice that an action puts back in the log. `game` is the game before it."""
    seen = _seen(game, action) if held else {}
    if not seen:
        return held
    latest = {(slot[0], slot[1]): slot[2] for slot in seen}
    return {
        slot: dice
        for slot, dice in held.items()
        if seen.get(slot) != dice and slot[2] + _HELD_FOR > latest.get((slot[0], slot[1]), 0)
    }


def _seen(game: Game, action: Action) -> dict[Slot, tuple[Any, ...]]:
    """The dice that chance gave an action. Typed ones are never held: they would come back unmarked."""
    seen: dict[Slot, tuple[Any, ...]] = {}
    if action.get("typed"):
        return seen
    if "draws" in action:
        for member, kinds in zip(lined_up(game), action["draws"]):
            seen[_draw_slot(member)] = tuple(kinds)
    elif "faces" in action:
        for slots, faces in zip(_face_slots(game, action), action["faces"]):
            for slot, face in zip(slots, faces):
                seen[slot] = (*seen.get(slot, ()), face)
    return seen


def _draw_slot(member: Member) -> Slot:
    return (member.key, "draw", member.draws, 0, "")


def _face_slots(game: Game, action: Action) -> list[list[Slot]]:
    """For each seat, the slot of each die that the action rolls."""
    if action["do"] == "use-ice":
        member = game.member(action["who"])
        return [[(member.key, "use", member.uses, 0, "")] * action["shards"]]
    rerolls = game.rerolls + (1 if action["do"] == "reroll" else 0)
    slots: list[list[Slot]] = []
    for seat in game.under_way().conflictees:
        member = game.member(seat.name)
        # A mook's words are the referee's free choice, so changing them must not change its faces.
        kinds = ["" if member.role == "mook" else kind for kind in seat.kept]
        slots.append([(member.key, "roll", member.draws - 1, rerolls, kind) for kind in kinds])
    return slots


def _faces(game: Game, action: Action, dice: Dice, held: Held) -> list[list[int]]:
    if action["do"] == "use-ice":
        use_ice(game.member(action["who"]).sack, action["shards"], dice)  # refuses shards that she lacks
    faces = []
    for slots in _face_slots(game, action):
        shown = []
        for at, slot in enumerate(slots):
            known, nth = held.get(slot, ()), slots[:at].count(slot)
            shown.append(known[nth] if nth < len(known) else dice.roll())
        faces.append(shown)
    return faces


def _draws(game: Game, dice: Dice, held: Held) -> list[list[str]]:
    conflict = undrawn(game)
    return [
        _draw(seat, conflict.size, dice, held.get(_draw_slot(member), ()))
        for member, seat in zip(lined_up(game), conflict.conflictees)
    ]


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


def _order_put_back(game: Game, action: dict[str, Any]) -> None:
    members = lined_up(game)
    if "put_back" not in action and any(member.habit for member in members):
        seats = undrawn(game).with_draws(action["draws"]).conflictees
        chosen = [
            list(dice_to_put_back(seat.drawn, member.habit or "roll-everything"))
            for member, seat in zip(members, seats)
        ]
        if any(chosen):
            action["put_back"] = chosen


def _order_ice(game: Game, action: dict[str, Any]) -> None:
    """Place Ice for those with standing orders, until it is the turn of someone who has none."""
    if "ice" in action or not any(member.habit for member in game.cast):
        return
    game = apply(game, action)
    conflict, placed = game.under_way(), []
    # After "lift-ice" a player places her own Ice by hand, all of it.
    by_hand = game.member(action["who"]).name if "who" in action else None
    while conflict.placing is not None:
        hand = conflict.hands[conflict.placing]
        if hand.name == by_hand or not game.member(hand.name).habit:
            break
        placed.append([hand.name, largest_group(hand)])
        conflict = conflict.place_ice(conflict.placing, placed[-1][1])
    if placed:
        action["ice"] = placed
