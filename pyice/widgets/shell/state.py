"""What a page that runs a game holds, and the small steps that all its handlers share."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, Self, TypeVar

from pyice.errors import RuleError
from pyice.play.log import Entry, Log
from pyice.play.move import G, Move
from pyice.play.seat import Seat
from pyice.store.documents import Document, Documents
from pyice.store.log_format import LogFormat
from pyice.widgets.html import Child
from pyice.widgets.library import UNREAD, Library
from pyice.widgets.sent_words import Sent
from pyice.widgets.widget import Effect, Tap

T = TypeVar("T", bound="AnyTable[Any]")
# The key of a fold of the referee's begins so. Leaving the screen shuts it, and so does a reload.
PRIVATE = "private-"
_STEPS_TO_A_SCENE = 25


@dataclass(frozen=True)
class Question:
    """Something to be sure of first. Saying yes sends the `tap` again."""

    text: str
    yes: str
    tap: Tap


@dataclass(frozen=True)
class Place:
    """What a tab remembers over a reload. At a live table, the `screen` is one of the seat `seat_id`."""

    document: Document | None = None
    screen: str = "games"
    tab: str = "play"
    subject: str = ""
    seat_id: str = ""
    unfolded: tuple[str, ...] = ()
    news: tuple[str, ...] = ()
    sent: tuple[Sent, ...] = ()


@dataclass(frozen=True)
class Excerpt:
    """The part of the chronicle on show: the log from `start` to `stop`, or all that a `search` finds in it.

    The `steps` fill in its `scenes`, and are None once they are done.
    """

    start: int
    stop: int
    scenes: list[Any]
    search: str = ""
    steps: Iterator[tuple[int, str]] | None = None
    has_later: bool = False


@dataclass(frozen=True)
class Job:
    """Long work. Each of its `steps` gives how many of the `total` moves are done, and text to download."""

    label: str
    steps: Iterator[tuple[int, str]]
    total: int
    finish: Callable[[Any, Tap], Any]
    fail: Callable[[Any, str], Any] | None = None
    done: int = -1


class Visit:
    """A seat at a game that another device runs, with the link or the relay that carries its moves."""

    # What the game's drafts are kept under.
    id = ""

    def module(self, table: "AnyTable[Any]") -> str:
        """The name of the module with its screens and its own taps."""
        raise NotImplementedError

    def seat(self) -> Seat[Any]:
        raise NotImplementedError

    def position(self) -> int:
        """How many moves there have been, hers included. It falls when one is undone."""
        raise NotImplementedError

    def last_token(self) -> str:
        return ""

    def submit(self, table: T, tap: Tap, move: Move) -> T:
        raise NotImplementedError

    def fragment(self, table: "AnyTable[Any]") -> str:
        raise NotImplementedError

    def layout(self, table: T, view: Callable[[T], Child]) -> Child:
        """A screen's `view` with all that surrounds it."""
        raise NotImplementedError

    def is_same(self, earlier: "Visit") -> bool:
        """Whether this goes on from an earlier state's visit."""
        return type(self) is type(earlier) and earlier.id in ("", self.id)

    def synced(self, table: T) -> T:
        """After each tap: send what it has changed."""
        return table

    def saved(self, table: T, store: Documents) -> T:
        raise NotImplementedError

    def left(self, table: T, store: Documents) -> T:
        """The table has just gone elsewhere."""
        return table


class Live:
    """The referee's end of a live table, which is fetched when it is wanted."""

    def synced(self, table: T, store: Documents) -> T:
        """After each tap: tell the other devices what it has changed, or let go of them."""
        raise NotImplementedError

    def saved(self, table: T, store: Documents) -> T:
        """Store what has changed, once the game is stored."""
        raise NotImplementedError

    def notices(self, table: "AnyTable[Any]") -> Child:
        """What it adds above any screen."""
        return None

    def seats(self) -> list[str]:
        """The keys of the characters whose players are at it."""
        return []


@dataclass(frozen=True)
class AnyTable(Generic[G]):
    """A widget's state, which each game extends.

    Attributes:
        document: Where the open game is stored, and `game_id` what it is wherever it goes.
        screen: What is on show, reached from `tab`.
        subject: The member that the screen is about.
        picks: The drafts that a view must read, such as a chip that is chosen. The loader has all the rest.
        sent: The words of the last few moves, for Undo to give back.
        unfolded: The folds that have been filled.
        news: What the last move did, and `latest` that move.
        shows_private: Whether the referee's notes have been opened beside the play.
        is_back: Whether the game has just been opened after a break.
        campaign: The open game, if any, and `saved` the same as last written.
        library: The stored games, and whether they are safe.
        problem: What went wrong away from any tap, such as in opening a game.
        question: What must be answered before anything else.
        live: The open game's live table, if it has one.
        visit: Its seat at somebody else's game, if that is what is on show.
        last_place: Where the tab was before it was reloaded.
        writes: What the last tap asks of the store.
        link: The fragment that brought what is on show, or that waits for the `job`.
        outbox: The effects of the last tap, and `say` what a screen reader says of it.
    """

    log_format: ClassVar[LogFormat[Any]]
    # The page's address, the game's name, and what it calls whoever runs it.
    page: ClassVar[str]
    game_called: ClassVar[str]
    referee: ClassVar[str]
    tabs: ClassVar[tuple[str, ...]]
    # What she calls one of its documents.
    noun: ClassVar[str] = "game"
    # The kind of document that a guest's seat is, and the modules with the two ends of a live table.
    seat_kind: ClassVar[str]
    host_module: ClassVar[str]
    guest_module: ClassVar[str]

    document: Document | None = None
    game_id: str = ""
    screen: str = "games"
    tab: str = "play"
    subject: str = ""
    picks: tuple[tuple[str, str], ...] = ()
    sent: tuple[Sent, ...] = ()
    unfolded: tuple[str, ...] = ()
    news: tuple[str, ...] = ()
    shows_private: bool = False
    is_back: bool = False
    latest: Entry[G] | None = None
    campaign: Log[G] | None = None
    saved: Log[G] | None = None
    library: Library = UNREAD
    problem: str = ""
    question: Question | None = None
    excerpt: Excerpt | None = None
    live: Live | None = None
    visit: Visit | None = None
    last_place: Place | None = None
    link: str = ""
    job: Job | None = None
    started: bool = False
    writes: tuple[tuple[object, ...], ...] = ()
    outbox: tuple[Effect, ...] = ()
    say: str = ""

    @property
    def open(self) -> Log[G]:
        """The open game's campaign."""
        if self.campaign is None or self.visit:
            raise RuleError("Start or open a game first.")
        return self.campaign

    @cached_property
    def seat(self) -> Seat[G]:
        """Whoever has the game is its referee."""
        return self.visit.seat() if self.visit else Seat(self.open.game)

    @property
    def game(self) -> G:
        """As this seat knows it."""
        return self.seat.game if self.visit else self.open.game

    @property
    def key(self) -> str:
        return self.document.key if self.document else ""

    @property
    def about_id(self) -> str:
        """The id of the game that is on show."""
        return self.visit.id if self.visit else self.game_id

    @property
    def position(self) -> int:
        return self.visit.position() if self.visit else self.campaign.done if self.campaign else 0

    @property
    def is_away(self) -> bool:
        """Whether this tab is not running its open game, as another may be."""
        return self.visit is not None or self.screen == "present"

    @property
    def scope(self) -> str:
        """What this screen's drafts are kept under. The list of games is the same whichever is open."""
        return f"{'' if self.screen == 'games' else self.about_id} {self.screen} {self.subject}"

    def chosen(self, name: str, default: str = "") -> str:
        """One of this screen's picks."""
        return dict(self.picks).get(self._pick_key(name), default) if self.picks else default

    def choosing(self, name: str, text: str) -> Self:
        key = self._pick_key(name)
        return replace(self, picks=(*[pick for pick in self.picks if pick[0] != key], (key, text)))

    def without(self, *names: str) -> Self:
        """With these picks used up or, if none is named, all of this screen's."""
        keys = [self._pick_key(name) for name in names] or [f"{self.scope}|"]
        kept = [pick for pick in self.picks if not any(pick[0].startswith(key) for key in keys)]
        return self if len(kept) == len(self.picks) else replace(self, picks=tuple(kept))

    @property
    def has_picks(self) -> bool:
        return self.without() is not self

    def _pick_key(self, name: str) -> str:
        return f"{self.scope}|~pick|{name}|"

    def progress(self, log: Log[G]) -> str:
        """How far a game has come, to tell two copies of it apart."""
        return f"step {log.done}"

    def scenes_ended(self) -> tuple[int, ...]:
        """When this rises, a file that she keeps is written. A game with no scenes counts its steps."""
        return (self.open.done // _STEPS_TO_A_SCENE,)

    def stored_text(self) -> str:
        assert self.campaign is not None
        return self.log_format.stored_text(self.campaign)

    def read_from(self, store: Documents, document: Document) -> Self:
        """With a stored game open. Raises `SaveError`."""
        campaign = self.log_format.read_stored(store, document)
        return replace(self, campaign=campaign, saved=campaign)

    def file_ending(self) -> str:
        """What follows the game's name in the name of a file."""
        raise NotImplementedError

    def tab_over(self, screen: str) -> str:
        """The tab that is marked on a screen that is not one."""
        return self.tab

    def place(self) -> Place:
        # The next tab that is opened is not for presenting.
        table = self.showing("play") if self.screen == "present" else self
        unfolded = tuple([key for key in table.unfolded if not key.startswith(PRIVATE)])
        seat_id = self.visit.id if self.visit else ""
        return Place(
            self.document, table.screen, table.tab, table.subject, seat_id, unfolded, self.news, self.sent
        )

    def at(self, place: Place, picks: Mapping[str, str]) -> Self:
        """Where a tab left off. A seat's screen waits for the seat."""
        kept = replace(
            self, document=place.document, unfolded=place.unfolded, sent=place.sent, last_place=place
        )
        kept = replace(kept, picks=tuple(sorted(picks.items())))
        if place.seat_id:
            return replace(kept, screen="play")
        return replace(kept, screen=place.screen, tab=place.tab, subject=place.subject, news=place.news)

    def showing(self, screen: str, subject: str = "") -> Self:
        """Go to another screen. What is half made on this one waits here."""
        tab = screen if screen in self.tabs else self.tab_over(screen)
        unfolded = tuple([key for key in self.unfolded if not key.startswith(PRIVATE)])
        cleared: dict[str, Any] = {"news": (), "latest": None, "problem": "", "question": None}
        return replace(self, screen=screen, tab=tab, subject=subject, unfolded=unfolded, **cleared)

    def at_home(self, screen: str, subject: str = "") -> Self:
        """The same for a screen of this device's own, from wherever she is."""
        return (replace(self, visit=None) if self.visit else self).showing(screen, subject)

    def with_library(self, **changes: Any) -> Self:
        return replace(self, library=replace(self.library, **changes))

    def telling(self, *news: str) -> Self:
        return replace(self, news=news, latest=None, say=" ".join(news))

    def warning(self, problem: str) -> Self:
        return replace(self, problem=problem, say=problem)

    def doing(self, *effects: Effect) -> Self:
        return replace(self, outbox=(*self.outbox, *effects)) if effects else self

    def writing(self, *request: object) -> Self:
        """Ask something of the store, which is done once the tap has succeeded."""
        return replace(self, writes=(*self.writes, request))
