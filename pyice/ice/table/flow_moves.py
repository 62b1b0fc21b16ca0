"""Actions between conflicts: awards, shards, stone, and the ends of scenes and game sessions."""

from dataclasses import replace

from pyice.dice import ScriptedDice
from pyice.errors import RuleError
from pyice.ice import flow
from pyice.ice.table.actions import Action, prose
from pyice.ice.table.conflict_moves import sacks_after
from pyice.ice.table.game import Game, Member
from pyice.text import counted

TRAIL_LENGTH = 24


def award(game: Game, action: Action) -> Game:
    member = game.living(action["who"])
    if action["reason"] not in ("bonus", "evocative"):
        raise RuleError(f"An award is a “bonus” or for “evocative” play, not “{action['reason']}”.")
    give = flow.award_bonus_die if action["reason"] == "bonus" else flow.award_evocative_die
    return _gaining(game, member.holding(give(member.sack, action["characteristic"])))


def gain_ice(game: Game, action: Action) -> Game:
    member = game.living(action["who"])
    return _gaining(game, member.holding(flow.gain_ice(member.sack, action["shards"])))


def give_ice(game: Game, action: Action) -> Game:
    giver, receiver = game.at_rest(game.living(action["who"])), game.living(action["to"])
    if giver.key == receiver.key:
        raise RuleError(f"{giver.name} has that Ice already. Choose someone else to give it to.")
    less, more = flow.give_ice(giver.sack, receiver.sack, action["shards"])
    return _gaining(game.with_member(giver.holding(less)).with_active([giver]), receiver.holding(more))


def discard_ice(game: Game, action: Action) -> Game:
    member = game.at_rest(game.living(action["who"]))
    sack = flow.discard_ice(member.sack, action["shards"])
    return game.with_member(member.holding(sack)).with_active([member])


def use_ice(game: Game, action: Action) -> Game:
    member = game.at_rest(game.living(action["who"]))
    use = mundane_use(member, action)
    return game.with_member(replace(member.holding(use.sack), uses=member.uses + 1)).with_active([member])


def mundane_use(member: Member, action: Action) -> flow.MundaneUse:
    """What a "use-ice" action does to the one who takes it."""
    faces, shards = action["faces"], action["shards"]
    if len(faces) != 1 or len(faces[0]) != shards:
        raise RuleError(f"{member.name} rolls one die for each shard used: {counted(shards, 'face')} in all.")
    return flow.use_ice(member.sack, shards, ScriptedDice(faces[0]))


def last_words(game: Game, action: Action) -> Game:
    member = game.member(action["who"])
    if not member.stone:
        raise RuleError(f"{member.name} has not turned to stone.")
    return game.with_member(replace(member, last_words=prose(action.get("text", ""))))


def note(game: Game, action: Action) -> Game:
    if not prose(action["text"]):
        raise RuleError("A note cannot be empty.")
    return game


def end_scene(game: Game, action: Action) -> Game:
    members = _each_once(game, [name for name, _ in action["awards"]], "scene")
    for member, (_, characteristic) in zip(members, action["awards"]):
        game = game.with_member(member.holding(flow.award_scene_die(member.sack, characteristic)))
    return _charted(replace(game, scene=game.scene + 1, scenes=game.scenes + 1, active=(), line_up=None))


def end_session(game: Game, action: Action) -> Game:
    for member in _each_once(game, action["cast"], "game session"):
        game = game.with_member(member.holding(flow.end_session(member.sack)))
    scenes = game.scenes + (1 if game.active else 0)
    return _charted(replace(game, session=game.session + 1, scene=1, scenes=scenes, active=(), line_up=None))


def _gaining(game: Game, member: Member) -> Game:
    """Dice may be added even in a conflict, as when a statement delights the table."""
    game = game.with_member(member).with_active([member])
    if game.conflict:
        sacks_after(game)  # refuses a sack that the conflict would then overflow
    return game


def _each_once(game: Game, names: list[str], what: str) -> list[Member]:
    if game.conflict:
        raise RuleError(f"Finish the conflict before ending the {what}.")
    members = [game.living(name) for name in names]
    keys = [member.key for member in members]
    for at, member in enumerate(members):
        if member.key in keys[:at]:
            raise RuleError(f"{member.name} is counted twice at the end of this {what}.")
    return members


def _charted(game: Game) -> Game:
    """Add a reading to each trail. Older ones are thinned evenly, so that a game never grows with play."""
    stride = 1
    while game.scenes > stride * TRAIL_LENGTH:
        stride *= 2
    cast = []
    for member in game.cast:
        if member.role != "mook":
            kept = [one for one in member.trail[1:] if one[0] % stride == 0 and one[0] != game.scenes]
            member = replace(member, trail=(*member.trail[:1], *kept, member.reading(game.scenes)))
        cast.append(member)
    return replace(game, cast=tuple(cast))
