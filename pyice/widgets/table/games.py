"""The list of games: starting, opening and deleting them."""

from dataclasses import replace

from pyice.dice import Dice
from pyice.errors import RuleError, SaveError
from pyice.ice.table.openings import begun, carried_over, ready_to_play
from pyice.share.table.save_file import new_id
from pyice.share.table.storage import CURRENT, HEADS, REVISIONS, StoredLog, pages_prefix, read_head
from pyice.text import fold, free_name, listed
from pyice.widgets import effects
from pyice.widgets.table.saving import adopted, listing, loading
from pyice.widgets.table.state import Handler, Listing, Question, Table
from pyice.widgets.widget import Tap


def check_safe(table: Table) -> None:
    """Refuse to leave a game that only this page has."""
    if table.at_risk:
        raise RuleError(f"{table.game.name} is not saved. Download it before you open another game.")


def fresh_name(table: Table, name: str) -> str:
    return free_name(name, [game.name for game in table.games])


def _show_games(table: Table, tap: Tap, dice: Dice) -> Table:
    return table.showing("games").doing(listing())


def _game_keys(table: Table, tap: Tap, dice: Dice) -> Table:
    return table.doing(effects.read([key for key, _ in tap.fields], "game-heads"))


def _game_heads(table: Table, tap: Tap, dice: Dice) -> Table:
    games = [_listed(key[len(HEADS) :], text) for key, text in tap.fields]
    return replace(table, games=tuple(sorted(games, key=lambda game: (game.broken, fold(game.name)))))


def _listed(game_id: str, text: str) -> Listing:
    try:
        game = read_head(text, StoredLog(game_id)).game
    except SaveError as error:
        return Listing(game_id, "A game that cannot be opened", str(error), True)
    players = listed([member.name for member in game.cast if member.role == "player"])
    return Listing(
        game_id, game.name, f"Session {game.session}, scene {game.scene}{players and ': '}{players}"
    )


def _quick_start(table: Table, tap: Tap, dice: Dice) -> Table:
    check_safe(table)
    table = adopted(table, new_id(dice), ready_to_play(fresh_name(table, "First game"))).showing("play")
    return replace(table, say=f"{listed([member.name for member in table.game.cast])} are at the table.")


def _new_game(table: Table, tap: Tap, dice: Dice) -> Table:
    check_safe(table)
    name = tap.field("name").strip(" ") or fresh_name(table, "New game")
    return replace(adopted(table, new_id(dice), begun(name)).showing("cast"), say="Add the characters.")


def _open_game(table: Table, tap: Tap, dice: Dice) -> Table:
    if table.saved and table.saved.game_id == tap.value:
        return table.showing("play")
    check_safe(table)
    return table.doing(loading(tap.value), effects.store([(CURRENT, tap.value)]))


def _keep_game(table: Table, tap: Tap, dice: Dice) -> Table:
    """Store again a game that has been removed from storage, with its log if that is still at hand."""
    campaign = table.open
    if not table.stored.log.has_all(campaign):
        kept = adopted(table, new_id(dice), carried_over(table.game, table.game.name)).showing("play")
        return kept.telling("The old log was gone, so a new one begins with the sacks as they stood.")
    return adopted(table, table.stored.game_id, replace(campaign)).telling("The game is saved again.")


def _carry_over(table: Table, tap: Tap, dice: Dice) -> Table:
    check_safe(table)
    table = adopted(table, new_id(dice), carried_over(table.game, f"{table.game.name[:48]}, continued"))
    return table.showing("play").telling(
        "A new game begins with the sacks as they stood. The old one is kept."
    )


def _close_game(table: Table, tap: Tap, dice: Dice) -> Table:
    return replace(table, campaign=None, saved=None, trouble="").showing("games").doing(listing())


def _ask_delete(table: Table, tap: Tap, dice: Dice) -> Table:
    names = [game.name for game in table.games if game.game_id == tap.value and not game.broken]
    text = f"Delete {names[0] if names else 'this game'} from this device? That cannot be undone."
    question = Question(text, "Delete it", action=Tap("delete", tap.value))
    return replace(table, question=question, say=text)


def _delete(table: Table, tap: Tap, dice: Dice) -> Table:
    if table.saved and table.saved.game_id == tap.value:
        trouble = table.trouble if table.trouble == "unavailable" else ""
        table = replace(table, campaign=None, saved=None, trouble=trouble)
    table = replace(table, question=None, problem="", subject=tap.value).telling("The game is deleted.")
    return table.doing(effects.list_keys(pages_prefix(tap.value), "delete-keys"))


def _delete_keys(table: Table, tap: Tap, dice: Dice) -> Table:
    table = table.doing(effects.store([(key, "") for key in stored_keys(table, tap)]), listing())
    # There may be room now for a game that could not be saved.
    return table.doing(effects.later("save-again")) if table.trouble and table.saved else table


def stored_keys(table: Table, tap: Tap) -> list[str]:
    """Every key of the game that is the subject, given the answer that lists its pages."""
    return [HEADS + table.subject, REVISIONS + table.subject, *[key for key, _ in tap.fields]]


HANDLERS: dict[str, Handler] = {
    "games": _show_games,
    "game-keys": _game_keys,
    "game-heads": _game_heads,
    "quick-start": _quick_start,
    "new-game": _new_game,
    "open-game": _open_game,
    "keep-game": _keep_game,
    "carry-over": _carry_over,
    "close-game": _close_game,
    "ask-delete": _ask_delete,
    "delete": _delete,
    "delete-keys": _delete_keys,
}
