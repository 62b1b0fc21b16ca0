"""A game with its whole log, and undo and redo along it.

The log is cut into pages, each closed with the game as it then stood. Only the open page and the
present game need be at hand, so nothing that is done in play costs more as the log grows.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from pyice.dice import Dice
from pyice.errors import LimitError, RuleError, SaveError
from pyice.ice.table.actions import Action
from pyice.ice.table.chance import Held, holding, releasing, thrown
from pyice.ice.table.game import Game
from pyice.ice.table.play import apply

PAGE_LENGTH = 25
_NOTHING_HELD: Held = {}


@dataclass(frozen=True)
class Page:
    """A full page of the log. `closing` gives the game after its last action, unpacking it if need be."""

    actions: tuple[Action, ...]
    closing: Callable[[], Game]


@dataclass(frozen=True)
class Entry:
    """One logged action, with the game on either side of it."""

    before: Game
    action: Action
    after: Game


@dataclass(frozen=True)
class Campaign:
    """A game and how it came to be. `Campaign()` is a new one; each move returns another.

    Attributes:
        game: The game as it stands.
        done: How many of the log's actions have been taken. Any after them were undone.
        pages: The log's full pages. None stands for one that is kept elsewhere.
        open_page: The actions after the last full page.
        held: Undone dice, waiting for their step to be taken again.
        fetch: Gets a page that is kept elsewhere, by its number.
        recent: The games just before this one, oldest first, which spare undo a replay.
    """

    game: Game = Game()  # noqa: RUF009 (immutable)
    done: int = 0
    pages: tuple[Page | None, ...] = ()
    open_page: tuple[Action, ...] = ()
    held: Held | None = None
    fetch: Callable[[int], Page] | None = None
    recent: tuple[Game, ...] = ()

    @property
    def length(self) -> int:
        """How many actions the log has, undone ones included."""
        return len(self.pages) * PAGE_LENGTH + len(self.open_page)

    @property
    def held_dice(self) -> Held:
        """`held`, or an empty mapping."""
        return self.held or _NOTHING_HELD

    def act(self, action: Action, dice: Dice) -> "Campaign":
        """Take an action, throwing whatever dice it needs. What had been undone can no longer be redone."""
        return self.record(thrown(self.game, action, dice, self.held_dice))

    def record(self, action: Action) -> "Campaign":
        """Take an action that holds its own dice already, as one from a log does."""
        after = apply(self.game, action)
        number, place = divmod(self.done, PAGE_LENGTH)
        pages = self.pages if number == len(self.pages) else self.pages[:number]
        actions = (*(self._actions(number)[:place] if place else ()), action)
        if len(actions) == PAGE_LENGTH:
            pages, actions = (*pages, Page(actions, lambda: after)), ()
        return replace(self._stepped(action, after), pages=pages, open_page=actions)

    def undo(self) -> "Campaign":
        """Go back one action. Its dice are held, and come up again if the step is repeated."""
        if not self.done:
            raise RuleError("There is nothing to undo.")
        first = (self.done - 1) // PAGE_LENGTH * PAGE_LENGTH
        recent = self.recent or tuple([entry.before for entry in self.entries(first, self.done)])
        held = holding(self.held_dice, recent[-1], self.action(self.done - 1))
        return replace(self, game=recent[-1], done=self.done - 1, held=held, recent=recent[:-1])

    def redo(self) -> "Campaign":
        """Take again the action that was last undone."""
        if self.done == self.length:
            raise RuleError("There is nothing to redo.")
        action = self.action(self.done)
        return self._stepped(action, _replayed(self.game, action, self.done))

    def action(self, at: int) -> Action:
        """One action of the log, counting from 0."""
        return self._actions(at // PAGE_LENGTH)[at % PAGE_LENGTH]

    def actions(self) -> Iterator[Action]:
        """The whole log, undone actions included."""
        for number in range(len(self.pages) + 1):
            yield from self._actions(number)

    def entries(self, start: int = 0, stop: int | None = None) -> Iterator[Entry]:
        """Replay part of the log, by default all that has been done."""
        first = start // PAGE_LENGTH
        game = self._opening(first)
        for at in range(first * PAGE_LENGTH, self.done if stop is None else stop):
            action = self.action(at)
            after = _replayed(game, action, at)
            if at >= start:
                yield Entry(game, action, after)
            game = after

    def session_start(self, session: int) -> int:
        """Where in the log a game session begins. A binary search reads only a few pages."""
        low, high = 0, self.done // PAGE_LENGTH
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (middle, high) if self._opening(middle).session < session else (low, middle - 1)
        at = low * PAGE_LENGTH
        for entry in self.entries(at):
            if entry.before.session >= session:
                break
            at += 1
        return at

    def page(self, number: int) -> Page:
        """One of the full pages, wherever it is kept."""
        page = self.pages[number]
        if page is not None:
            return page
        if self.fetch is None:
            raise SaveError(f"Page {number + 1} of the log is missing.")
        return self.fetch(number)

    def _actions(self, number: int) -> tuple[Action, ...]:
        return self.open_page if number == len(self.pages) else self.page(number).actions

    def _opening(self, number: int) -> Game:
        return self.page(number - 1).closing() if number else Game()

    def _stepped(self, action: Action, after: Game) -> "Campaign":
        held = releasing(self.held_dice, self.game, action)
        recent = (*self.recent[1 - PAGE_LENGTH :], self.game)
        return replace(self, game=after, done=self.done + 1, held=held, recent=recent)


def _replayed(game: Game, action: Action, at: int) -> Game:
    try:
        return apply(game, action)
    except (RuleError, LimitError) as error:
        raise SaveError(f"The log is damaged at action {at + 1}. {error}") from None
