"""Keeping the open game in the store: opening, saving, failures and other tabs."""

from dataclasses import replace
from typing import Any

from pyice.codec.files import FileFormat
from pyice.errors import SaveError
from pyice.play.log import Log, Logged, new_log
from pyice.play.move import Move
from pyice.store.documents import Document, Documents, new_id
from pyice.widgets import effects
from pyice.widgets.shell.state import AnyTable, Listing, T
from pyice.widgets.widget import Tap

_BREAK_SECONDS = 6 * 60 * 60
SEAT_FILE = FileFormat("pyice-seat", "seat at a live table")
_BROKEN = "A game that cannot be opened"


def resume(table: T, documents: Documents) -> T:
    """Open the game that this tab had open, or else the latest."""
    known, table = table.document, replace(table, documents=documents)
    found = known and documents.find(known)
    if found:
        is_as_left = known and found.revision == known.revision
        table = loaded(table if is_as_left else replace(table, news=()), found)
        return table.showing("play") if table.is_back and table.screen != "seat" else table
    latest = documents.all()[:1]
    after = with_storage_status(opened(table, latest[0]) if latest else replace(table, document=None))
    return replace(after, screen="seat", subject=table.subject) if table.screen == "seat" else after


def save(table: T) -> T:
    if table.campaign is not table.saved and table.campaign is not None:
        table = _written(table, table.campaign, table.game_id, table.document)
    return table.live.saved(table) if table.live else table


def adopted(table: T, campaign: Log[Any], game_id: str, replacing: Document | None = None) -> T:
    """Store a game, and open it."""
    table = _written(table.showing("games"), campaign, game_id, replacing)
    return replace(table, shows_private=False).showing("play").doing(effects.keep_storage())


def started(table: T, *moves: Move) -> T:
    """Open a new game, after its first moves."""
    game_id = new_id(table.dice)
    form = table.log_format
    campaign = new_log(form.rules, form.start, form.stored_pages(table.store, game_id))
    for move in moves:
        campaign = campaign.record(Logged(move))
    return adopted(table, campaign, game_id)


def opened(table: T, document: Document) -> T:
    table = loaded(replace(table, shows_private=False).showing("games"), document)
    return table if table.problem else table.showing("play")


def loaded(table: T, document: Document) -> T:
    """With this game open. One that cannot be opened is left exactly as it is."""
    try:
        campaign = table.log_format.read_stored(table.store, document)
    except SaveError as error:
        table = with_broken(table, document.key, str(error), document.when)
        return closed(table).warning(f"{error} It has been kept as it is.")
    table = replace(table, campaign=campaign, saved=campaign, document=document)
    is_back = table.store.age(document) > _BREAK_SECONDS
    return with_storage_status(replace(table, question=None, latest=None, is_back=is_back))


def closed(table: T) -> T:
    return with_storage_status(replace(table.showing("games"), campaign=None, saved=None, document=None))


def with_storage_status(table: T) -> T:
    """Bring up to date what is said of storage."""
    trouble, stored = table.store.trouble(), table.store.all()
    at_risk = bool(trouble) and any(one.unsaved and one.revision not in table.backed_up for one in stored)
    if table.document and table.store.find(table.document) is None:
        trouble, at_risk = "removed", table.document.revision not in table.backed_up
    return replace(table, trouble=trouble, at_risk=at_risk)


def listed(table: T) -> T:
    """With the lists of games and of seats brought up to date."""
    return replace(table, games=_listings(table), seats=_seat_listings(table))


def _listings(table: AnyTable[Any]) -> tuple[Listing, ...]:
    games = []
    for document in table.store.all():
        try:
            data = table.log_format.stored.read(table.store.read(document))
            games.append(Listing(document.key, data["name"].text(), data["about"].text(), document.when))
        except SaveError as error:
            games.append(Listing(document.key, _BROKEN, str(error), document.when, True))
    return (*[one for one in games if one.key not in [bad.key for bad in table.broken]], *table.broken)


def _seat_listings(table: AnyTable[Any]) -> tuple[Listing, ...]:
    seats, listed = table.store.of(table.seat_kind), []
    for document in seats.all():
        try:
            data = SEAT_FILE.read(seats.read(document))
            listed.append(Listing(document.id, data["name"].text(), data["about"].text(), document.when))
        except SaveError as error:
            listed.append(
                Listing(document.id, "A seat that cannot be opened", str(error), document.when, True)
            )
    return tuple(listed)


def with_broken(table: T, key: str, why: str, when: str = "") -> T:
    others = [one for one in table.broken if one.key != key]
    return replace(table, broken=(*others, Listing(key, _BROKEN, why, when, True)))


def _written(table: T, campaign: Log[Any], game_id: str, known: Document | None) -> T:
    document = table.store.write(table.log_format.stored_text(campaign), game_id, known)
    return replace(table, campaign=campaign, saved=campaign, document=document)


def on_storage_changed(table: T, tap: Tap) -> T:
    known = table.document
    found = known and table.store.find(known)
    if known and found and found.revision != known.revision:
        return loaded(replace(table, news=()), found)
    if known and found and found.key != known.key:
        table = table.warning("Another tab changed this game too, so this one is now a copy. Both are kept.")
    return with_storage_status(replace(table, document=found or known))


def on_save_again(table: T, tap: Tap) -> T:
    return with_storage_status(save(replace(table, saved=None)))
