from pyice.share.table.save_file import SAVED_GAME
from pyice.store.log_file import file_parts


def write_save(game_id, campaign):
    """The text of a game's file, which the Table writes a slice at a time."""
    return "".join(file_parts(SAVED_GAME, game_id, campaign))
