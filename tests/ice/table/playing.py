"""Games to test with, and a referee who plays on for as long as she is asked."""

from pyice.dice import SeededDice
from pyice.ice.ready_made import ready_made
from pyice.ice.table.actions import sack_field
from pyice.ice.table.campaign import Campaign


def joining(name, sack=None, role="player"):
    who = ready_made(name) if sack is None else None
    history = who.history if who else ""
    return {
        "do": "join",
        "name": name,
        "role": role,
        "sack": sack_field(sack or who.sack),
        "history": history,
    }


def played(*actions, seed=1, campaign=None):
    campaign, dice = campaign or Campaign(), SeededDice(seed)
    for action in actions:
        campaign = campaign.act({"do": action} if isinstance(action, str) else action, dice)
    return campaign


def line_up(*names, **more):
    return {"do": "line-up", "cast": list(names), **more}


def party(*more, seed=1):
    """Wren and Brand, the referee's Maud and a Guard, then any more actions."""
    guard = {"do": "mook", "name": "Guard", "characteristics": ["Spear", "Duty"]}
    cast = [joining("Wren"), joining("Brand"), joining("Maud", role="referee"), guard]
    return played({"do": "name", "name": "The Salt Road"}, *cast, *more, seed=seed)


def next_move(game):
    """What a referee would do next: a conflict a scene, and six scenes a game session."""
    conflict = game.conflict
    if conflict is None:
        if game.line_up:
            return {"do": "draw"}
        for member in game.characters:
            if member.sack.characteristic_dice < 12:
                word = min(member.sack.characteristics, key=lambda pair: pair[1])[0]
                return {"do": "award", "who": member.name, "characteristic": word, "reason": "evocative"}
        if game.scene > 6:
            return {"do": "end-session", "cast": [member.name for member in game.characters]}
        if game.conflicts > game.scenes:
            return {"do": "end-scene", "awards": [[one.name, one.sack.words[0]] for one in game.characters]}
        return line_up(*[member.name for member in game.cast if not member.stone])
    if conflict.step == "put-back":
        return {"do": "roll"}
    if conflict.step == "place-ice":
        hand = conflict.hands[conflict.placing]
        return {
            "do": "place-ice",
            "who": hand.name,
            "characteristic": hand.groups[0].characteristic,
            "die": 0,
        }
    if conflict.step == "speak":
        word = conflict.choices[-1].characteristic
        return {"do": "speak", "characteristic": word, "text": f"She trusts to {word}, and steps forward."}
    return {"do": "finish", "text": "The gate gives way, and the road is open."}


def played_on(campaign, length, seed=1):
    dice = SeededDice(seed)
    while campaign.done < length:
        campaign = campaign.act(next_move(campaign.game), dice)
    return campaign


def until(campaign, step, seed=1):
    """Play on until a conflict is at this step."""
    while not (campaign.game.conflict and campaign.game.conflict.step == step):
        campaign = played_on(campaign, campaign.done + 1, seed + campaign.done)
    return campaign
