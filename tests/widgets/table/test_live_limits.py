"""Nothing that is within the limits makes the referee's state too large to send."""

import re

import pytest

from pyice import limits
from pyice.ice import Sack
from pyice.ice.table.cast_moves import Join
from pyice.ice.table.flow_moves import Note
from pyice.ice.table.notebook_moves import Reveal, WriteEntry
from pyice.share.live import CLAIM, STATE_BYTES, Ask, PrivateState
from pyice.share.table.live import MESSAGES
from pyice.widgets.shell.live.invitation import MOST_GUESTS
from tests.ice.table.playing import party, played, played_on
from tests.widgets.table import wire
from tests.widgets.table.test_live import Room

LONG = [f"§{at}§".ljust(4000, "冰") for at in range(90)]
NOTES = [*map(Note, LONG)]
# The last moves are short, and what they tell is not.
REVEALED = [*[WriteEntry("place", "Inn", text) for text in LONG], *[Reveal(at + 1) for at in range(90)]]


def test_the_limit_is_the_transports():
    assert STATE_BYTES == wire.STATE_BYTES


@pytest.mark.parametrize("moves", [NOTES, REVEALED], ids=["notes", "revealed"])
def test_a_chronicle_that_ends_in_long_texts_is_read_whole_in_either_direction(moves):
    room = Room(played(*moves, campaign=played_on(party(), 300)))
    wren = room.do(room.seated("Wren").tap("Chronicle"))
    for way in ("earlier", "later"):
        read = []
        while True:
            read += re.findall("§([0-9]+)§", str(wren.state.visit.page))
            if getattr(wren.state.visit.page, way) is None:
                break
            room.do(wren.tap(way.title()))
        assert sorted(map(int, read)) == list(range(90))
    assert max(len(text.encode()) for text in room.wire.traffic) < 130_000


def test_a_full_cast_with_a_phone_in_every_seat_still_hears_of_each_move():
    sack = Sack.of({chr(0x4E00 + at) * limits.NAME_LENGTH: 2 for at in range(limits.CHARACTERISTICS)}, 1, 1)
    room = Room(played(*[Join(f"No. {at}", "player", sack, LONG[at]) for at in range(limits.CAST)]))
    first, referee = room.seated("No. 0"), room.referee
    for at in range(1, MOST_GUESTS):
        guest, claim = f"{at:064x}", Ask("c", CLAIM, f"no. {at}")
        text = MESSAGES.text(MESSAGES.guest.record((claim,)))
        room.wire.tell(referee, "host", "guest", {"id": guest, "text": text})
        referee.send("admit", guest)
    assert room.do(referee).state.live.is_crowded
    assert first.state.visit.own == PrivateState("no. 0", first.state.visit.own.answers)
    assert LONG[0] in first.tap("Character").text
    room.do(referee.send("show", "member:No. 0").submit("truths", text="Lame"))
    assert (first.state.visit.kept.character.truths, referee.state.live.fault) == ("Lame", "")
    assert "Lame" in room.do(first.tap("Chronicle")).text
