"""Games as files: backups out and in, and a download of whatever storage holds."""

from dataclasses import replace

from pyice.codec.files import file_name
from pyice.codec.json_text import to_json
from pyice.dice import Dice
from pyice.errors import SaveError
from pyice.share.table.save_file import Replay, new_id, write_save
from pyice.share.table.storage import HEADS, pages_prefix
from pyice.widgets import effects
from pyice.widgets.table.games import check_safe, stored_keys
from pyice.widgets.table.saving import adopted
from pyice.widgets.table.state import Handler, Table
from pyice.widgets.widget import Tap

# Few enough actions that the page stays alive, and MicroPython's heap small, while a file is checked.
_SLICE = 100


def download_name(table: Table, extension: str) -> str:
    game = table.game
    return file_name(game.name, f"ice-{game.session}-{game.scene}{extension}")


def _rescue(table: Table, tap: Tap, dice: Dice) -> Table:
    return replace(table, subject=tap.value).doing(effects.list_keys(pages_prefix(tap.value), "rescue-keys"))


def _rescue_keys(table: Table, tap: Tap, dice: Dice) -> Table:
    return table.doing(effects.read(stored_keys(table, tap), "rescued"))


def _rescued(table: Table, tap: Tap, dice: Dice) -> Table:
    """Hand over what storage holds of a game, exactly as it is."""
    return table.doing(effects.download(f"ice-storage-{table.subject}.json", to_json(dict(tap.fields), 1)))


def _export(table: Table, tap: Tap, dice: Dice) -> Table:
    saved, campaign = table.stored, table.open
    saved.log.need(campaign)
    name = download_name(table, ".json")
    table = replace(table, backed_up=campaign).doing(
        effects.download(name, write_save(saved.game_id, campaign))
    )
    return (table.showing("play") if table.screen == "backup" else table).telling(f"Downloaded as {name}.")


def _import(table: Table, tap: Tap, dice: Dice) -> Table:
    check_safe(table)
    return replace(table, job=Replay.start(tap.text), problem="").doing(effects.later("import-more"))


def _import_more(table: Table, tap: Tap, dice: Dice) -> Table:
    replay = table.job
    if not isinstance(replay, Replay):
        return table
    try:
        replay = replay.advance(_SLICE)
        if replay.campaign.done < replay.length:
            return replace(table, job=replay).doing(effects.later("import-more"))
        replay.finish()
    except SaveError as error:
        refused = f"{error} Nothing has been changed."
        return replace(table, job=None, problem=refused, say=refused)
    if table.trouble == "unavailable":
        return _imported(replace(table, job=replay), tap, dice)
    return replace(table, job=replay).doing(effects.read([HEADS + replay.game_id], "imported"))


def _imported(table: Table, tap: Tap, dice: Dice) -> Table:
    replay = table.job
    if not isinstance(replay, Replay):
        return table
    known = bool(tap.fields)
    table = adopted(replace(table, job=None), new_id(dice) if known else replay.game_id, replay.finish())
    beside = " This device had that game already, so now it has both." if known else ""
    return table.showing("play").telling(f"{table.game.name} is open.{beside}")


HANDLERS: dict[str, Handler] = {
    "rescue": _rescue,
    "rescue-keys": _rescue_keys,
    "rescued": _rescued,
    "export": _export,
    "import": _import,
    "import-more": _import_more,
    "imported": _imported,
}
