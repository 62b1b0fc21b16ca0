"""Games to test with, and a referee who plays on for as long as she is asked."""

from pyice.codec.data import Data
from pyice.codec.schema import FILE
from pyice.dice import SeededDice
from pyice.errors import RuleError
from pyice.ice.ready_made import ready_made
from pyice.ice.table.campaign import MOVES, new_campaign
from pyice.ice.table.cast_moves import AddMook, Join, NameGame
from pyice.ice.table.conflict_moves import Draw, Finish, PlaceIce, Roll, SetLineUp, Speak
from pyice.ice.table.flow_moves import Award, EndScene, EndSession
from pyice.play.move import Move


def as_move(move):
    """A move, given as itself, as its fields in a file, or as its verb alone."""
    if isinstance(move, Move):
        return move
    return MOVES.read(Data({"do": move} if isinstance(move, str) else move, RuleError, ""), FILE)


def joining(name, sack=None, role="player"):
    if sack is not None:
        return Join(name, role, sack)
    who = ready_made(name)
    return Join(name, role, who.sack, who.history)


def played(*actions, seed=1, campaign=None):
    campaign, dice = campaign or new_campaign(), SeededDice(seed)
    for action in actions:
        campaign = campaign.act(as_move(action), dice)
    return campaign


def line_up(*names, **more):
    return SetLineUp(names, **more)


def party(*more, seed=1):
    """Wren and Brand, the referee's Maud and a Guard, then any more moves."""
    guard = AddMook("Guard", ("Spear", "Duty"))
    cast = [joining("Wren"), joining("Brand"), joining("Maud", role="referee"), guard]
    return played(NameGame("The Salt Road"), *cast, *more, seed=seed)


def next_move(game):
    """What a referee would do next: a conflict a scene, and six scenes a game session."""
    conflict = game.conflict
    if conflict is None:
        if game.line_up:
            return Draw()
        for member in game.characters:
            if member.sack.characteristic_dice < 12:
                word = min(member.sack.characteristics, key=lambda pair: pair[1])[0]
                return Award(member.name, word, "evocative")
        if game.scene > 6:
            return EndSession(tuple(member.name for member in game.characters))
        if game.conflicts > game.scenes:
            return EndScene(tuple((one.name, one.sack.words[0]) for one in game.characters))
        return line_up(*[member.name for member in game.onstage])
    if conflict.step == "put-back":
        return Roll()
    if conflict.step == "place-ice":
        hand = conflict.hands[conflict.placing]
        return PlaceIce(hand.name, hand.groups[0].characteristic, 0)
    if conflict.step == "speak":
        word = conflict.choices[-1].characteristic
        return Speak(word, f"She trusts to {word}, and steps forward.")
    return Finish("The gate gives way, and the road is open.")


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
