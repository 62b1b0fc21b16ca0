"""Whichever part of a file or a link is damaged, the error is short and speaks of no inner workings."""

import json
import re
from functools import partial

import pytest

from pyice.codec.links import pack, unpack
from pyice.encodings import decode
from pyice.errors import NotationError, PyiceError, SaveError
from pyice.ice.notation.read_hands import parse_hands
from pyice.ice.notation.read_sack import parse_cast, parse_character, parse_sack
from pyice.share import open_saved_game
from pyice.share.ice.situations import read_situation_file
from pyice.share.icon import party as icon_party
from pyice.share.nsr import party as nsr_party
from pyice.store.log_file import read_file
from tests.released.links import LINKS
from tests.released.samples import parsed
from tests.released.test_files_and_posts import FILES
from tests.store.memory import Memory
from tests.widgets.driver import Refused, opened

HUGE = "Zoë " * 5000
READERS = {
    "game": open_saved_game,
    "situation": read_situation_file,
    "nsr-party": partial(read_file, nsr_party.FORMAT.log),
    "icon-party": partial(read_file, icon_party.FORMAT.log),
    **{name: file.read for name, file in FILES.items()},
}


def damaged(value):
    """The value with a huge text in each place by turns. Of a list's records, one of each sort is enough."""
    yield HUGE
    if isinstance(value, dict):
        yield {**value, HUGE: 1}
        for key in value:
            yield from ({**value, key: part} for part in damaged(value[key]))
    elif isinstance(value, (list, tuple)):
        sorts = [str(entry.get("do")) if isinstance(entry, dict) else at for at, entry in enumerate(value)]
        for at in sorted({sorts.index(sort) for sort in sorts})[:20]:
            yield from ([*value[:at], part, *value[at + 1 :]] for part in damaged(value[at]))


def errors(read, inputs):
    found = []
    for given in inputs:
        try:
            read(given)
        except (PyiceError, Refused) as error:
            found.append(str(error))
    assert found
    assert [message[:200] for message in found if len(message) > 700 or re.search(r"\[\d", message)] == []
    return found


@pytest.mark.parametrize("name", READERS)
def test_a_file(name):
    errors(READERS[name], map(json.dumps, damaged(parsed(f"v2/{name}.json"))))


def test_a_file_is_told_where_to_look_and_the_cause_outlasts_a_huge_name():
    game = parsed("v2/game.json")
    game["log"][18]["who"] = "W" * 1_000_000
    with pytest.raises(
        SaveError, match=r"^This saved game cannot be opened \(see entry 19 of “log”\)\. .*\.$"
    ):
        open_saved_game(json.dumps(game))


def test_storage():
    stored = parsed("v2/game-as-stored.json")
    head = json.loads(stored["record"]["text"])
    texts = [json.dumps({**head, "position": part}) for part in damaged(head["position"])]
    assert not [error for error in errors(lambda text: Memory(text).opened(), texts) if "position" in error]


@pytest.mark.parametrize("name", [name for name in LINKS if name.startswith("v2")])
def test_a_link(name):
    widget, address, _ = LINKS[name]
    link = unpack(address)

    def show(data):
        text = opened(widget, pack(link.kind, data, link.version)).text
        if "cannot be opened" in text:
            raise Refused(text[text.index("cannot be opened") :][:700])

    assert not [error for error in errors(show, list(damaged(link.data.value))[:4]) if "(see" in error]


@pytest.mark.parametrize("read", [parse_cast, parse_character, parse_hands, parse_sack])
def test_typed_text(read):
    forms = ("{}", "Ada: {}", "Ada: {} 3", "{}: Wit 3", "Ada: Wit 3 {}", "Ada: Wit {}")
    errors(read, [form.format(text) for form in forms for text in (HUGE, "9" * 9000, "W" * 9000)])


def test_a_zipped_file_is_called_so():
    with pytest.raises(NotationError, match="Unzip"):
        decode(b"PK\x03\x04\x14\0\0\0")
