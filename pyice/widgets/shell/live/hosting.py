"""The referee's end of a live table: what it holds, and what it publishes after each tap."""

from dataclasses import dataclass, replace
from typing import Any

from pyice.errors import RuleError
from pyice.play.authority import view_for
from pyice.play.log import Entry, Log
from pyice.play.move import ONLOOKER
from pyice.share.live import STATE_BYTES, Ask, Messages, Page, PrivateState, PublicState
from pyice.store.documents import Documents
from pyice.widgets.html import Child
from pyice.widgets.shell.live.connection import Status, ask
from pyice.widgets.shell.live.invitation import Guest, Invitation, Wish, write_invitation
from pyice.widgets.shell.state import AnyTable, Excerpt, Live, T
from pyice.widgets.widget import Tap

_UNCONNECTED = Status()


@dataclass(frozen=True)
class Hosting(Live):
    """The invitation to one game, and what is known only while this tab is running it.

    Each game extends it, and its `host_module` makes one with `hosting_of(table)`.

    Attributes:
        stored: The invitation as last written.
        connected: The secret that the loader is connected with, if it is.
        is_trying: Whether the relays are being tried. `fault` says why none would do.
        is_elsewhere: Whether another tab has taken over.
        is_taking_over: Whether she is taking it from another device, and no relay has answered yet.
        away: The guests who are on another page of the site.
        links: The players' link, the watchers' link, and the QR code of each.
        join_requests: Each guest who is waiting to be admitted, with her claim.
        readings: The part of the chronicle that each guest waits for, and `pages` those that are ready.
        shown: What was last published, at `campaign`, with each guest's `own`.
        written: The text of each of those, as a move changes few of them. The last to change is first.
        is_crowded: Whether some of them had to go without their characters and pages.
    """

    # What the referee can do for the players while no relay works.
    meanwhile = ""

    messages: Messages
    game_id: str
    invitation: Invitation | None = None
    stored: Invitation | None = None
    connected: str = ""
    status: Status = _UNCONNECTED
    is_trying: bool = False
    fault: str = ""
    is_elsewhere: bool = False
    is_taking_over: bool = False
    away: tuple[str, ...] = ()
    links: tuple[str, ...] = ()
    join_requests: tuple[tuple[str, Ask], ...] = ()
    readings: tuple[tuple[str, int, Excerpt], ...] = ()
    pages: tuple[tuple[str, Page], ...] = ()
    campaign: Log[Any] | None = None
    shown: PublicState[Any] | None = None
    own: tuple[tuple[str, PrivateState], ...] = ()
    written: tuple[tuple[str, PrivateState, str], ...] = ()
    is_crowded: bool = False

    @property
    def left_by(self) -> str:
        """The invitation's `elsewhere`, for as long as it keeps this device from running the table."""
        return self.invitation.elsewhere if self.invitation and not self.is_taking_over else ""

    def synced(self, table: T, store: Documents) -> T:
        if table.game_id != self.game_id or table.is_away:
            return replace(self.saved(table, store), live=None).doing(ask("stop", end="host"))
        invitation = self.invitation
        is_here = not (self.is_elsewhere or self.left_by)
        wanted = invitation.secret if invitation and invitation.is_open and is_here else ""
        if wanted == self.connected:
            return self._published(table) if wanted else table
        fresh = replace(
            self, connected=wanted, status=_UNCONNECTED, join_requests=(), campaign=None, shown=None
        )
        if not (wanted and invitation):
            return replace(table, live=fresh).doing(ask("stop", end="host"))
        keys = {"key": invitation.key, "secret": wanted, "relays": invitation.relays, "term": invitation.term}
        start = ask(
            "host",
            game=self.game_id,
            page=table.page,
            own=invitation.own_relays,
            takeOver=self.is_taking_over,
            **keys,
        )
        return fresh._published(replace(table, live=fresh).doing(start))

    def saved(self, table: T, store: Documents) -> T:
        if self.invitation is self.stored or self.invitation is None:
            return table
        write_invitation(store, self.game_id, self.invitation)
        return replace(table, live=replace(self, stored=self.invitation))

    def seats(self) -> list[str]:
        guests = self.invitation.guests if self.invitation and self.connected else ()
        return [guest.seat for guest in guests if guest.seat]

    def characters(self, game: Any) -> list[tuple[str, Any]]:
        """The key of each character that a seat can be for, with all of her."""
        raise NotImplementedError

    def view(self, campaign: Log[Any]) -> Any:
        return view_for(campaign, ONLOOKER)

    def news(self, entry: Entry[Any]) -> tuple[tuple[str, str], ...] | None:
        """What the players are told of a move: see `PublicState`. None if they may know nothing of it."""
        raise NotImplementedError

    def picture(self, game: Any) -> Child:
        """What stands over the invitation, if the game has a picture."""
        return None

    def excerpt(self, campaign: Log[Any], start: int | None, length: int) -> Excerpt:
        """So many moves of the players' chronicle."""
        raise NotImplementedError

    def noted(self, table: T, tap: Tap, claim: Ask) -> T:
        """With whatever a guest who is being admitted has written in her claim."""
        return table

    def joined(self, table: T, tap: Tap, character: Any) -> T:
        """With a guest's own character added, as the last of the `characters`."""
        raise NotImplementedError

    def joined_key(self, table: AnyTable[Any]) -> str:
        """The key of whoever has just `joined`."""
        return self.characters(table.game)[-1][0]

    def newcomer_view(self, table: AnyTable[Any], character: Any) -> Child:
        """What the referee sees of that character before she admits it."""
        raise NotImplementedError

    def wish(self, game: Any, seat: str, asked: Ask) -> Wish:
        raise RuleError("That cannot be done here.")

    def wishes_view(self, table: AnyTable[Any], wishes: tuple[Wish, ...]) -> Child:
        return None

    def step(self, game: Any) -> object:
        """When a guest's move changes this, the referee's buttons have changed under her thumb."""
        return None

    def awaited(self, game: Any, seats: list[str]) -> str:
        """Whose phones play is waiting for, in words."""
        return ""

    def due(self, shown: PublicState[Any], seat: str) -> str:
        """What a player who is away is wanted for, in a few words. Empty if it is not her turn."""
        raise NotImplementedError

    def presenting(self, table: AnyTable[Any]) -> Child:
        """A way to show the players' view with no network."""
        return None

    def _own_for(self, shown: PublicState[Any], characters: dict[str, Any], guest: Guest) -> PrivateState:
        seat = guest.seat if guest.seat in characters else ""
        page = dict(self.pages).get(guest.id) if seat else None
        due = self.due(shown, seat) if seat and guest.id in self.away else None
        return PrivateState(seat, guest.answers, characters.get(seat), "", page, due)

    def _shown_of(self, campaign: Log[Any], referee: str) -> PublicState[Any]:
        """A private move changes nothing in it, not even the revision."""
        last, was, view = self.shown, self.campaign, self.view(campaign)
        news: tuple[tuple[str, str], ...] = ()
        if last and was and campaign.done > was.done and campaign.recent:
            told = self.news(Entry(campaign.recent[-1], campaign.at(campaign.done - 1).move, campaign.game))
            news = last.news if told is None else told
        elif last and was and campaign.done < was.done:
            news = last.news if view == last.game else ((f"The {referee} has undone the last step.", ""),)
        if (
            last
            and (view, news) == (last.game, last.news)
            and campaign.position_of(last.revision) is not None
        ):
            return last
        return PublicState(view, campaign.revision, news=news)

    def _published(self, table: T) -> T:
        """Only what a guest can see a change in costs an event."""
        invitation, campaign, last = self.invitation, table.open, self.shown
        assert invitation is not None
        shown = last if last and campaign is self.campaign else self._shown_of(campaign, table.referee)
        taken = tuple([guest.seat for guest in invitation.guests if guest.seat])
        shown = replace(
            shown, taken=taken, is_paused=invitation.is_paused, is_ending=table.screen == "end-scene"
        )
        characters = dict(self.characters(table.game))
        own = tuple([(guest.id, self._own_for(shown, characters, guest)) for guest in invitation.guests])
        if last is not None and shown == last and own == self.own:
            return (
                table if campaign is self.campaign else replace(table, live=replace(self, campaign=campaign))
            )
        wanted, shared = dict(own), self.messages.text(shown)
        same = [(guest, hers, text) for guest, hers, text in self.written if wanted.get(guest) == hers]
        known = [guest for guest, _, _ in same]
        written = (
            *[(guest, hers, self.messages.text(hers)) for guest, hers in own if guest not in known],
            *same,
        )
        texts, room = {guest: text for guest, _, text in written}, STATE_BYTES - _size(shared)
        is_crowded = sum(map(_size, texts.values())) > room
        texts = self._fitted(written, room) if is_crowded else texts
        hosting = replace(
            self, campaign=campaign, shown=shown, own=own, fault="", written=written, is_crowded=is_crowded
        )
        return replace(table, live=hosting).doing(
            ask("publish", shared=shared, own={guest: texts[guest] for guest, _ in own})
        )

    def _fitted(self, written: tuple[tuple[str, PrivateState, str], ...], room: int) -> dict[str, str]:
        """Each guest has her seat and her answers. The rest goes to the first, as the others have theirs."""
        texts = {
            guest: self.messages.text(replace(hers, character=None, page=None)) for guest, hers, _ in written
        }
        room -= sum(map(_size, texts.values()))
        for guest, _, text in written:
            more = _size(text) - _size(texts[guest])
            if more <= room:
                texts[guest], room = text, room - more
        return texts


def _size(text: str) -> int:
    return len(text.encode())
