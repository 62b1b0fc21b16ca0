"""The save file: one game's whole log, which is replayed in full to check it before anything is opened."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pyice import limits
from pyice.codec.data import Data
from pyice.codec.files import FileFormat, unchanged
from pyice.codec.schema import FILE, TEXT
from pyice.errors import LimitError
from pyice.ice.table.campaign import MOVES, Campaign, new_campaign
from pyice.ice.table.fields import SACK
from pyice.ice.table.game import Game
from pyice.play.log import Pages, read_logged
from pyice.share.table.snapshot import HELD

# Version 2 added who made a player's move, and by which request.
SAVE_FILE = FileFormat("pyice-table", "saved game", (unchanged,))
# No cast comes near this in a file. The rest is left for dice that Undo holds.
_LARGEST_ENDS, _SPARE = 1_500_000, 5000


def read_id(data: Data) -> str:
    text = data.text(20)
    if not text or text.strip("abcdefghijklmnopqrstuvwxyz0123456789"):
        raise data.fault("A game’s id is made of small letters and digits.")
    return text


def write_save(game_id: str, campaign: Campaign) -> str:
    """The text of a game's file."""
    return "".join(save_parts(game_id, campaign))


def save_parts(game_id: str, campaign: Campaign) -> Iterator[str]:
    """The same a move at a time, so that a page can write a long one in slices."""
    opening, done = _opening(game_id, campaign), campaign.done
    # To stay within the limit it gives up its line for each move, and then the moves that were undone.
    room = limits.SAVE_BYTES - len(opening.encode()) - campaign.tally_at(campaign.length)[1] - 50
    gap, end = "\n" if room >= campaign.length else "", campaign.length if room >= 0 else done
    yield opening
    for name, start, stop in (("log", 0, done), ("undone", done, end)):
        yield f',\n  "{name}": ['
        for place in range(start, stop):
            yield ("," if place > start else "") + gap + campaign.at(place).line(MOVES)
        yield "\n  ]"
    yield "\n}\n"


def check_room(game_id: str, campaign: Campaign) -> None:
    """Refuse a game whose file could not be opened again."""
    room = limits.SAVE_BYTES - _SPARE - campaign.tally[1]
    if room < _LARGEST_ENDS and room < len(_opening(game_id, campaign).encode()):
        raise LimitError(
            f"This game has reached the limit of {limits.SAVE_BYTES // 1_000_000} MB. "
            "To play on, choose “Carry the cast over” under Game."
        )


def read_save(text: str) -> tuple[str, Campaign]:
    """A game's id and its campaign. Raises `SaveError`."""
    data = SAVE_FILE.read(text)
    game_id = read_id(data["id"])
    for campaign in replay(data):  # noqa: B007 (only the last is wanted)
        pass
    return game_id, campaign


def replay(
    data: Data, store: Pages | None = None, entries: Callable[[Data], Iterator[Data]] | None = None
) -> Iterator[Campaign]:
    """The game after each move of a file, and last the game itself. `entries` reads a list in pieces."""
    data.only("id", "cast", "log", "undone", "held")
    campaign = present = new_campaign(store=store)
    for name in ("log", "undone"):
        for item in entries(data[name]) if entries else data[name].items():
            with item:
                campaign = campaign.record(read_logged(item, MOVES))
            yield campaign
        present = campaign if name == "log" else present
    _check_cast(data.get("cast"), present.game)
    held = HELD.read(data["held"], FILE)
    yield replace(present, pages=campaign.pages, open_page=campaign.open_page, held=held)


def cast_fields(game: Game) -> list[dict[str, object]]:
    """The cast as it stands, for readers of the file who do not replay its log."""
    cast = [(one, SACK.write(one.sack, FILE)) for one in game.cast if one.role != "mook"]
    return [{"name": one.name, "role": one.role, "sack": sack, "stone": one.stone} for one, sack in cast]


def _opening(game_id: str, campaign: Campaign) -> str:
    fields = {"id": game_id, "cast": cast_fields(campaign.game), "held": HELD.write(campaign.held, FILE)}
    return SAVE_FILE.write(fields)[: -len("\n}\n")]


def _check_cast(cast: Data, game: Game) -> None:
    members = [one for one in game.cast if one.role != "mook"]
    for found, one in zip([] if cast.is_none else cast.row(len(members)), members):
        said = (TEXT.read(found["name"], FILE), found["role"].value, SACK.read(found["sack"], FILE))
        if (*said, found["stone"].value) != (one.name, one.role, one.sack, one.stone):
            raise found.fault(
                f"The log does not leave {one.name} as the cast says, so one of them has been changed. "
                "To change a sack, open the original file at the Table and edit it there."
            )
