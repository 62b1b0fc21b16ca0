"""Keeping the open game in the browser's storage: opening, autosave, failures and other tabs.

Every write is preceded by a look at the game's revision, so a tab that has fallen behind never
overwrites one that has moved on.
"""

import json
from collections.abc import Callable
from dataclasses import replace

from pyice.codec.data import Data
from pyice.dice import Dice
from pyice.errors import SaveError
from pyice.ice.table.campaign import PAGE_LENGTH, Campaign
from pyice.share.table.save_file import new_id
from pyice.share.table.storage import CURRENT, HEADS, REVISIONS, StoredLog, entries, read_head
from pyice.widgets import effects
from pyice.widgets.table.state import TABS, Handler, Saved, Table
from pyice.widgets.widget import Effect, Tap

# The screen and the choices made on it, so that a reload comes back to them.
PLACE = "pyice:table/place"
PAGES = "pages"
_FLEETING = ("games", "guest", "post", "reply", "print")


def start(table: Table) -> Table:
    watching = effects.watch(REVISIONS, "other-tab")
    return replace(table, started=True).doing(watching, effects.read([CURRENT], "current"))


def listing() -> Effect:
    return effects.list_keys(HEADS, "game-keys")


def loading(game_id: str, reply: str = "loaded") -> Effect:
    return effects.read([HEADS + game_id, REVISIONS + game_id, PLACE], reply)


def adopted(table: Table, game_id: str, campaign: Campaign) -> Table:
    """Open a game that storage does not have yet. Autosave will write it."""
    table = replace(table, campaign=campaign, saved=Saved(game_id, StoredLog(game_id)))
    return replace(table, trouble="" if table.trouble == "removed" else table.trouble).doing(
        effects.keep_storage()
    )


def autosaved(before: Table, table: Table) -> Table:
    """Ask for whatever an action has changed to be written."""
    saved = table.saved
    if saved is None or table.trouble == "removed":
        return table
    if table.campaign is not before.campaign and table.campaign is not saved.campaign:
        return _checking(table, effects.read_after_paint)
    if not table.trouble and _place(table) != _place(before) and table.screen not in _FLEETING:
        return table.doing(effects.store([_place_entry(table)]))
    return table


def waiting_for(table: Table, tap: Tap, keys: list[str]) -> Table:
    """Ask for stored pages, and put an action aside until they come."""
    return replace(table, waiting=(*table.waiting, (tap, keys))).doing(effects.read(keys, PAGES))


def resuming(table: Table, reply: Tap) -> tuple[Table, Tap]:
    """Take in the pages that were asked for, and hand back the action that waited for them."""
    action, keys = table.waiting[0]
    table.stored.log.texts.update([*[(key, "") for key in keys], *reply.fields])
    return replace(table, waiting=table.waiting[1:]), action


def _fetched(table: Table, tap: Tap, dice: Dice) -> Table:
    table.stored.log.texts.update(tap.fields)
    return table


def _checking(table: Table, read: Callable[[list[str], str], Effect] = effects.read) -> Table:
    return table.doing(read([REVISIONS + table.stored.game_id], "save"))


def _current(table: Table, tap: Tap, dice: Dice) -> Table:
    game_id = tap.field(CURRENT)
    return table.doing(loading(game_id) if game_id else listing())


def loaded(table: Table, tap: Tap, dice: Dice) -> Table:
    """Open the game whose head has been read. One that cannot be opened is left exactly as it is."""
    heads = [key for key, _ in tap.fields if key.startswith(HEADS)]
    if not heads:
        return table.doing(listing())
    game_id = heads[0][len(HEADS) :]
    log = StoredLog(game_id)
    following = table.saved is not None and table.saved.game_id == game_id
    try:
        campaign = read_head(tap.field(heads[0]), log)
    except SaveError as error:
        kept = f"{error} It has been kept as it is."
        table = replace(table, campaign=None, saved=None) if following else table
        return replace(table.showing("games"), problem=kept, say=kept).doing(listing())
    saved = Saved(game_id, log, tap.field(REVISIONS + game_id), campaign)
    table = replace(table, campaign=campaign, saved=saved, trouble="", question=None, latest=None)
    if not following:
        table = _resumed(table.showing("play"), tap.field(PLACE))
    # After an undo, the next action is written on a stored page, which had better be at hand by then.
    number = campaign.done // PAGE_LENGTH
    if number < len(campaign.pages):
        table = table.doing(effects.read([log.prefix + str(number)], "fetched"))
    return table


def _save(table: Table, tap: Tap, dice: Dice) -> Table:
    saved = table.stored
    revision = tap.field(REVISIONS + saved.game_id)
    if table.campaign is saved.campaign:
        return table
    if revision != saved.revision:
        return _overtaken(
            table, revision, dice, "Another tab had moved this game on, so that last step was not taken."
        )
    plain = revision and len(revision) < 10 and not revision.strip("0123456789")
    written = replace(saved, revision=str(int(revision) + 1 if plain else 1), campaign=table.campaign)
    table = replace(table, saved=written, unwritten=saved, trouble="")
    found = entries(saved.game_id, table.open, written.revision, saved.pages)
    return table.doing(effects.store([*found, (CURRENT, saved.game_id), _place_entry(table)]))


def _other_tab(table: Table, tap: Tap, dice: Dice) -> Table:
    if table.screen == "games":
        table = table.doing(listing())
    saved = table.saved
    if saved is None or tap.value not in ("", REVISIONS + saved.game_id) or tap.text == saved.revision:
        return table
    return _overtaken(replace(table, news=()), tap.text, dice, "")


def _overtaken(table: Table, revision: str, dice: Dice, why: str) -> Table:
    """Storage no longer has the game as this tab left it."""
    saved = table.stored
    if not revision:
        return replace(table, trouble="removed", saved=replace(saved, revision="", campaign=None))
    if table.trouble == "removed":
        # Another copy has taken its place, so keeping this one will need a place of its own.
        return replace(table, saved=Saved(new_id(dice), saved.log))
    if saved.campaign is None or (table.trouble and table.campaign is not saved.campaign):
        # Both tabs have steps that the other lacks, so both versions are kept.
        forked = replace(table, saved=Saved(new_id(dice), saved.log))
        return _checking(replace(forked, problem="Another tab changed this game, so this one is now a copy."))
    return replace(table, problem=why, say=why, news=()).doing(loading(saved.game_id))


def _failed(table: Table, tap: Tap, dice: Dice) -> Table:
    if table.unwritten is None and tap.value == "full":
        return table  # only the place was lost
    table = replace(table, saved=table.unwritten or table.saved, trouble=tap.value)
    if tap.value == "unavailable":
        return replace(table, waiting=())  # no read will be answered
    if table.saved and table.campaign:
        # From here on this tab has the only whole copy, so it fetches the rest while it can.
        keys = table.saved.log.missing(table.campaign)
        table = table.doing(effects.read(keys, "fetched")) if keys else table
    return table


def _try_again(table: Table, tap: Tap, dice: Dice) -> Table:
    return _checking(table)


def _place(table: Table) -> list[object]:
    return [table.tab, table.screen, table.subject, table.draft, table.news, table.unfolded]


def _place_entry(table: Table) -> tuple[str, str]:
    saved = table.stored
    place = ["play", "play", "", (), (), ()] if table.screen in _FLEETING else _place(table)
    return (PLACE, json.dumps([saved.game_id, saved.revision, *place]))


def _resumed(table: Table, text: str) -> Table:
    try:
        place = Data(json.loads(text), SaveError, "")
        game_id, revision, tab, screen, subject, draft, news, unfolded = place.row(8)
        if [game_id.value, revision.value] != [table.stored.game_id, table.stored.revision]:
            return table
        pairs = tuple([(key.text(), value.text()) for key, value in [one.row(2) for one in draft.items()]])
        return replace(
            table,
            tab=tab.one_of(TABS),
            screen=screen.text(),
            subject=subject.text(),
            draft=pairs,
            news=news.texts(),
            unfolded=unfolded.texts(),
        )
    except (ValueError, SaveError):
        return table


HANDLERS: dict[str, Handler] = {
    "current": _current,
    "loaded": loaded,
    "fetched": _fetched,
    "save": _save,
    "save-again": _try_again,
    "other-tab": _other_tab,
    effects.STORAGE_FAILED: _failed,
}
