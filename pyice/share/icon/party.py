"""How an ICON party is stored, and what it takes in."""

from dataclasses import replace

from pyice.codec.schema import Shape, layout_of
from pyice.icon import fight_moves, party_moves, sheet_moves
from pyice.icon.party import Arms, Foe, IconMember, IconParty, IconRolled
from pyice.play.party_moves import Join
from pyice.share.icon.layouts import ACTION, D20_LAYOUT, TERMS
from pyice.share.icon.sheets import CHARACTER, CLOCKS, CLOCKS_FILE, HEALTH, SHEET_FILE, Sheet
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
    (*party_moves.MOVES, *fight_moves.MOVES, *sheet_moves.MOVES),
    CHARACTER,
    layout_of(IconMember, {**_PARTS, "C": CHARACTER}),
    {
        **_PARTS,
        "R": layout_of(IconRolled, {"Terms": TERMS}),
        "Terms": TERMS,
        "Foe": layout_of(Foe, _PARTS),
        "tuple[Clock, ...]": CLOCKS,
    },
)


def sheet_of(member: IconMember) -> Sheet:
    return with_member(Sheet(member.character), member)


def with_member(sheet: Sheet, member: IconMember) -> Sheet:
    arms, desk = member.arms, sheet.desk
    desk = replace(desk, damage=replace(desk.damage, die=arms.die, fray=arms.fray))
    defense = None if sheet.defense is None and arms.defense == Arms().defense else arms.defense
    return replace(sheet, character=member.character, desk=desk, defense=defense)


def member_of(sheet: Sheet, member: IconMember | None = None) -> IconMember:
    """A `member` keeps her defense if the sheet has never been given one."""
    member, damage = member or IconMember(sheet.character), sheet.desk.damage
    defense = member.arms.defense if sheet.defense is None else sheet.defense
    return replace(member, character=sheet.character, arms=Arms(defense, damage.die, damage.fray))


SHEETS = Bringable(
    "icon-sheet",
    SHEET_FILE,
    lambda sheet: sheet.character.name or "Unnamed",
    lambda sheet, party: Join(member_of(sheet)),
    member_of,
)
TRACKERS = Bringable(
    "icon-clocks",
    CLOCKS_FILE,
    lambda board: f"Clocks{board.name and ': '}{board.name}",
    lambda board, party: party_moves.SetClocks((*party.clocks, *board.clocks)),
)
