"""A compact page's own documents, and its files and links: what comes is compared with what is here."""

from dataclasses import replace
from typing import Any, TypeVar

from pyice.codec.files import file_name
from pyice.screens.sheets.state import Compact
from pyice.store.documents import Documents, new_id
from pyice.store.identity import DIVERGED, RELATIONS, SAME, Identity, relation_sentence
from pyice.store.stored_records import file_in, stored_records
from pyice.text import fold
from pyice.widgets import effects
from pyice.widgets.library import Offer, listings_of
from pyice.widgets.shell import game_list, saving
from pyice.widgets.shell.router import Handler
from pyice.widgets.widget import Tap

T = TypeVar("T", bound=Compact)


def listed(table: T, store: Documents) -> T:
    library = table.library
    broken = {listing.key: listing for listing in library.broken}
    listings = listings_of(store, table.described, table.noun, library.listings)
    listings = tuple([broken.get(listing.key, listing) for listing in listings])
    deleted = listings_of(store.deleted, table.described, table.noun, library.deleted)
    return table.with_library(listings=listings, deleted=deleted)


def kept(table: T, tap: Tap) -> T:
    """With what is on show about to be stored."""
    game_id = new_id(tap.dice) if table.library.offer or not table.origin else table.game_id
    log = replace(table.open, store=table.log_format.stored_pages(tap.store, game_id))
    table = replace(table, campaign=log, saved=None, game_id=game_id, origin="").with_library(offer=None)
    return replace(table, identity=table.identity or Identity(new_id(tap.dice))).doing(effects.keep_storage())


def compared(table: T, store: Documents) -> T:
    """With an offer about the nearest copy that is here of what has come, if there is one."""
    theirs, offers = table.identity, []
    assert theirs is not None  # files and links give one
    for document, record, ours in stored_records(store, table.file):
        if record == table.record:
            relation = SAME
        elif ours.id == theirs.id:
            relation = theirs.relation_to(ours)
            # With one history and two contents, a file has been changed by hand.
            relation = DIVERGED if relation == SAME else relation
        elif theirs.is_from_party and fold(table.name_of(record)) == fold(table.name_of(table.record)):
            relation = DIVERGED  # she joined before parties knew whose sheet it was
        else:
            continue
        sentence = relation_sentence(table.origin, relation, table.title_of(record), document.when)
        offers.append(Offer(table.campaign, document, relation, sentence))
    offer = min(offers, key=lambda offer: RELATIONS.index(offer.relation)) if offers else None
    return replace(table.with_library(offer=offer), say=offer.sentence if offer else "")


def own_if_same(table: T, store: Documents) -> T:
    offer = table.library.offer
    is_same = offer is not None and offer.relation == SAME
    return saving.opened(table, store, offer.ours).telling(offer.sentence) if offer and is_same else table


def on_import(table: T, tap: Tap) -> T:
    record, identity = table.file.read(tap.text)
    table = compared(table.unkept(record, "file", identity), tap.store)
    return own_if_same(table, tap.store) if table.library.offer else on_keep(table, tap)


def on_keep(table: T, tap: Tap) -> T:
    return kept(table, tap).telling(f"{table.title_of(table.record)} is open.") if table.origin else table


def on_new(table: T, tap: Tap) -> T:
    table = kept(table.unkept(table.blank_record, ""), tap).showing(table.blank_tab)
    return replace(table, say=f"A new {table.noun} is open.")


def on_open(table: T, tap: Tap) -> T:
    """One of her own or, if none is named, the latest. The tab stays."""
    there = game_list.opened(table, tap.store, tap.value or table.library.readable[0].key)
    if there.problem:
        return there
    return replace(there.showing(table.tab), say=f"{there.title_of(there.record)} is open.")


def on_update_mine(table: T, tap: Tap) -> T:
    """It is one more move in the log of her own copy, so Undo leads back."""
    # Another tab may have played on since the offer was made.
    offer, theirs = table.origin and compared(table, tap.store).library.offer, table.identity
    if not (offer and theirs):
        return on_keep(table, tap)
    ours = saving.opened(table, tap.store, offer.ours)
    if not (ours.campaign and ours.identity):
        return ours
    move = table.beginning(table.record)
    ours = replace(ours, campaign=ours.open.record(move), identity=ours.identity.joined_with(theirs))
    # A party knows nothing of the rolls that she has made at home.
    record: Any = ours.in_step(move.move, False) if theirs.is_from_party else table.record
    return replace(ours, record=record).telling(f"{table.title_of(record)} is up to date.")


def on_export(table: T, tap: Tap) -> T:
    name = file_name(table.name_of(table.record), f"{table.kind}.json")
    return table.doing(effects.download(name, table.file.write(table.record, table.identity)))


def on_rescue(table: T, tap: Tap) -> T:
    texts = [file_in(tap.store.read(document)) for document in tap.store.all() if document.key == tap.value]
    return table.doing(*[effects.download(f"unreadable-{table.kind}.json", text) for text in texts])


def on_delete(table: T, tap: Tap) -> T:
    return game_list.on_delete(listed(table, tap.store), tap)


TAPS: dict[str, Handler] = {
    "import": on_import,
    "keep": on_keep,
    "new": on_new,
    "open": on_open,
    "update-mine": on_update_mine,
    "export": on_export,
    "rescue": on_rescue,
    "delete": on_delete,
    "bring-back": game_list.on_bring_back,
    "close-game": game_list.on_close_game,
}
