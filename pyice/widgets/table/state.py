"""What the Table's widget holds, and the small steps that all its handlers share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

from pyice.dice import Dice
from pyice.errors import RuleError
from pyice.ice.cast import Character
from pyice.ice.table.actions import Action as Move
from pyice.ice.table.campaign import Campaign, Entry, Page
from pyice.ice.table.chronicle import Line
from pyice.ice.table.game import Game
from pyice.share.table.post import Post
from pyice.share.table.save_file import Replay
from pyice.share.table.storage import StoredLog
from pyice.widgets.widget import Effect, Tap

TABS = ("play", "cast", "chronicle", "game")


@dataclass(frozen=True)
class Saved:
    """The open game as storage last had it.

    Attributes:
        game_id: The game's id.
        log: Its stored pages, as far as they have been read.
        revision: What storage said of it then. Empty if it has never been stored.
        campaign: The game itself then.
    """

    game_id: str
    log: StoredLog
    revision: str = ""
    campaign: Campaign | None = None

    @property
    def pages(self) -> tuple[Page | None, ...] | None:
        return self.campaign.pages if self.campaign else None


@dataclass(frozen=True)
class Listing:
    """One of the stored games. If it cannot be opened, `about` says why."""

    game_id: str
    name: str
    about: str
    broken: bool = False


@dataclass(frozen=True)
class Question:
    """Something to be sure of first. Saying yes takes the `moves`, or else sends the `action`."""

    text: str
    yes: str
    moves: tuple[Move, ...] = ()
    action: Tap | None = None


@dataclass(frozen=True)
class Excerpt:
    """The part of the chronicle on show: the log from `start` to `stop`, and its lines by scene."""

    start: int
    stop: int
    lines: tuple[tuple[tuple[int, int], Line], ...]


@dataclass(frozen=True)
class Writing:
    """A chronicle part-way through being written out. `reached` gains each game session as it is begun."""

    filename: str
    rest: Iterator[str]
    parts: list[str]
    reached: list[int]


@dataclass(frozen=True)
class Table:
    """The widget's state.

    Attributes:
        campaign: The open game, if any.
        saved: How storage last had it.
        trouble: Why it is not being saved: "full", "unavailable" or "removed".
        backed_up: The game as it was last downloaded.
        screen: What is on show.
        tab: The tab that it was reached from.
        subject: The name of the member that the screen is about.
        draft: Choices made on this screen and not yet acted on.
        unfolded: The folds that have been opened.
        news: What the last action did.
        latest: That action, while its news is on show.
        problem: What went wrong away from any tap, such as in opening a game.
        question: What must be answered before anything else.
        games: The stored games, as last listed.
        excerpt: The chronicle's part on show.
        guest: A character out of a link, on offer.
        post: A conflict out of a link.
        link: A link that waits for storage to be read.
        job: Long work that goes on in slices.
        started: Whether storage has been looked at.
        waiting: Actions that wait for stored pages, each with the keys that it asked for.
        unwritten: What `saved` goes back to if the write just asked for fails.
        outbox: The effects of the last action.
        say: What a screen reader says of it.
    """

    campaign: Campaign | None = None
    saved: Saved | None = None
    trouble: str = ""
    backed_up: Campaign | None = None
    screen: str = "games"
    tab: str = "play"
    subject: str = ""
    draft: tuple[tuple[str, str], ...] = ()
    unfolded: tuple[str, ...] = ()
    news: tuple[str, ...] = ()
    latest: Entry | None = None
    problem: str = ""
    question: Question | None = None
    games: tuple[Listing, ...] = ()
    excerpt: Excerpt | None = None
    guest: Character | None = None
    post: Post | None = None
    link: str = ""
    job: Replay | Writing | None = None
    started: bool = False
    waiting: tuple[tuple[Tap, list[str]], ...] = ()
    unwritten: Saved | None = None
    outbox: tuple[Effect, ...] = ()
    say: str = ""

    @property
    def open(self) -> Campaign:
        """The open game's campaign."""
        if self.campaign is None:
            raise RuleError("Start or open a game first.")
        return self.campaign

    @property
    def game(self) -> Game:
        return self.open.game

    @property
    def stored(self) -> Saved:
        if self.saved is None:
            raise RuleError("Start or open a game first.")
        return self.saved

    @property
    def at_risk(self) -> bool:
        """Whether closing the page now would lose some of the game."""
        unsaved = self.saved is not None and self.campaign is not self.saved.campaign
        return bool(self.trouble) and unsaved and self.campaign is not self.backed_up

    def chosen(self, key: str, default: str = "") -> str:
        """One of the draft's choices."""
        return dict(self.draft).get(key, default)

    def choosing(self, key: str, text: str) -> "Table":
        return replace(self, draft=(*[pair for pair in self.draft if pair[0] != key], (key, text)))

    def showing(self, screen: str, subject: str = "") -> "Table":
        """Go to another screen, with a clean slate."""
        moved = replace(self, screen=screen, tab=screen if screen in TABS else self.tab, subject=subject)
        return replace(moved, draft=(), news=(), latest=None, problem="", question=None)

    def telling(self, *news: str) -> "Table":
        return replace(self, news=news, latest=None, say=" ".join(news))

    def doing(self, *effects: Effect) -> "Table":
        return replace(self, outbox=(*self.outbox, *effects))


Handler: TypeAlias = Callable[[Table, Tap, Dice], Table]
