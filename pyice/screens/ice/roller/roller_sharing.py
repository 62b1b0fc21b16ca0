"""Sharing the roller: a conflict under way, a character that was sent to it, or its set-up."""

from pyice import limits
from pyice.codec.data import Data
from pyice.codec.links import Link
from pyice.codec.schema import LINK
from pyice.ice.cast import Character, Mook
from pyice.screens.ice.conflict_sharing import ROLLER, shared_character, shared_conflict
from pyice.screens.ice.roller.seating import Seating, seating_of
from pyice.screens.ice.roller.state import CAPTIONS, ROLLED, TYPED, Roller, game_of
from pyice.share.ice.conflict_links import CONFLICT, read_unhidden
from pyice.share.ice.conflict_reports import conflict_report
from pyice.share.ice.links import (
    CHARACTER,
    COLOURS,
    colours_data,
    colours_version,
    options_data,
    read_character,
    read_options,
    read_sack,
    sack_data,
)
from pyice.share.ice.reports import hands_report
from pyice.share.report import Report
from pyice.share.sharing import Shared, Sharing
from pyice.widgets.autosave import Autosaved

_SET_UP = "roller"


def share(held: Autosaved, value: str) -> Shared:
    state: Roller = held.value
    if state.received:
        return shared_character(state.received)
    if state.conflict and state.game:
        return shared_conflict(state.conflict, witness=state.game.witness)
    seating, shown = state.seating, state.shown
    cast = [_seat_data(who) for who in seating.cast]
    hands = shown and [ROLLED.write(shown, LINK), CAPTIONS.index(state.caption)]
    data = [cast, seating.initiator, seating.agreed_size, options_data(seating.options), hands]
    report: Report | None
    if shown and state.caption == TYPED:
        report = hands_report(shown.hands, shown.initiator, shown.options)
    else:
        report = conflict_report(seating.begin()) if cast else None
    return Shared(_SET_UP, data, report, ROLLER, version=colours_version(seating.cast))


def open_link(state: Autosaved, link: Link) -> Autosaved:
    return state.brought(read_roller(state.value, link), link.data.value)


def read_roller(present: Roller, link: Link) -> Roller:
    if link.kind == CHARACTER:
        return Roller(present.seating, received=read_character(link.data))
    if link.kind == CONFLICT:
        shared = read_unhidden(link.data)
        conflict, seating = shared.conflict, seating_of(shared.conflict)
        return Roller(
            seating, None if conflict.step == "draw" else game_of(seating, conflict, shared.witness)
        )
    cast, initiator, size, options, hands = link.data.row(5)
    seated = [_read_seat(seat) for seat in cast.items(limits.CONFLICTEES)]
    first = initiator.whole(0, max(0, len(seated) - 1))
    agreed = None if size.is_none else size.whole(1, limits.DRAW)
    seating = Seating((), first, agreed, read_options(options)).with_cast(seated)
    if hands.is_none:
        return Roller(seating)
    shown, caption = hands.row(2)
    return Roller(seating, None, ROLLED.read(shown, LINK), CAPTIONS[caption.whole(0, len(CAPTIONS) - 1)])


def _seat_data(who: Character | Mook) -> list[object]:
    if isinstance(who, Mook):
        return [who.name, True, who.characteristics]
    return [who.name, False, sack_data(who.sack), *colours_data(who.colours)]


def _read_seat(data: Data) -> Character | Mook:
    name, is_mook, legend, colours = data.row(4, [])
    if is_mook.flag():
        colours.items(0)
        return Mook(name.text(), legend.texts(most=limits.CHARACTERISTICS))
    return Character(name.text(), read_sack(legend), colours=COLOURS.read(colours, LINK))


SHARINGS = (Sharing(_SET_UP, share, open_link),)
