"""A second account of everyone's dice, to check the game's own against."""

from collections import Counter

from pyice.codec.schema import FILE
from pyice.ice.table.campaign import MOVES


def booked(ledger, game, move):
    """The rules of the flow of dice, written out a second time, on plain counts."""
    ledger = {name: Counter(sack) for name, sack in ledger.items()}
    action = MOVES.write(move, FILE)
    verb, who = action["do"], action.get("who")
    if "sack" in action:
        ledger[who or action["name"]] = Counter(dict(action["sack"]))
    elif verb == "edit" and who in ledger:
        ledger[action["name"]] = ledger.pop(who)
    elif verb == "leave":
        ledger.pop(who, None)
    elif verb == "award":
        ledger[who][action["characteristic"]] += 1
    elif verb in ("gain-ice", "give-ice", "discard-ice"):
        ledger[who]["ice"] += action["shards"] if verb == "gain-ice" else -action["shards"]
        if verb == "give-ice":
            ledger[action["to"]]["ice"] += action["shards"]
    elif verb == "use-ice":
        ledger[who]["black"] += action["faces"][0].count(6)
    elif verb == "end-scene":
        for name, word in action["awards"]:
            ledger[name][word] += 1
    elif verb == "end-session":
        for name in action["cast"]:
            ledger[name]["black"] = max(0, ledger[name]["black"] - 1)
    elif verb == "finish":
        for hand in game.conflict.hands:
            if hand.name in ledger:
                ledger[hand.name].subtract({group.characteristic: len(group.faces) for group in hand.groups})
                ledger[hand.name]["black"] += hand.ice
                ledger[hand.name]["ice"] -= hand.ice if game.options.ice_is_spent else 0
    return ledger


def check_dice(game, ledger):
    """Each die is in its sack, and each that was drawn is also either rolled or put back."""
    sacks = {one.name: Counter(dict(one.sack.counts)) for one in game.cast if one.role != "mook"}
    assert sacks == ledger
    for seat in game.conflict.conflictees if game.conflict else ():
        if seat.name in sacks:
            assert Counter(seat.drawn) <= sacks[seat.name]
        if seat.hand:
            assert seat.hand.size + len(seat.put_back) + seat.drawn.count("black") == len(seat.drawn)
    assert not any(one.sack.is_stone(game.options) for one in game.characters)
