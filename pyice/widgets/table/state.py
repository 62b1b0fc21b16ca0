"""What the Table's widget holds, and the small steps that all its handlers share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TypeAlias

from pyice.dice import Dice
from pyice.errors import RuleError
from pyice.ice.cast import Character
from pyice.ice.situation import Situation
from pyice.ice.table.campaign import Campaign
from pyice.ice.table.game import Game
from pyice.play.log import Entry
from pyice.play.move import Move
from pyice.store.documents import Document, Documents
from pyice.widgets.html import Child
from pyice.widgets.widget import Effect, Tap

if TYPE_CHECKING:
    from pyice.share.table.post import Post
    from pyice.share.table.scene_post import ScenePost
    from pyice.share.table.story import ToldScene

TABS = ("play", "cast", "notebook", "chronicle", "game")
ABOUT_MEMBERS = ("member", "editor", "mook")
# The screens of a device that is not running a game of its own.
AWAY_FROM_GAME = ("seat", "newcomer", "present")
SITUATIONS, GUEST = "pyice.widgets.table.situations", "pyice.widgets.table.live.guest"
POSTS, REPLIES, SCENE_POSTS = [f"pyice.widgets.table.{name}" for name in ("post", "replies", "scene_post")]
_UNDER = {
    "witness": "play",
    "set-scene": "play",
    "end-scene": "play",
    "end-session": "play",
    "print": "chronicle",
}
Draft: TypeAlias = tuple[tuple[str, str], ...]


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
    scenes: list["ToldScene"]
    search: str = ""
    steps: Iterator[tuple[int, str]] | None = None


@dataclass(frozen=True)
class Job:
    """Long work. Each of its `steps` gives how many of the `total` moves are done, and text to download."""

    label: str
    steps: Iterator[tuple[int, str]]
    total: int
    finish: Callable[["Table"], "Table"]
    fail: Callable[["Table", str], "Table"] | None = None
    done: int = -1


@dataclass(frozen=True)
class Offer:
    """A game out of a file, and how it stands to the copy that is here."""

    campaign: Campaign
    ours: Document
    relation: str
    sentence: str


@dataclass(frozen=True)
class Reply:
    """A conflict out of a link, as a player has it.

    Attributes:
        mine: The ids of the requests that were made on this device.
        plays: The keys of the characters that it plays, the latest chosen last.
        choosing: Whether the last request is a put-back that she has yet to settle.
        earlier: For the referee, the posts that were pasted before this one, and `notices` what was left out.
    """

    post: "Post"
    mine: tuple[str, ...] = ()
    plays: tuple[str, ...] = ()
    choosing: bool = False
    earlier: "tuple[Post, ...]" = ()
    notices: tuple[str, ...] = ()


class Live:
    """This device's end of a live table: the referee's or a guest's. Each is fetched when it is wanted."""

    def synced(self, table: "Table") -> "Table":
        """After each tap: tell the other devices what it has changed, or let go of them."""
        raise NotImplementedError

    def saved(self, table: "Table") -> "Table":
        """Store what has changed, once the game is stored."""
        raise NotImplementedError

    def notices(self, table: "Table") -> Child:
        """What it adds above any screen."""
        return None


@dataclass(frozen=True)
class Table:
    """The widget's state. A tab remembers the fields up to `ideas`.

    Attributes:
        document: Where the open game is stored.
        screen: What is on show, reached from `tab`.
        subject: The name of the member that the screen is about.
        draft: Choices made on this screen and not yet acted on. Other screens' are `put_aside`.
        unfolded: The folds that have been opened.
        news: What the last move did, and `latest` that move.
        ideas: The fields of what the generators have made.
        is_wide: Whether there is room for the cast and the notebook beside the play.
        shows_private: Whether that notebook has been opened for the referee's eyes.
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
        link: The fragment that brought a `guest`, `reply` or `situation`, or that waits for the `job`.
        outbox: The effects of the last tap, and `say` what a screen reader says of it.
    """

    document: Document | None = None
    screen: str = "games"
    tab: str = "play"
    subject: str = ""
    draft: Draft = ()
    put_aside: tuple[tuple[str, Draft], ...] = ()
    unfolded: tuple[str, ...] = ()
    news: tuple[str, ...] = ()
    ideas: tuple[object, ...] = ()
    is_wide: bool = False
    shows_private: bool = False
    is_back: bool = False
    latest: Entry[Game] | None = None
    documents: Documents | None = None
    chance: Dice | None = None
    campaign: Campaign | None = None
    saved: Campaign | None = None
    trouble: str = ""
    at_risk: bool = False
    backed_up: tuple[str, ...] = ()
    problem: str = ""
    question: Question | None = None
    games: tuple[Listing, ...] = ()
    broken: tuple[Listing, ...] = ()
    seats: tuple[Listing, ...] = ()
    excerpt: Excerpt | None = None
    guest: Character | None = None
    reply: Reply | None = None
    situation: Situation | None = None
    offer: Offer | None = None
    live: Live | None = None
    link: str = ""
    job: Job | None = None
    started: bool = False
    outbox: tuple[Effect, ...] = ()
    say: str = ""
    scene_post: "ScenePost | None" = None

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

    def choosing(self, key: str, text: str) -> "Table":
        return replace(self, draft=(*[pair for pair in self.draft if pair[0] != key], (key, text)))

    def showing(self, screen: str, subject: str = "") -> "Table":
        """Go to another screen. A half-made character or scene's end waits for her to come back to it."""
        left, reached = f"{self.game_id} {self.screen} {self.subject}", f"{self.game_id} {screen} {subject}"
        is_aside = self.screen == "play" and screen in ("reword", "member")
        waiting = (
            [(left, self.draft)] if is_aside or self.screen in ("editor", "end-scene", "newcomer") else []
        )
        aside = [*self.put_aside, *waiting]
        draft, rest = dict(aside).get(reached, ()), [one for one in aside if one[1] and one[0] != reached]
        # Back can bring up a character's screen from under any tab.
        is_astray = screen in ABOUT_MEMBERS and self.tab not in ("play", "notebook")
        tab = screen if screen in TABS else "cast" if is_astray else _UNDER.get(screen, self.tab)
        there = replace(
            self, screen=screen, tab=tab, subject=subject, draft=draft, put_aside=tuple(rest[-10:])
        )
        unfolded = tuple([key for key in self.unfolded if not key.startswith("private-")])
        return replace(there, news=(), latest=None, problem="", question=None, unfolded=unfolded)

    def telling(self, *news: str) -> "Table":
        return replace(self, news=news, latest=None, say=" ".join(news))

    def warning(self, problem: str) -> "Table":
        return replace(self, problem=problem, say=problem)

    def doing(self, *effects: Effect) -> "Table":
        return replace(self, outbox=(*self.outbox, *effects))


Handler: TypeAlias = Callable[[Table, Tap], Table]
