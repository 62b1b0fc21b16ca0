"""What a page that runs a game holds, and the small steps that all its handlers share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Self, TypeAlias, TypeVar

from pyice.dice import Dice
from pyice.errors import RuleError
from pyice.play.log import Entry, Log
from pyice.play.move import G, Move
from pyice.store.documents import Document, Documents
from pyice.store.log_format import LogFormat
from pyice.widgets.html import Child
from pyice.widgets.widget import Effect, Tap

T = TypeVar("T", bound="AnyTable[Any]")
Draft: TypeAlias = tuple[tuple[str, str], ...]
# The screens of a guest, and all those of a device that is not running a game of its own.
VISITING = ("seat", "newcomer")
AWAY_FROM_GAME = (*VISITING, "present")


@dataclass(frozen=True)
class Listing:
    """One of the stored games. If it cannot be opened, `about` says why."""

    key: str
    name: str
    about: str
    when: str = ""
    broken: bool = False


@dataclass(frozen=True)
class Question:
    """Something to be sure of first. Saying yes takes the `move`, or else sends the `tap`."""

    text: str
    yes: str
    move: Move | None = None
    tap: Tap | None = None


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
    finish: Callable[[Any], Any]
    fail: Callable[[Any, str], Any] | None = None
    done: int = -1


@dataclass(frozen=True)
class Offer:
    """A game out of a file, and how it stands to the copy that is here."""

    campaign: Log[Any]
    ours: Document
    relation: str
    sentence: str


class Live:
    """This device's end of a live table: the referee's or a guest's. Each is fetched when it is wanted."""

    def synced(self, table: T) -> T:
        """After each tap: tell the other devices what it has changed, or let go of them."""
        raise NotImplementedError

    def saved(self, table: T) -> T:
        """Store what has changed, once the game is stored."""
        raise NotImplementedError

    def stopped(self, table: T) -> T:
        """Let go of the other devices."""
        raise NotImplementedError

    def notices(self, table: "AnyTable[Any]") -> Child:
        """What it adds above any screen."""
        return None


@dataclass(frozen=True)
class AnyTable(Generic[G]):
    """A widget's state, which each game extends. A tab remembers the fields up to `news`.

    Attributes:
        document: Where the open game is stored.
        screen: What is on show, reached from `tab`.
        subject: The member that the screen is about.
        draft: Choices made on this screen and not yet acted on. Other screens' are `put_aside`.
        unfolded: The folds that have been opened.
        news: What the last move did, and `latest` that move.
        shows_private: Whether the referee's notes have been opened beside the play.
        is_back: Whether the game has just been opened after a break.
        campaign: The open game, if any, and `saved` the same as last written.
        trouble: Why it is not being saved: "full", "unavailable" or "removed".
        at_risk: Whether closing the page would lose something that is in no file.
        backed_up: The revisions of the documents that have been downloaded.
        problem: What went wrong away from any tap, such as in opening a game.
        question: What must be answered before anything else.
        games: The stored games, as last listed. Those that would not open are `broken`.
        seats: The same of the live tables that this device has joined.
        live: Its end of a live table, if it is at one.
        link: The fragment that brought what is on show, or that waits for the `job`.
        outbox: The effects of the last tap, and `say` what a screen reader says of it.
    """

    log_format: ClassVar[LogFormat[Any]]
    # The page's address, the game's name, and what it calls whoever runs it.
    page: ClassVar[str]
    game_called: ClassVar[str]
    referee: ClassVar[str]
    tabs: ClassVar[tuple[str, ...]]
    # The kind of document that a guest's seat is, and the modules with the two ends of a live table.
    seat_kind: ClassVar[str]
    host_part: ClassVar[str]
    guest_part: ClassVar[str]

    document: Document | None = None
    screen: str = "games"
    tab: str = "play"
    subject: str = ""
    draft: Draft = ()
    put_aside: tuple[tuple[str, Draft], ...] = ()
    unfolded: tuple[str, ...] = ()
    news: tuple[str, ...] = ()
    shows_private: bool = False
    is_back: bool = False
    latest: Entry[G] | None = None
    documents: Documents | None = None
    chance: Dice | None = None
    campaign: Log[G] | None = None
    saved: Log[G] | None = None
    trouble: str = ""
    at_risk: bool = False
    backed_up: tuple[str, ...] = ()
    problem: str = ""
    question: Question | None = None
    games: tuple[Listing, ...] = ()
    broken: tuple[Listing, ...] = ()
    seats: tuple[Listing, ...] = ()
    excerpt: Excerpt | None = None
    offer: Offer | None = None
    live: Live | None = None
    link: str = ""
    job: Job | None = None
    started: bool = False
    outbox: tuple[Effect, ...] = ()
    say: str = ""

    @property
    def open(self) -> Log[G]:
        """The open game's campaign."""
        if self.campaign is None:
            raise RuleError("Start or open a game first.")
        return self.campaign

    @property
    def game(self) -> G:
        return self.open.game

    @property
    def game_id(self) -> str:
        return self.document.id if self.document else ""

    @property
    def key(self) -> str:
        return self.document.key if self.document else ""

    @property
    def store(self) -> Documents:
        assert self.documents is not None  # it is given before any tap
        return self.documents

    @property
    def dice(self) -> Dice:
        assert self.chance is not None  # it is given with each tap
        return self.chance

    def chosen(self, key: str, default: str = "") -> str:
        """One of the draft's choices."""
        return dict(self.draft).get(key, default)

    def choosing(self, key: str, text: str) -> Self:
        return replace(self, draft=(*[pair for pair in self.draft if pair[0] != key], (key, text)))

    def progress(self, log: Log[G]) -> str:
        """How far a game has come, to tell two copies of it apart."""
        return f"step {log.done}"

    def file_ending(self) -> str:
        """What follows the game's name in the name of a file."""
        raise NotImplementedError

    def keeps_draft(self, screen: str) -> bool:
        """Whether what is half made on this screen waits for her, if she goes to that one."""
        raise NotImplementedError

    def tab_over(self, screen: str) -> str:
        """The tab that is marked on a screen that is not one."""
        return self.tab

    def remembered(self) -> Self:
        kept = (self.screen, self.tab, self.subject, self.draft, self.put_aside, self.unfolded, self.news)
        return type(self)(self.document, *kept)

    def showing(self, screen: str, subject: str = "") -> Self:
        """Go to another screen."""
        left, reached = f"{self.game_id} {self.screen} {self.subject}", f"{self.game_id} {screen} {subject}"
        aside = [*self.put_aside, *([(left, self.draft)] if self.keeps_draft(screen) else [])]
        draft, rest = dict(aside).get(reached, ()), [one for one in aside if one[1] and one[0] != reached]
        tab = screen if screen in self.tabs else self.tab_over(screen)
        there = replace(
            self, screen=screen, tab=tab, subject=subject, draft=draft, put_aside=tuple(rest[-10:])
        )
        unfolded = tuple([key for key in self.unfolded if not key.startswith("private-")])
        return replace(there, news=(), latest=None, problem="", question=None, unfolded=unfolded)

    def telling(self, *news: str) -> Self:
        return replace(self, news=news, latest=None, say=" ".join(news))

    def warning(self, problem: str) -> Self:
        return replace(self, problem=problem, say=problem)

    def doing(self, *effects: Effect) -> Self:
        return replace(self, outbox=(*self.outbox, *effects))
