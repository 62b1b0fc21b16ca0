"""Ice's results as the command line's JSON. Keys may be added, but never renamed or taken away."""

from collections.abc import Sequence
from dataclasses import asdict

from pyice.ice.conflict import Conflict
from pyice.ice.groups import Group, Hand
from pyice.ice.options import TableOptions
from pyice.ice.order import speaking_order
from pyice.ice.sack import Sack
from pyice.ice.sense import sense_range


def order_json(hands: Sequence[Hand], initiator: int, options: TableOptions) -> dict[str, object]:
    """Refuses hands that have Ice still to place."""
    order = speaking_order(hands, initiator, options)
    first = order.first
    sense = sense_range(sum(hand.ice for hand in hands))
    return {
        "first": first and first.name,
        "decided_by": first and {"test": first.decided_by.test, "number": first.decided_by.number},
        "reason": order.reason,
        "statements": [{"speaker": turn.speaker, **_group(turn.group)} for turn in order.statements],
        "initiator": hands[initiator].name,
        "hands": [
            {"name": hand.name, "groups": list(map(_group, hand.groups)), "loose_ice": hand.loose_ice}
            for hand in hands
        ],
        "sense": sense and sense.distance,
        "options": asdict(options),
    }


def conflict_json(conflict: Conflict) -> dict[str, object]:
    after, stone = conflict.sacks_after, conflict.turning_to_stone
    return {
        **order_json(conflict.hands, conflict.initiator, conflict.options),
        "draw": conflict.size,
        "seats": [
            {
                "name": seat.name,
                "mook": seat.sack is None,
                "drawn": seat.drawn,
                "kept": seat.kept,
                "sack_before": sack_json(seat.sack),
                "sack_after": sack_json(after[at]),
                "turns_to_stone": at in stone,
            }
            for at, seat in enumerate(conflict.conflictees)
        ],
    }


def sack_json(sack: Sack | None) -> dict[str, object] | None:
    if sack is None:
        return None
    return {"characteristics": dict(sack.characteristics), "ice": sack.ice, "black": sack.black}


def _group(group: Group) -> dict[str, object]:
    return {
        "characteristic": group.characteristic,
        "number": group.number,
        "size": group.size,
        "ice": len(group.ice),
        "scope": group.scope.name,
        "faces": group.faces,
        "ice_faces": group.ice,
    }
