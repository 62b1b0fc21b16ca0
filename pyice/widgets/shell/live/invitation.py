"""What the referee's device keeps of a live table. It has her keys, so only her backup carries it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pyice.codec.files import FileFormat, unchanged
from pyice.codec.schema import FILE, TEXT, Many, Row, Shape, layout_of
from pyice.share.live import MOST_ASKED
from pyice.store.documents import Document, Documents

KIND = "invitation"
# Beyond so many guests, the one without a seat who was heard longest ago is forgotten.
MOST_GUESTS = 48
FROM_BACKUP, TAKEN_OVER = "backup", "taken over"
_FILE = FileFormat("pyice-invitation", "invitation", (unchanged,))


@dataclass(frozen=True)
class Guest:
    """A device that has asked for something, with its character's key and the answers to its last asks."""

    id: str
    seat: str = ""
    answers: tuple[tuple[str, str], ...] = ()

    def answered(self, token: str, refusal: str = "") -> Guest:
        return replace(self, answers=(*self.answers, (token, refusal[:300]))[-2 * MOST_ASKED :])


@dataclass(frozen=True)
class Wish:
    """A scene that a player asks for or, with a character's key `to` get it, an award that she suggests."""

    by: str
    text: str
    to: str = ""

    @property
    def name(self) -> str:
        """A player's new scene replaces her last, but each award that she suggests stands by itself."""
        return f"award {self.by} {self.to} {self.text}" if self.to else f"scene {self.by}"


@dataclass(frozen=True)
class Invitation:
    """`key` signs for the referee in every invitation to this game. `secret` belongs to this one.

    `term` counts the times that a device has taken the table over, as far as this one knows. `elsewhere`
    says why this one must do so before it runs the table: `FROM_BACKUP` or `TAKEN_OVER`.
    """

    key: str
    secret: str
    relays: tuple[str, ...]
    own_relays: tuple[str, ...] = ()
    is_open: bool = True
    guests: tuple[Guest, ...] = ()
    wishes: tuple[Wish, ...] = ()
    is_paused: bool = False
    term: int = 0
    elsewhere: str = ""

    def guest(self, guest_id: str) -> Guest:
        known = [guest for guest in self.guests if guest.id == guest_id]
        return known[0] if known else Guest(guest_id)

    def with_guest(self, guest: Guest) -> Invitation:
        others = [other for other in self.guests if other.id != guest.id]
        unseated = [other for other in others if not other.seat]
        if len(others) >= MOST_GUESTS and unseated:
            others.remove(unseated[0])
        return replace(self, guests=(*others, guest))


_SHAPES: dict[str, Shape] = {
    "Guest": layout_of(Guest, {"tuple[tuple[str, str], ...]": Many(Row(TEXT, TEXT))}),
    "Wish": layout_of(Wish, {}),
}
_INVITATION = layout_of(Invitation, _SHAPES)


def stored_invitation(documents: Documents, game_id: str) -> Document | None:
    found = [document for document in documents.of(KIND).all() if document.id == game_id]
    return found[0] if found else None


def read_invitation(text: str) -> Invitation:
    """Raises `SaveError`."""
    return _INVITATION.read(_FILE.read(text), FILE)


def invitation_text(invitation: Invitation) -> str:
    return _FILE.write(_INVITATION.write(invitation, FILE))


def write_invitation(documents: Documents, game_id: str, invitation: Invitation) -> None:
    documents.of(KIND).write(invitation_text(invitation), game_id, stored_invitation(documents, game_id))
