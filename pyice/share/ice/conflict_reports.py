"""The report of a conflict at any step."""

from collections.abc import Sequence

from pyice.ice.conflict import Conflict
from pyice.ice.conflictee import Conflictee
from pyice.ice.kinds import BLACK, kind_name
from pyice.ice.notation.write import format_sack
from pyice.ice.sack import Sack
from pyice.ice.witness import UNWITNESSED, Witness
from pyice.share.ice.reports import (
    conflict_title,
    options_blocks,
    order_blocks,
    rolled_blocks,
    sense_sentence,
)
from pyice.share.ice.witnessing import witness_blocks
from pyice.share.report import Block, Heading, Items, Line, Paragraph, Report, Strong
from pyice.text import counted, listed


def conflict_report(conflict: Conflict, *, witness: Witness = UNWITNESSED) -> Report:
    """Everything that has happened, and what is due next."""
    seats = conflict.conflictees
    names = [seat.name for seat in seats]
    opening = (
        f"{names[conflict.initiator]} is the initiator. The draw is {counted(conflict.size, 'die', 'dice')}."
    )
    blocks: list[Block] = [Paragraph(opening), *options_blocks(conflict.options)]
    if conflict.step == "draw":
        blocks += _sacks("Sacks", conflict, [seat.sack for seat in seats])
    else:
        blocks += [Heading("Drawn"), Items([_draw_line(seat) for seat in seats])]
    rolled = conflict.step not in ("draw", "put-back")
    if rolled:
        blocks += rolled_blocks(conflict.hands, conflict.initiator)
        blocks.append(Paragraph(sense_sentence(conflict.ice_rolled)))
    if conflict.step in ("speak", "done"):
        blocks += order_blocks(conflict.order, len(conflict.spoken) if conflict.step == "speak" else 0)
    blocks.append(Paragraph([Strong("Next"), f": {_next(conflict)}"]))
    if rolled:
        blocks += _sacks("Sacks afterwards", conflict, conflict.sacks_after)
    blocks += witness_blocks(conflict, witness)
    return Report(conflict_title(names), blocks, "Open this conflict")


def _draw_line(seat: Conflictee) -> Line:
    if not seat.drawn:
        return [Strong(seat.name), " has no dice."]
    words = f" {'is a mook, with' if seat.sack is None else 'drew'} {_dice(seat.drawn)}"
    back = [kind for at, kind in enumerate(seat.drawn) if at in seat.put_back or kind == BLACK]
    return [Strong(seat.name), f"{words}; put back {_dice(back)}." if back else f"{words}."]


def _dice(kinds: Sequence[str]) -> str:
    """Such as "2 Sword and 1 Ice"."""
    firsts = [kind for at, kind in enumerate(kinds) if kind not in kinds[:at]]
    return listed([f"{kinds.count(kind)} {kind if kind == BLACK else kind_name(kind)}" for kind in firsts])


def _next(conflict: Conflict) -> str:
    if conflict.step == "draw":
        return "everyone draws."
    if conflict.step == "put-back":
        return "everyone settles which dice to put back, then rolls."
    if conflict.placing is not None:
        return f"{conflict.conflictees[conflict.placing].name} places Ice."
    due = conflict.next_statement
    if due is None:
        return "the referee narrates the outcome."
    choices = [kind_name(group.characteristic) for group in conflict.choices]
    return f"{due.speaker} speaks, with {listed(choices, 'or')}."


def _sacks(heading: str, conflict: Conflict, sacks: Sequence[Sack | None]) -> list[Block]:
    lines: list[Line] = []
    for at, sack in enumerate(sacks):
        if sack is not None:
            stone = " (turns to stone)" if sack.is_stone(conflict.options) else ""
            lines.append([Strong(conflict.conflictees[at].name), f": {format_sack(sack)}{stone}"])
    return [Heading(heading), Items(lines)] if lines else []
