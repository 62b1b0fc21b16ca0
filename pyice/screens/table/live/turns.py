"""What is due from a seated player, for her phone and for the referee's device to tell her."""

from pyice.ice.table.game import Game, Member
from pyice.ice.table.scenes import scene_title
from pyice.screens.ice.board.board import turn_of


def member_of(game: Game, key: str) -> Member | None:
    """Her character, if she has a seat and it is onstage."""
    found = [member for member in game.cast if member.key == key]
    return found[0] if found else None


def whats_due(game: Game, member: Member, is_ending: bool) -> tuple[str, bool]:
    """In a conflict or out of one, and whether she has something to do, or soon will."""
    if member.stone and member.last_words is None:
        return "You turn to stone", True
    if game.conflict:
        return turn_of(game, member.key)
    is_hers = is_ending and not member.stone
    return "Your die for this scene" if is_hers else scene_title(game.scene, game.this_scene), is_hers
