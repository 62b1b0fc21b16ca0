"""Ways to begin: a game that is ready to play, a game carried over from another, and a likely line-up."""

from pyice.ice.cast import Character, Mook
from pyice.ice.ready_made import READY_MADE, READY_MADE_MOOKS
from pyice.ice.table.actions import Action, sack_field
from pyice.ice.table.campaign import Campaign
from pyice.ice.table.cast_moves import option_names
from pyice.ice.table.game import Game, Role
from pyice.limits import CONFLICTEES


def joining(who: Character | Mook, role: Role = "player") -> Action:
    """The action that adds a character or a mook to a game."""
    if isinstance(who, Mook):
        return {"do": "mook", "name": who.name, "characteristics": list(who.characteristics)}
    return {
        "do": "join",
        "name": who.name,
        "role": role,
        "sack": sack_field(who.sack),
        "history": who.history,
    }


def begun(name: str, *actions: Action) -> Campaign:
    """A new game, after some first actions."""
    campaign = Campaign().record({"do": "name", "name": name})
    for action in actions:
        campaign = campaign.record(action)
    return campaign


def ready_to_play(name: str) -> Campaign:
    """A game with three ready-made characters and a mook to stand in their way."""
    return begun(name, *[joining(who) for who in READY_MADE[:3]], joining(READY_MADE_MOOKS[0]))


def carried_over(game: Game, name: str) -> Campaign:
    """A new log for a game's living cast and its options, for when the old log is lost."""
    cast = [joining(member.who, member.role) for member in game.cast if not member.stone]
    return begun(name, {"do": "options", "options": option_names(game.options)}, *cast)


def likely_line_up(game: Game) -> Action:
    """The players' characters, and the referee's who are in this scene. A first conflict has the mooks."""
    sides = ("player",) if game.conflicts else ("player", "mook")
    names = [one.name for one in game.cast if not one.stone and (one.role in sides or one.key in game.active)]
    return {"do": "line-up", "cast": names[:CONFLICTEES]}
