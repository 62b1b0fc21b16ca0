"""The list of games: starting, opening, deleting, and moving them in and out as files."""

from dataclasses import replace

from pyice.dice import Dice
from pyice.errors import RuleError, SaveError
from pyice.ice.table.openings import begun, carried_over, ready_to_play
from pyice.share.json_text import to_json
from pyice.share.table.save_file import Reading, new_id, write_save
from pyice.share.table.storage import CURRENT, HEADS, REVISIONS, Shelf, pages_prefix, read_head
from pyice.text import fold, is_letter, listed
from pyice.widgets import effects
from pyice.widgets.table.saving import adopted, listing, loading
from pyice.widgets.table.state import Handler, Listing, Question, Table
from pyice.widgets.widget import Action

# Few enough actions that the page stays alive, and MicroPython's heap small, while a file is checked.
_SLICE = 100


def file_name(table: Table, ending: str) -> str:
    game = table.game
    words = "".join([c if is_letter(c) or "0" <= c <= "9" else " " for c in game.name.lower()]).split(" ")
    return "-".join([*[word for word in words if word], "ice", str(game.session), str(game.scene)]) + ending


def check_safe(table: Table) -> None:
    """Refuse to leave a game that only this page has."""
    if table.at_risk:
        raise RuleError(f"{table.game.name} is not saved. Download it before you open another game.")


def fresh_name(table: Table, name: str) -> str:
    taken, number, free = [fold(game.name) for game in table.games], 1, name
    while fold(free) in taken:
        number += 1
        free = f"{name[:56]} {number}"
    return free


def _show_games(table: Table, action: Action, dice: Dice) -> Table:
    return table.showing("games").doing(listing())


def _game_keys(table: Table, action: Action, dice: Dice) -> Table:
    return table.doing(effects.read([key for key, _ in action.fields], "game-heads"))


def _game_heads(table: Table, action: Action, dice: Dice) -> Table:
    games = [_listed(key[len(HEADS) :], text) for key, text in action.fields]
    return replace(table, games=tuple(sorted(games, key=lambda game: (game.broken, fold(game.name)))))


def _listed(game_id: str, text: str) -> Listing:
    try:
        game = read_head(text, Shelf(game_id)).game
    except SaveError as error:
        return Listing(game_id, "A game that cannot be opened", str(error), True)
    players = listed([member.name for member in game.cast if member.role == "player"])
    return Listing(
        game_id, game.name, f"Session {game.session}, scene {game.scene}{players and ': '}{players}"
    )


def _quick_start(table: Table, action: Action, dice: Dice) -> Table:
    check_safe(table)
    table = adopted(table, new_id(dice), ready_to_play(fresh_name(table, "First game"))).showing("play")
    return replace(table, say=f"{listed([member.name for member in table.game.cast])} are at the table.")


def _new_game(table: Table, action: Action, dice: Dice) -> Table:
    check_safe(table)
    name = action.field("name").strip(" ") or fresh_name(table, "New game")
    return replace(adopted(table, new_id(dice), begun(name)).showing("cast"), say="Add the characters.")


def _open_game(table: Table, action: Action, dice: Dice) -> Table:
    if table.saved and table.saved.game_id == action.value:
        return table.showing("play")
    check_safe(table)
    return table.doing(loading(action.value), effects.store([(CURRENT, action.value)]))


def _keep_game(table: Table, action: Action, dice: Dice) -> Table:
    """Store again a game that has been removed from storage, with its log if that is still at hand."""
    campaign = table.open
    if not table.stored.shelf.has_all(campaign):
        kept = adopted(table, new_id(dice), carried_over(table.game, table.game.name)).showing("play")
        return kept.telling("The old log was gone, so a new one begins with the sacks as they stood.")
    return adopted(table, table.stored.game_id, replace(campaign)).telling("The game is saved again.")


def _carry_over(table: Table, action: Action, dice: Dice) -> Table:
    check_safe(table)
    table = adopted(table, new_id(dice), carried_over(table.game, f"{table.game.name[:48]}, continued"))
    return table.showing("play").telling(
        "A new game begins with the sacks as they stood. The old one is kept."
    )


def _close_game(table: Table, action: Action, dice: Dice) -> Table:
    return replace(table, campaign=None, saved=None, trouble="").showing("games").doing(listing())


def _ask_delete(table: Table, action: Action, dice: Dice) -> Table:
    names = [game.name for game in table.games if game.game_id == action.value and not game.broken]
    text = f"Delete {names[0] if names else 'this game'} from this device? That cannot be undone."
    question = Question(text, "Delete it", action=Action("delete", action.value))
    return replace(table, question=question, say=text)


def _delete(table: Table, action: Action, dice: Dice) -> Table:
    if table.saved and table.saved.game_id == action.value:
        trouble = table.trouble if table.trouble == "unavailable" else ""
        table = replace(table, campaign=None, saved=None, trouble=trouble)
    table = replace(table, question=None, problem="", subject=action.value).telling("The game is deleted.")
    return table.doing(effects.list_keys(pages_prefix(action.value), "delete-keys"))


def _delete_keys(table: Table, action: Action, dice: Dice) -> Table:
    table = table.doing(effects.store([(key, "") for key in _keys(table, action)]), listing())
    # There may be room now for a game that could not be saved.
    return table.doing(effects.later("save-again")) if table.trouble and table.saved else table


def _keys(table: Table, action: Action) -> list[str]:
    return [HEADS + table.subject, REVISIONS + table.subject, *[key for key, _ in action.fields]]


def _rescue(table: Table, action: Action, dice: Dice) -> Table:
    return replace(table, subject=action.value).doing(
        effects.list_keys(pages_prefix(action.value), "rescue-keys")
    )


def _rescue_keys(table: Table, action: Action, dice: Dice) -> Table:
    return table.doing(effects.read(_keys(table, action), "rescued"))


def _rescued(table: Table, action: Action, dice: Dice) -> Table:
    """Hand over what storage holds of a game, exactly as it is."""
    return table.doing(effects.download(f"ice-storage-{table.subject}.json", to_json(dict(action.fields), 1)))


def _export(table: Table, action: Action, dice: Dice) -> Table:
    saved, campaign = table.stored, table.open
    saved.shelf.need(campaign)
    name = file_name(table, ".json")
    table = replace(table, backed_up=campaign).doing(
        effects.download(name, write_save(saved.game_id, campaign))
    )
    return (table.showing("play") if table.screen == "backup" else table).telling(f"Downloaded as {name}.")


def _import(table: Table, action: Action, dice: Dice) -> Table:
    check_safe(table)
    return replace(table, job=Reading.start(action.text), problem="").doing(effects.later("import-more"))


def _import_more(table: Table, action: Action, dice: Dice) -> Table:
    reading = table.job
    if not isinstance(reading, Reading):
        return table
    try:
        reading = reading.advance(_SLICE)
        if reading.campaign.done < reading.length:
            return replace(table, job=reading).doing(effects.later("import-more"))
        reading.finish()
    except SaveError as error:
        refused = f"{error} Nothing has been changed."
        return replace(table, job=None, problem=refused, say=refused)
    if table.trouble == "unavailable":
        return _imported(replace(table, job=reading), action, dice)
    return replace(table, job=reading).doing(effects.read([HEADS + reading.game_id], "imported"))


def _imported(table: Table, action: Action, dice: Dice) -> Table:
    reading = table.job
    if not isinstance(reading, Reading):
        return table
    known = bool(action.fields)
    table = adopted(replace(table, job=None), new_id(dice) if known else reading.game_id, reading.finish())
    beside = " This device had that game already, so now it has both." if known else ""
    return table.showing("play").telling(f"{table.game.name} is open.{beside}")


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
    "rescue": _rescue,
    "rescue-keys": _rescue_keys,
    "rescued": _rescued,
    "export": _export,
    "import": _import,
    "import-more": _import_more,
    "imported": _imported,
}
