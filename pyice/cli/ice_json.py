"""Ice's results as the command line's JSON. Keys may be added, but never renamed or taken away."""

from collections.abc import Sequence
from dataclasses import asdict, fields

from pyice.chances import ratio
from pyice.ice.cast import Character
from pyice.ice.conflict import Conflict
from pyice.ice.groups import Group, Hand
from pyice.ice.odds import Distribution, DrawOdds
from pyice.ice.odds.comparison import Comparison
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
                "sack_before": _sack_json(seat.sack),
                "sack_after": _sack_json(after[at]),
                "turns_to_stone": at in stone,
            }
            for at, seat in enumerate(conflict.conflictees)
        ],
    }


def odds_json(answer: Comparison) -> dict[str, object]:
    first, *second = [_build_json(build, odds) for build, odds in zip(answer.builds, answer.draws)]
    result = {"draw": answer.size, **first, "options": asdict(answer.options)}
    if answer.duel:
        result |= {name: ratio(chance) for name, chance in asdict(answer.duel).items()}
        result["against"] = second[0]
    return result


def _build_json(build: Character, odds: DrawOdds) -> dict[str, object]:
    spreads = {field.name: _chances(getattr(odds, field.name)) for field in fields(odds)}
    return {"sack": _sack_json(build.sack), **spreads, "silence": ratio(odds.silence)}


def _chances(spread: Distribution) -> dict[str, str]:
    return {str(count): ratio(spread.chance(count)) for count in spread.counts}


def _sack_json(sack: Sack | None) -> dict[str, object] | None:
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
