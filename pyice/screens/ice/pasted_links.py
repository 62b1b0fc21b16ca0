"""What a box takes from text that has one of our links in it.

Dice that are written out come before the link's, as they may have been edited since it was made.
"""

from dataclasses import replace

from pyice.codec.links import Link, unpack
from pyice.errors import NotationError
from pyice.ice.cast import Character, Mook
from pyice.ice.conflict import Conflict
from pyice.ice.notation.entries import part_under
from pyice.ice.notation.lines import lines_of
from pyice.ice.notation.read_hands import RolledHands, parse_hands
from pyice.ice.notation.read_sack import parse_cast, parse_sack
from pyice.ice.notation.titles import ROLLED, SACKS
from pyice.ice.notation.tokens import looks_like_dice
from pyice.ice.options import OPTION_LABELS, TableOptions
from pyice.ice.sack import Sack
from pyice.screens.ice import mundane_use
from pyice.screens.ice.pasted.sacks import written_sack
from pyice.screens.ice.roller import roller_sharing
from pyice.screens.ice.roller.seating import Seating
from pyice.screens.ice.roller.state import TYPED, Roller
from pyice.screens.ice.sharing import read_placing, read_use
from pyice.share.ice.conflict_links import CONFLICT, read_whole_conflict
from pyice.share.ice.links import CHARACTER, read_character, read_hands, read_sack
from pyice.share.ice.odds_links import ODDS, read_question
from pyice.share.link_kinds import opens_elsewhere
from pyice.share.table.post import POST, read_post
from pyice.text import fold

ON_DEMAND = True
_CONFLICTS = (CONFLICT, "draw", "roll-and-group")
_SET_UP, _DRAFT = "roller", "sack-builder"


def linked_cast(text: str) -> tuple[Character | Mook, ...]:
    link = unpack(text)
    if link.kind == CHARACTER and _lists_dice(text):
        # Others may have been written or pasted beside her.
        who = read_character(link.data)
        return tuple(
            [
                _completed(seated, who) if isinstance(seated, Character) else seated
                for seated in parse_cast(text)
            ]
        )
    cast = _cast(link, text)
    if not cast:
        raise opens_elsewhere(link, "This box takes characters for Ice.")
    return tuple(cast)


def linked_sack(text: str) -> Character | Sack:
    link = unpack(text)
    if link.kind == _DRAFT:
        sack = read_sack(link.data.items(least=1)[0])
        return written_sack(text) if _lists_dice(text) else sack
    if link.kind == CHARACTER and _lists_dice(text):
        written = written_sack(text)
        return written if isinstance(written, Sack) else _completed(written, read_character(link.data))
    if link.kind == ODDS:
        return read_question(link).build
    characters = [who for who in _cast(link, text) if isinstance(who, Character)]
    if len(characters) != 1:
        raise opens_elsewhere(link, "This box takes one sack for Ice.")
    return characters[0]


def linked_hands(text: str, options: TableOptions) -> RolledHands:
    if part_under(lines_of(text), (ROLLED,)):
        return parse_hands(text, options)
    link = unpack(text)
    with link.data:
        found = _hands(link)
    if found is None:
        raise opens_elsewhere(link, "This box takes dice for Ice that have been rolled.")
    if link.kind != POST and _lists_dice(text):
        return parse_hands(text, options)
    chosen = {name: True for name, _ in OPTION_LABELS if getattr(options, name)}
    return replace(found, options=replace(found.options, **chosen))


def unfinished_conflict(text: str) -> Roller | None:
    """The roller at a linked conflict that has no order yet, as it has dice to roll or Ice to place."""
    link = unpack(text)
    if link.kind == CONFLICT and read_whole_conflict(link.data).step in ("put-back", "place-ice"):
        return _roller(link)
    return None


def _lists_dice(text: str) -> bool:
    """A field of one line runs a pasted text's lines together, and then only its link can be read."""
    return any(looks_like_dice(line.body) and "://" not in line.text for line in lines_of(text))


def _completed(written: Character, linked: Character) -> Character:
    """With the history, truths and colours that only the link has."""
    return replace(linked, sack=written.sack) if written.name == linked.name else written


def _roller(link: Link) -> Roller:
    with link.data:
        return roller_sharing.read_roller(Roller(Seating(())), link)


def _cast(link: Link, text: str) -> list[Character | Mook]:
    """Whoever is in a link, with any sack that the text lists for her."""
    with link.data:
        cast, initiator = _seated(link)
    written = {}
    for line in part_under(lines_of(text), SACKS):
        try:
            written[fold(line.name or "")] = parse_sack(line.body.replace("(turns to stone)", ""))
        except NotationError as error:
            raise NotationError(error.cause, line.number) from None
    return [
        replace(who, sack=written.get(fold(who.name), who.sack)) if isinstance(who, Character) else who
        for who in cast[initiator:] + cast[:initiator]
    ]


def _seated(link: Link) -> tuple[list[Character | Mook], int]:
    if link.kind == CHARACTER:
        return [read_character(link.data)], 0
    if link.kind == ODDS:
        return list(read_question(link).builds), 0
    if link.kind == _SET_UP:
        seating = _roller(link).seating
        return list(seating.cast), seating.initiator
    if link.kind == "mundane-use":
        return [Character(mundane_use.NAME, read_use(link).use.sack)], 0
    conflict, hidden = _conflict(link)
    if conflict is None:
        return [], 0
    # As its report has them: once the dice are rolled, the sacks are what the conflict leaves.
    cast: list[Character | Mook] = []
    for at, seat in enumerate(conflict.conflictees):
        after = conflict.sacks_after[at] if _is_rolled(conflict) else None
        if at not in hidden:
            cast.append(
                replace(seat.who, sack=after) if after and isinstance(seat.who, Character) else seat.who
            )
    return cast, len([at for at in range(conflict.initiator) if at not in hidden])


def _conflict(link: Link) -> tuple[Conflict | None, tuple[int, ...]]:
    """With the seats whose sacks the link leaves out."""
    if link.kind == POST:
        post = read_post(link.data)
        return post.game.conflict, post.hidden
    return read_whole_conflict(link.data) if link.kind in _CONFLICTS else None, ()


def _is_rolled(conflict: Conflict) -> bool:
    return conflict.step not in ("draw", "put-back")


def _hands(link: Link) -> RolledHands | None:
    if link.kind in ("speaking-order", "first-conflictee"):
        return RolledHands(*read_hands(link.data))
    if link.kind == "place-ice":
        return RolledHands((read_placing(link).hand,))
    if link.kind == _SET_UP:
        roller = _roller(link)
        shown = roller.shown if roller.caption == TYPED else None
        return RolledHands(shown.hands, shown.initiator, shown.options) if shown else None
    conflict = _conflict(link)[0]
    if conflict and not _is_rolled(conflict):
        raise opens_elsewhere(link, "These dice have not been rolled yet, so there is no order.")
    return RolledHands(conflict.hands, conflict.initiator, conflict.options) if conflict else None
