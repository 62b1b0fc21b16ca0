"""The one library: what is stored, what other tabs have done to it, and what to say when storage fails."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pyice.errors import SaveError
from pyice.store.documents import Document, Documents

# What has become of a document since this tab last read or wrote it. It is COPIED if two tabs wrote at once.
UNCHANGED, COPIED, CHANGED, REMOVED = "unchanged", "copied", "changed", "removed"
_TROUBLES = {
    "full": "this browser’s storage is full",
    "unavailable": "this browser is not letting this page store anything",
    REMOVED: "it has been removed from the browser’s storage, perhaps in another tab",
}


@dataclass(frozen=True)
class Listing:
    """One of the stored documents. If it is `broken`, `about` says why it cannot be opened."""

    key: str
    name: str
    about: str
    when: str = ""
    broken: bool = False
    id: str = ""
    revision: str = ""


@dataclass(frozen=True)
class Offer:
    """A game out of a file, and how it stands to the copy that is here."""

    campaign: Any
    ours: Document
    relation: str
    sentence: str


@dataclass(frozen=True)
class Library:
    """What a widget knows of the store.

    Attributes:
        trouble: Why the open document is not being saved: "full", "unavailable" or "removed".
        at_risk: Whether closing the page would lose something. A download proves nothing: it may be dropped.
        listings: Its documents as last listed, the latest first. Those that would not open are `broken`.
        seats: The same of the live tables that this device has joined, and `deleted` of what can come back.
        offer: What has come in a file, while she is asked what to do with it.
    """

    trouble: str = ""
    at_risk: bool = False
    listings: tuple[Listing, ...] = ()
    broken: tuple[Listing, ...] = ()
    seats: tuple[Listing, ...] = ()
    deleted: tuple[Listing, ...] = ()
    offer: Offer | None = None

    @property
    def readable(self) -> list[Listing]:
        return [listing for listing in self.listings if not listing.broken]

    @property
    def not_saved(self) -> str:
        """The trouble, in a sentence."""
        return f"Not saved: {_TROUBLES[self.trouble]}." if self.trouble else ""

    def checked(self, store: Documents, known: Document | None) -> "Library":
        """With its trouble and its risk as they now are, given the open document."""
        trouble = store.trouble()
        at_risk = bool(trouble) and any(document.unsaved for document in store.all())
        if known and store.find(known) is None:
            trouble, at_risk = REMOVED, True
        return replace(self, trouble=trouble, at_risk=at_risk)


UNREAD = Library()


def followed(store: Documents, known: Document | None) -> tuple[str, Document | None]:
    """What has become of a document, and the document as it now is."""
    found = known and store.find(known)
    if not (known and found):
        return REMOVED if known else UNCHANGED, None
    if found.revision != known.revision:
        return CHANGED, found
    return UNCHANGED if found.key == known.key else COPIED, found


def listings_of(
    store: Documents, describe: Callable[[str], tuple[str, str]], noun: str, known: Sequence[Listing] = ()
) -> tuple[Listing, ...]:
    """`describe` gives a name and a line about a stored text, which is not read if it is `known` already."""
    described = {listing.revision: (listing.name, listing.about, listing.broken) for listing in known}
    listings = []
    for document in store.all():
        try:
            name, about, broken = described.get(document.revision) or (*describe(store.read(document)), False)
        except SaveError as error:
            name, about, broken = unopened(noun), str(error), True
        listings.append(
            Listing(document.key, name, about, document.when, broken, document.id, document.revision)
        )
    return tuple(listings)


def told_apart(listings: Sequence[Listing]) -> tuple[Listing, ...]:
    """Those with one name that were changed in the same minute are numbered."""

    def numbered(listing: Listing) -> Listing:
        look = (listing.name, listing.when)
        alike = sorted([other.key for other in listings if (other.name, other.when) == look])
        number = alike.index(listing.key) + 1
        return replace(listing, when=f"{listing.when}, copy {number}") if len(alike) > 1 else listing

    return tuple(map(numbered, listings))


def unopened(noun: str) -> str:
    return f"A {noun} that cannot be opened"
