"""How a file or a link stands to a copy of the same thing that is here already."""

import json
from dataclasses import dataclass
from typing import Any

from pyice.codec.data import Data
from pyice.codec.json_text import digest, to_json
from pyice.codec.schema import COUNT, LINK, TEXT, Layout, Many, Row
from pyice.errors import SaveError
from pyice.play.log import Log

# What has come is one of these. Of several copies here, the one that counts has the earliest in the list.
RELATIONS = SAME, OLDER, NEWER, DIVERGED = ("same", "older", "newer", "diverged")
_SENTENCES = dict(zip(RELATIONS, ("is the same as", "is older than", "is newer than", "has diverged from")))
# No other copy's mark begins so, as they are hexadecimal.
_PARTY = "p"


@dataclass(frozen=True)
class Identity:
    """For a document with no log: its id, and how many times each copy of it has been changed."""

    id: str
    edits: tuple[tuple[str, int], ...] = ()

    def edited_in(self, key: str) -> "Identity":
        copy, edits = digest(key, 4), dict(self.edits)
        edits[copy] = edits.get(copy, 0) + 1
        return Identity(self.id, tuple(sorted(edits.items())))

    @property
    def text(self) -> str:
        """As a party keeps it for each member. See `identity_in`."""
        return to_json(IDENTITY.write(self, LINK))

    def edited_in_party(self, party_id: str, times: int) -> "Identity":
        return self.joined_with(Identity(self.id, ((_PARTY + digest(party_id, 4), times),)))

    @property
    def is_from_party(self) -> bool:
        return any(copy.startswith(_PARTY) for copy, _ in self.edits)

    def joined_with(self, other: "Identity") -> "Identity":
        """Of a copy that has taken in all of another's changes."""
        return Identity(self.id, tuple(sorted(dict(sorted([*self.edits, *other.edits])).items())))

    def relation_to(self, ours: "Identity") -> str:
        return _relation(_has_all(self, ours), _has_all(ours, self))


IDENTITY = Layout(Identity, ("id", TEXT), ("edits", Many(Row(TEXT, COUNT), None)))


def identity_in(text: str) -> Identity | None:
    try:
        return IDENTITY.read(Data(json.loads(text), SaveError, ""), LINK)
    except (ValueError, RuntimeError, SaveError):
        return None  # she was made in the party


def log_relation(theirs: Log[Any], ours: Log[Any]) -> str:
    return _relation(_goes_on_from(theirs, ours), _goes_on_from(ours, theirs))


def relation_sentence(what: str, relation: str, name: str, when: str) -> str:
    both = " Each has changes that the other lacks." if relation == DIVERGED else ""
    return f"This {what} {_SENTENCES[relation]} {name} on this device, last changed {when}.{both}"


def _has_all(copy: Identity, other: Identity) -> bool:
    edits = dict(copy.edits)
    return all(edits.get(name, 0) >= count for name, count in other.edits)


def _goes_on_from(copy: Log[Any], other: Log[Any]) -> bool:
    """What the `other` has only begun and cancelled, at its end, need not be in the copy."""
    settled = earlier = other
    while earlier.done and earlier.at(earlier.done - 1).move.is_tentative:
        earlier = earlier.undo()
        settled = earlier if earlier.game == other.game else settled
    return copy.done >= settled.done and copy.tally_at(settled.done) == settled.tally


def _relation(has_ours: bool, is_in_ours: bool) -> str:
    return (SAME if is_in_ours else NEWER) if has_ours else OLDER if is_in_ours else DIVERGED
