"""A party in storage, in its file and in a link, and the sheets and trackers that it takes in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from pyice.codec.data import Data
from pyice.codec.files import FileFormat, unchanged
from pyice.codec.schema import COUNT, FILE, LINK, TEXT, Either, Form, Layout, Many, Row, Shape, layout_of
from pyice.play import party_dice, party_moves
from pyice.play.amending import Change
from pyice.play.move import Move, Rules
from pyice.play.party import P
from pyice.play.party_moves import AnyParty
from pyice.store.log_format import LogFormat
from pyice.store.record_file import RecordFile
from pyice.text import listed

LINK_VERSION = 4
_HELD_DICE = Many(Row(TEXT, Many(COUNT, None)), None)


class _Changes(Shape):
    """Some fields of a record, each as its name and its value."""

    def __init__(self, record: Layout[Any]) -> None:
        self._record = record

    def write(self, value: Any, form: Form) -> Any:
        return [[name, self._record.shape_of(name).write(held, form)] for name, held in value]

    def read(self, data: Data, form: Form) -> Any:
        rows = [row.row(2) for row in data.items(len(self._record.names))]
        named = [(name.one_of(self._record.names), held) for name, held in rows]
        return tuple([(name, self._record.shape_of(name).read(held, form)) for name, held in named])


def _read_held(data: Data) -> dict[str, tuple[int, ...]]:
    held = dict(_HELD_DICE.read(data, FILE))
    for key, faces in held.items():
        sides = key.rpartition(" d")[2]
        if sides not in [str(count) for count in range(2, 21)] or any(
            not 1 <= face <= int(sides) for face in faces
        ):
            raise data.fault("A held die shows a face that it does not have.")
    return held


_HELD = Shape(_read_held, lambda held: [[key, list(held[key])] for key in sorted(held)])


@dataclass(frozen=True)
class Bringable:
    """A document of another page that a party takes in: its `kind`, what it is called, and the move."""

    kind: str
    file: RecordFile[Any]
    describe: Callable[[Any], str]
    move: Callable[[Any, Any], Move]
    # For a sheet: a member as it has her. What only a party knows of her stays.
    updated: Callable[[Any, Any], Any] | None = None


class PartyFormat(Generic[P]):
    """One game's party. `name` is the kind of its documents and links, and names its files' format."""

    def __init__(
        self,
        name: str,
        start: P,
        moves: Sequence[type[Move]],
        character: Layout[Any],
        member: Layout[Any],
        known: Mapping[str, Shape],
    ) -> None:
        self.name, self.member = name, member
        shapes = {**known, "M": member, "AnyMember": member, "Changes": _Changes(character)}
        shapes["Change"] = layout_of(Change, shapes)
        shapes["AnyParty"] = self.party = layout_of(type(start), shapes)
        every: list[type[Move]] = [*party_moves.MOVES, *moves]
        self.moves = Either([(move.verb, layout_of(move, shapes)) for move in every], "do")
        rules: Rules[P] = Rules(
            self.moves,
            party_dice.resolve_dice,
            party_dice.hold_undone_dice,
            party_dice.release_dice,
            lambda party, audience: party.without_secrets(),
        )
        # Version 2 added moves, and fields with defaults.
        file, stored = [FileFormat(f"pyice-{name}{end}", "party", (unchanged,)) for end in ("", "-storage")]
        self.log = LogFormat(
            rules, start, self.party, _HELD, file, stored, _describe, self._cast, self._check_cast
        )

    def link_data(self, party: P) -> object:
        """A link has only what the players see."""
        return self.party.write(party.without_secrets(), LINK)

    def read_link(self, data: Data) -> P:
        return self.party.read(data, LINK)

    def _cast(self, party: P) -> object:
        return [self.member.write(member.without_prose(), FILE) for member in party.players]

    def _check_cast(self, cast: Data, party: P) -> None:
        for found, member in zip([] if cast.is_none else cast.row(len(party.players)), party.players):
            if self.member.read(found, FILE) != member.without_prose():
                raise found.fault(
                    f"The log does not leave {member.name} as the cast says, so one of them has been "
                    "changed. To change a sheet, open the original file and edit it there."
                )


def _describe(party: AnyParty) -> tuple[str, str]:
    return party.name, listed([member.name for member in party.players]) or "Nobody yet"
