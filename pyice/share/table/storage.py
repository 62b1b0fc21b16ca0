"""A game as the browser's storage holds it: a head that is rewritten at each action, and full log pages.

A page is written once, when it fills, and read only for undo, the chronicle or an export. Storage is
reached by asking and being answered later, so a page that is not at hand raises `Wanted`.
"""

import json
from dataclasses import replace
from typing import Any

from pyice.codec.data import Data
from pyice.codec.files import FileFormat
from pyice.errors import SaveError
from pyice.ice.table.actions import Action
from pyice.ice.table.campaign import PAGE_LENGTH, Campaign, Page
from pyice.share.table.snapshot import game_data, held_data, read_game, read_held

STORED = FileFormat("pyice-table-storage", "saved game")

CURRENT = "pyice:table/current"
HEADS = "pyice:table/game/"
REVISIONS = "pyice:table/revision/"
_PAGES = "pyice:table/log/"
_MOST_PAGES = 100_000


class Wanted(Exception):
    """These keys must be read from storage before the work can go on."""

    def __init__(self, keys: list[str]) -> None:
        super().__init__()
        self.keys = keys


def pages_prefix(game_id: str) -> str:
    return f"{_PAGES}{game_id}/"


class StoredLog:
    """The stored pages of one game, as far as they have been read."""

    def __init__(self, game_id: str) -> None:
        self.prefix = pages_prefix(game_id)
        self.texts: dict[str, str] = {}
        self._open: dict[int, Page] = {}

    def fetch(self, number: int) -> Page:
        if number not in self._open:
            key = self.prefix + str(number)
            if key not in self.texts:
                raise Wanted([key])
            # Only a few stay unpacked, so that going through a long log does not fill the memory.
            if len(self._open) > 12:
                self._open = {}
            self._open[number] = _read_page(self.texts[key], number)
        return self._open[number]

    def missing(self, campaign: Campaign, first: int = 0, last: int = _MOST_PAGES) -> list[str]:
        """The keys of the pages in a run that are not at hand."""
        numbers = range(max(0, first), min(last + 1, len(campaign.pages)))
        keys = [self.prefix + str(number) for number in numbers if campaign.pages[number] is None]
        return [key for key in keys if key not in self.texts]

    def has_all(self, campaign: Campaign) -> bool:
        """Whether the whole log is at hand. A page that was asked for and had gone is not."""
        pages = enumerate(campaign.pages)
        return all(page is not None or self.texts.get(self.prefix + str(number)) for number, page in pages)

    def need(self, campaign: Campaign, first: int = 0, last: int = _MOST_PAGES) -> None:
        """Ask for a run of pages at once, rather than one at a time."""
        keys = self.missing(campaign, first, last)
        if keys:
            raise Wanted(keys)


def entries(
    game_id: str, campaign: Campaign, revision: str, stored: tuple[Page | None, ...] | None
) -> list[tuple[str, str]]:
    """What to write to bring storage up to date. `stored` is the pages as last written, or None if never.

    The revision changes with every write, so that a tab can tell cheaply whether another has written.
    """
    head = {
        "format": STORED.name,
        "version": STORED.version,
        "game": game_data(campaign.game),
        "done": campaign.done,
        "pages": len(campaign.pages),
        "open_page": campaign.open_page,
        "held": held_data(campaign.held_dice),
    }
    found = [(HEADS + game_id, _packed(head)), (REVISIONS + game_id, revision)]
    pages, prefix = campaign.pages, pages_prefix(game_id)
    if pages is not stored:
        stored = stored or ()
        same = min(len(pages), len(stored))
        # Pages change only at the end of the log, so the search for the first new one starts there.
        while same and pages[same - 1] is not stored[same - 1]:
            same -= 1
        for number in range(same, len(pages)):
            page = campaign.page(number)
            found.append((prefix + str(number), _packed([page.actions, game_data(page.closing())])))
        found += [(prefix + str(number), "") for number in range(len(pages), len(stored))]
    return found


def read_head(text: str, log: StoredLog) -> Campaign:
    """A stored game. Raises `SaveError`."""
    data = STORED.read(text)
    pages: tuple[Page | None, ...] = (None,) * data["pages"].whole(0, _MOST_PAGES)
    open_page = _read_actions(data["open_page"].items(PAGE_LENGTH - 1))
    campaign = Campaign(read_game(data["game"]), 0, pages, open_page, read_held(data["held"]), log.fetch)
    return replace(campaign, done=data["done"].whole(0, campaign.length))


def _packed(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _read_page(text: str, number: int) -> Page:
    opening = f"Part {number + 1} of this game’s log is damaged"
    try:
        data = Data(json.loads(text), SaveError, opening)
    except (ValueError, RuntimeError):
        raise SaveError(f"{opening}, or has been cleared from the browser’s storage.") from None
    actions, closing = data.row(2)
    return Page(_read_actions(actions.row(PAGE_LENGTH)), lambda: read_game(closing))


def _read_actions(items: list[Data]) -> tuple[Action, ...]:
    """Each is checked in full when it is replayed."""
    for item in items:
        item["do"].text()
    actions: list[Any] = [item.value for item in items]
    return tuple(actions)
