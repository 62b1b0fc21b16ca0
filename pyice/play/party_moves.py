"""The moves of every party, and the sorts of move that a game adds to them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Self, TypeAlias

from pyice.codec.json_text import digest
from pyice.errors import RuleError
from pyice.play.amending import Change, Changes, amended, changes_between
from pyice.play.move import Move
from pyice.play.party import Member, Party
from pyice.text import clean_name, fold, free_name, listed
from pyice.values import note, put

AnyParty: TypeAlias = Party[Any, Any]
AnyMember: TypeAlias = Member[Any]
# A line of the log: ours, and any words that someone wrote.
Line: TypeAlias = tuple[str, str]

EVERYONE = "*"


@dataclass(frozen=True)
class PartyMove(Move):
    """One that `is_private` is in no log that the players see."""

    is_private = False

    def made(self, party: Any) -> Any:
        raise NotImplementedError

    def said(self, before: Any, after: Any) -> list[str]:
        return []

    def concerns(self) -> tuple[str, ...]:
        """The keys of what it changes."""
        return ()

    def rests_on(self) -> tuple[str, ...]:
        """The keys of what must be as its maker saw it. Anything else may have moved on."""
        return self.concerns()

    def apply(self, game: Any) -> Any:
        after = self.made(game)
        return after if self.is_private else replace(after, steps=game.steps + 1)

    def check_player(self, game: Any, actor: str) -> None:
        raise RuleError("That move is the GM’s.")

    def stale_reason(self, later: Any) -> str:
        changed, needed = later.concerns(), self.rests_on()
        is_stale = needed and (EVERYONE in changed or any(key in changed for key in needed))
        return "what it was about has changed since" if is_stale else ""

    def tell(self, before: Any, after: Any) -> list[Line]:
        return [(text, "") for text in self.said(before, after)]


@dataclass(frozen=True)
class OwnMove(PartyMove):
    """A move that a player may make for her own character, and the GM for anyone."""

    who: str

    def concerns(self) -> tuple[str, ...]:
        return (self.who,)

    def check_player(self, game: Any, actor: str) -> None:
        if self.who != actor:
            raise RuleError("You can move only for your own character.")


@dataclass(frozen=True)
class Begin(PartyMove):
    """The first move: an empty party, a ready-made one, or one that is carried over from a full log."""

    verb, called = "begin", "the beginning"
    party: AnyParty

    def made(self, party: AnyParty) -> AnyParty:
        return replace(self.party, name=clean_name(self.party.name))

    def concerns(self) -> tuple[str, ...]:
        return (EVERYONE,)

    def said(self, before: AnyParty, after: AnyParty) -> list[str]:
        names = listed([member.name for member in after.players])
        return [f"The game begins, with {names}." if names else "The game begins."]


@dataclass(frozen=True)
class Rename(PartyMove):
    verb, called = "rename", "the new name"
    name: str

    def made(self, party: AnyParty) -> AnyParty:
        return replace(party, name=clean_name(self.name))

    def said(self, before: AnyParty, after: AnyParty) -> list[str]:
        return [f"The game is now called {after.name}."]


def new_key(party: AnyParty, name: str) -> str:
    """With a mark of the name, or after an Undo a newcomer would inherit another's seat and dice."""
    return f"{party.keys + 1}-{digest(name, 4)}"


@dataclass(frozen=True)
class Join(PartyMove):
    verb, called = "join", "a character’s joining"
    member: AnyMember

    def made(self, party: AnyParty) -> AnyParty:
        name = free_name(self.member.name or "Unnamed", [member.name for member in party.players])
        character = replace(self.member.character, name=clean_name(name))
        member = replace(self.member, character=character, key=new_key(party, name))
        return replace(party, players=(*party.players, member), keys=party.keys + 1)

    def said(self, before: AnyParty, after: AnyParty) -> list[str]:
        return [f"{after.players[-1].name} joins the party. {after.players[-1].standing()}"]


@dataclass(frozen=True)
class Leave(PartyMove):
    verb, called = "leave", "a character’s leaving"
    who: str

    def made(self, party: AnyParty) -> AnyParty:
        gone = party.member(self.who)
        rest = tuple([member for member in party.players if member is not gone])
        return replace(party.without_roll(self.who), players=rest)

    def concerns(self) -> tuple[str, ...]:
        return (self.who,)

    def said(self, before: AnyParty, after: AnyParty) -> list[str]:
        return [f"{before.member(self.who).name} leaves the party."]


@dataclass(frozen=True)
class Edit(OwnMove):
    """Whole fields of a sheet are replaced. Logs from before `Amend` have these."""

    verb, called = "edit", "a change to a sheet"
    changes: Changes

    @classmethod
    def candidates(cls, game: AnyParty) -> list[Self]:
        return [cls(member.key, ()) for member in game.players]

    def made(self, party: AnyParty) -> AnyParty:
        return _rewritten(party, self.who, replace(party.member(self.who).character, **dict(self.changes)))

    def said(self, before: AnyParty, after: AnyParty) -> list[str]:
        return _what_changed(before.member(self.who), after.member(self.who))


@dataclass(frozen=True)
class Amend(OwnMove):
    """A change to a sheet by hand. Make one with `editing`."""

    verb, called = "amend", "a change to a sheet"
    changes: tuple[Change, ...]

    def made(self, party: AnyParty) -> AnyParty:
        return _rewritten(party, self.who, amended(party.member(self.who).character, self.changes))

    def rests_on(self) -> tuple[str, ...]:
        """Each change says what it was made from, so no other move makes it stale."""
        return ()

    def said(self, before: AnyParty, after: AnyParty) -> list[str]:
        return _what_changed(before.member(self.who), after.member(self.who))


def editing(member: AnyMember, character: Any) -> Amend:
    """The move that gives a member this sheet."""
    return Amend(member.key, changes_between(member.character, character))


@dataclass(frozen=True)
class Update(PartyMove):
    """A member becomes what her own sheet says. She keeps her key, and so her seat."""

    verb, called = "update", "a character’s update"
    member: AnyMember

    def made(self, party: AnyParty) -> AnyParty:
        return _rewritten(party, self.member.key, self.member.character).with_member(self.member)

    def concerns(self) -> tuple[str, ...]:
        return (self.member.key,)

    def said(self, before: AnyParty, after: AnyParty) -> list[str]:
        return [f"{self.member.name} is updated from her sheet. {self.member.standing()}"]


def _rewritten(party: AnyParty, who: str, character: Any) -> AnyParty:
    if character.name != party.member(who).character.name:
        name = fold(clean_name(character.name))
        if any(fold(member.name) == name for member in party.players if member.key != who):
            raise RuleError(f"The party has someone called {character.name} already.")
    return party.with_character(who, character)


def _what_changed(was: AnyMember, now: AnyMember) -> list[str]:
    changes = ([] if was.name == now.name else [f"now called {now.name}"]) + now.changes_since(was)
    return [f"{was.name}: {', '.join(changes)}." if changes else f"{was.name}’s sheet is changed."]


@dataclass(frozen=True)
class Say(OwnMove):
    """Words for the log, from a character's player or, with no key, from the GM."""

    verb, called = "say", "words in the log"
    text: str

    def made(self, party: AnyParty) -> AnyParty:
        if self.who:
            party.member(self.who)
        if not note(self.text, "That"):
            raise RuleError("Write something first.")
        return party

    def concerns(self) -> tuple[str, ...]:
        return ()

    def tell(self, before: AnyParty, after: AnyParty) -> list[Line]:
        return [(f"{after.member(self.who).name if self.who else 'The GM'}:", note(self.text, "That"))]


@dataclass(frozen=True)
class WriteNote(PartyMove):
    """One of the GM's notes, rewritten at its `place` or, with none, added. A blank one is removed."""

    verb, called, is_private = "write-note", "a private note", True
    text: str
    place: int | None = None

    def made(self, party: AnyParty) -> AnyParty:
        text = note(self.text, "A note")
        if self.place is not None:
            return replace(party, notes=put(party.notes, self.place, *([text] if text else [])))
        if not text:
            raise RuleError("Write something first.")
        return replace(party, notes=(*party.notes, text))


MOVES = (Begin, Rename, Join, Update, Leave, Edit, Amend, Say, WriteNote)
