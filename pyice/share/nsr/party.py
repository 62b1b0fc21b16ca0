"""How an Icy NSR party is stored, and what it takes in."""

from dataclasses import replace

from pyice.codec.schema import layout_of
from pyice.nsr.party import Enemy, NsrMember, NsrParty, NsrRolled
from pyice.nsr.party_moves import MOVES, BringPools
from pyice.nsr.pools import BOUGHT, SIDES
from pyice.play.party_moves import Join
from pyice.share.nsr.layouts import CHECK, ROLL
from pyice.share.nsr.sheets import CHARACTER, POOLS, SHEET_FILE, TRACKER_FILE, Tracker
from pyice.share.party import Bringable, PartyFormat

FORMAT = PartyFormat(
    "nsr-party",
    NsrParty(),
    MOVES,
    CHARACTER,
    layout_of(NsrMember, {"C": CHARACTER}),
    {
        "R": layout_of(NsrRolled, {"Roll": ROLL}),
        "Pools": POOLS,
        "Enemy": layout_of(Enemy, {}),
        "Check": CHECK,
    },
)


def _pools_of(tracker: Tracker, party: NsrParty) -> BringPools:
    bought = [
        f"{side} {status}" for side in SIDES for status in BOUGHT if getattr(tracker.check_of(side), status)
    ]
    return BringPools(tracker.pools, tuple(bought))


SHEETS = Bringable(
    "nsr-sheet",
    SHEET_FILE,
    lambda sheet: sheet.character.name or "Unnamed",
    lambda sheet, party: Join(NsrMember(sheet.character)),
    lambda sheet, member: replace(member, character=sheet.character),
)
TRACKERS = Bringable(
    "nsr-pools", TRACKER_FILE, lambda tracker: f"Token pools{tracker.name and ': '}{tracker.name}", _pools_of
)
