"""The save file: one game's whole log, which is replayed in full to check it before anything is opened."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from pyice.codec.data import Data
from pyice.codec.files import FileFormat
from pyice.dice import Dice
from pyice.ice.table.actions import sack_field
from pyice.ice.table.campaign import Campaign
from pyice.ice.table.game import Game
from pyice.share.table.snapshot import held_data, read_held
from pyice.text import is_ascii

SAVE_FILE = FileFormat("pyice-table", "saved game")

_ID_LETTERS = "bcdfghjklmnpqrstvwxz"
_ID_LENGTH = 7


def new_id(dice: Dice) -> str:
    """What tells one game from all others, in storage and in links."""
    return "".join([_ID_LETTERS[dice.below(len(_ID_LETTERS))] for _ in range(_ID_LENGTH)])


def read_id(data: Data) -> str:
    text = data.text(20)
    if not text or text.strip("abcdefghijklmnopqrstuvwxyz0123456789"):
        raise data.fault("A game’s id is made of small letters and digits.")
    return text


def write_save(game_id: str, campaign: Campaign) -> str:
    """The text of a game's file."""
    actions = list(campaign.actions())
    return SAVE_FILE.write(
        {
            "id": game_id,
            "cast": cast_fields(campaign.game),
            "log": actions[: campaign.done],
            "undone": actions[campaign.done :],
            "held": held_data(campaign.held_dice),
        }
    )


def read_save(text: str) -> tuple[str, Campaign]:
    """A game's id and its campaign. Raises `SaveError`."""
    replay = Replay.start(text)
    return replay.game_id, replay.advance(replay.length).finish()


def cast_fields(game: Game) -> list[dict[str, object]]:
    """The cast as it stands, for readers of the file who do not replay its log."""
    return [
        {"name": one.name, "role": one.role, "sack": sack_field(one.sack), "stone": one.stone}
        for one in game.cast
        if one.role != "mook"
    ]


@dataclass(frozen=True)
class Replay:
    """A file part-way through its replay, so that a page can check a long one in slices."""

    data: Data
    game_id: str
    actions: list[Data]
    done: int
    campaign: Campaign
    present: Game

    @classmethod
    def start(cls, text: str) -> "Replay":
        data = SAVE_FILE.read(text).only("id", "cast", "log", "undone", "held")
        log, undone = data["log"].items(), data["undone"].items()
        return cls(data, read_id(data["id"]), log + undone, len(log), Campaign(), Game())

    @property
    def length(self) -> int:
        return len(self.actions)

    def advance(self, count: int) -> "Replay":
        """Replay up to `count` more actions."""
        campaign, present = self.campaign, self.present
        for item in self.actions[campaign.done : campaign.done + count]:
            action = _composed(item.value)
            with item:
                campaign = campaign.record(action)
            if campaign.done == self.done:
                present = campaign.game
        return replace(self, campaign=campaign, present=present)

    def finish(self) -> Campaign:
        """The campaign, once every action has been replayed."""
        expected = cast_fields(self.present)
        for found, fields in zip(self.data["cast"].row(len(expected)), expected):
            _check_member(found, fields)
        waiting = self.data["held"]
        waiting.value = _composed(waiting.value)
        held = read_held(waiting)
        return replace(self.campaign, game=self.present, done=self.done, held=held, recent=())


def _composed(value: Any, depth: int = 4) -> Any:
    """Some editors split a letter from its accent. Joined again, words match as they did."""
    if isinstance(value, str):
        return value if is_ascii(value) else unicodedata.normalize("NFC", value)
    if depth and isinstance(value, list):
        return [_composed(item, depth - 1) for item in value]
    if depth and isinstance(value, dict):
        return {key: _composed(item, depth - 1) for key, item in value.items()}
    return value


def _check_member(found: Data, fields: Mapping[str, object]) -> None:
    if _composed(found.value) != fields:
        raise found.fault(
            f"The log does not leave {fields['name']} as the cast says, so one of them has been changed. "
            "To change a sack, open the original file at the Table and edit it there."
        )
