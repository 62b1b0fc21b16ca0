"""How an ICON party is stored, and what it takes in."""

from dataclasses import replace

from pyice.codec.schema import Shape, layout_of
from pyice.icon import fight_moves, party_moves
from pyice.icon.party import Arms, Foe, IconMember, IconParty, IconRolled
from pyice.play.party_moves import Join
from pyice.share.icon.layouts import ACTION, D20_LAYOUT, TERMS
from pyice.share.icon.sheets import CHARACTER, CLOCKS, CLOCKS_FILE, HEALTH, SHEET_FILE, Desk, Sheet
from pyice.share.party import Bringable, PartyFormat

_PARTS: dict[str, Shape] = {
    "Arms": layout_of(Arms, {}),
    "Health": HEALTH,
    "Action": ACTION,
    "D20": D20_LAYOUT,
}

FORMAT = PartyFormat(
    "icon-party",
    IconParty(),
    (*party_moves.MOVES, *fight_moves.MOVES),
    CHARACTER,
    layout_of(IconMember, {**_PARTS, "C": CHARACTER}),
    {
        **_PARTS,
        "R": layout_of(IconRolled, {"Terms": TERMS}),
        "Foe": layout_of(Foe, _PARTS),
        "tuple[Clock, ...]": CLOCKS,
    },
)


def sheet_of(member: IconMember) -> Sheet:
    return Sheet(
        member.character, Desk(damage=replace(Desk().damage, die=member.arms.die, fray=member.arms.fray))
    )


def _joining(sheet: Sheet, party: IconParty) -> Join:
    """A sheet has no defense of its own: the one on it is its target's."""
    return Join(
        IconMember(sheet.character, arms=Arms(die=sheet.desk.damage.die, fray=sheet.desk.damage.fray))
    )


SHEETS = Bringable("icon-sheet", SHEET_FILE, lambda sheet: sheet.character.name or "Unnamed", _joining)
TRACKERS = Bringable(
    "icon-clocks",
    CLOCKS_FILE,
    lambda board: f"Clocks{board.name and ': '}{board.name}",
    lambda board, party: party_moves.SetClocks((*party.clocks, *board.clocks)),
)
