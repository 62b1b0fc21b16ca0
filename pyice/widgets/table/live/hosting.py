"""The referee's end of a live table: what it holds, and what it publishes after each tap."""

from dataclasses import dataclass, replace

from pyice.ice.table.campaign import Campaign
from pyice.ice.table.chronicle import for_players, tell
from pyice.ice.table.game import Game
from pyice.play.authority import view_for
from pyice.play.log import Entry
from pyice.play.move import ONLOOKER
from pyice.share.table.live import OWN, SHOWN, Ask, Own, Page, Shown, state_text
from pyice.widgets.html import Child
from pyice.widgets.table.live.connection import Status, ask
from pyice.widgets.table.live.host_view import host_notices
from pyice.widgets.table.live.invitation import Guest, Invitation, write_invitation
from pyice.widgets.table.state import AWAY_FROM_GAME, Excerpt, Live, Table

_UNCONNECTED = Status()
# Characters of the notebook and of past scenes that go with every state, and of each text if there are more.
_MOST_SENT, _SHORTENED = 20_000, 100


@dataclass(frozen=True)
class Hosting(Live):
    """The invitation to one game, and what is known only while this tab is running it.

    Attributes:
        stored: The invitation as last written.
        connected: The secret that the loader is connected with, if it is.
        is_trying: Whether the relays are being tried. `fault` says why none would do.
        is_elsewhere: Whether another tab has taken over.
        links: The players' link, the watchers' link, and the QR code of each.
        knocks: Each guest who is waiting to be admitted, with her claim.
        readings: The part of the chronicle that each guest waits for, and `pages` those that are ready.
        shown: What was last published, at `campaign`, with each guest's `own`.
    """

    game_id: str
    invitation: Invitation | None = None
    stored: Invitation | None = None
    connected: str = ""
    status: Status = _UNCONNECTED
    is_trying: bool = False
    fault: str = ""
    is_elsewhere: bool = False
    links: tuple[str, ...] = ()
    knocks: tuple[tuple[str, Ask], ...] = ()
    readings: tuple[tuple[str, int, Excerpt], ...] = ()
    pages: tuple[tuple[str, Page], ...] = ()
    campaign: Campaign | None = None
    shown: Shown | None = None
    own: tuple[tuple[str, Own], ...] = ()

    def synced(self, table: Table) -> Table:
        if table.game_id != self.game_id or table.screen in AWAY_FROM_GAME:
            return replace(self.saved(table), live=None).doing(ask("stop", end="host"))
        invitation = self.invitation
        wanted = invitation.secret if invitation and invitation.is_open and not self.is_elsewhere else ""
        if wanted == self.connected:
            return self._published(table) if wanted else table
        fresh = replace(self, connected=wanted, status=_UNCONNECTED, knocks=(), campaign=None, shown=None)
        if not (wanted and invitation):
            return replace(table, live=fresh).doing(ask("stop", end="host"))
        start = ask("host", key=invitation.key, secret=wanted, relays=invitation.relays, game=self.game_id)
        return fresh._published(replace(table, live=fresh).doing(start))

    def saved(self, table: Table) -> Table:
        if self.invitation is self.stored or self.invitation is None:
            return table
        write_invitation(table.store, self.game_id, self.invitation)
        return replace(table, live=replace(self, stored=self.invitation))

    def notices(self, table: Table) -> Child:
        return host_notices(table, self)

    def own_for(self, table: Table, guest: Guest) -> Own:
        histories = [
            one.character.history for one in table.game.cast if one.key == guest.seat and one.role == "player"
        ]
        seat = guest.seat if histories else ""
        return Own(
            seat, guest.answers, "".join(histories), "", dict(self.pages).get(guest.id) if seat else None
        )

    def _published(self, table: Table) -> Table:
        """Only what a guest can see a change in costs an event."""
        invitation, campaign, last = self.invitation, table.open, self.shown
        assert invitation is not None
        shown = last if last and campaign is self.campaign else shown_of(campaign, last, self.campaign)
        taken = tuple([guest.seat for guest in invitation.guests if guest.seat])
        shown = replace(
            shown, taken=taken, is_paused=invitation.is_paused, is_ending=table.screen == "end-scene"
        )
        own = tuple([(guest.id, self.own_for(table, guest)) for guest in invitation.guests])
        if last is not None and shown == last and own == self.own:
            return (
                table if campaign is self.campaign else replace(table, live=replace(self, campaign=campaign))
            )
        texts = {guest: state_text(OWN, one) for guest, one in own}
        table = replace(table, live=replace(self, campaign=campaign, shown=shown, own=own, fault=""))
        return table.doing(ask("publish", shared=state_text(SHOWN, shown), own=texts))


def shown_of(campaign: Campaign, last: Shown | None = None, was: Campaign | None = None) -> Shown:
    """A private move changes nothing in it, not even the revision."""
    view = _shortened(view_for(campaign, ONLOOKER))
    news: tuple[tuple[str, str], ...] = ()
    if last and was and campaign.done > was.done and campaign.recent:
        news = _news(Entry(campaign.recent[-1], campaign.at(campaign.done - 1).move, campaign.game), last)
    if last and (view, news) == (last.game, last.news) and campaign.position_of(last.revision) is not None:
        return last
    return Shown(view, campaign.revision, news=news)


def _shortened(view: Game) -> Game:
    """The chronicle has it all whole, and is sent only when it is asked for."""
    texts = [entry.text for entry in view.notebook] + [scene.summary for scene in view.recent]
    texts += [outcome.text for scene in view.recent for outcome in scene.outcomes]
    if sum(map(len, texts)) <= _MOST_SENT:
        return view

    def cut(text: str) -> str:
        return text if len(text) <= _SHORTENED else text[:_SHORTENED] + "…"

    recent = []
    for scene in view.recent:
        outcomes = tuple([replace(one, text=cut(one.text)) for one in scene.outcomes])
        recent.append(replace(scene, summary=cut(scene.summary), outcomes=outcomes))
    notebook = tuple([replace(entry, text=cut(entry.text)) for entry in view.notebook])
    return replace(view, notebook=notebook, recent=tuple(recent))


def _news(entry: Entry[Game], last: Shown) -> tuple[tuple[str, str], ...]:
    lines = for_players(tell(entry))
    return (
        tuple([(line.text, line.words) for line in lines if not (line.within or line.part)])
        if lines
        else last.news
    )
