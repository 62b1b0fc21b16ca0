"""The links and reports that several of Ice's widgets have in common. Their data are stored formats."""

from pyice.codec.links import Link
from pyice.ice.cast import Character
from pyice.ice.conflict import Conflict
from pyice.ice.witness import UNWITNESSED, Witness
from pyice.share.ice.conflict_links import CONFLICT, conflict_data, conflict_version, read_whole_conflict
from pyice.share.ice.conflict_reports import conflict_report
from pyice.share.ice.links import CHARACTER, character_data, character_version, hands_data, read_hands
from pyice.share.ice.reports import character_report, hands_report
from pyice.share.sharing import Shared, Sharing
from pyice.widgets.ice.parts.hand_editor import Rolled

ROLLER = "roll/"


def shared_conflict(conflict: Conflict, value: str = "", witness: Witness = UNWITNESSED) -> Shared:
    data, report = conflict_data(conflict, (), witness), conflict_report(conflict, (), witness)
    return Shared(CONFLICT, data, report, ROLLER, version=conflict_version(conflict, witness))


def shared_character(character: Character) -> Shared:
    version = character_version(character)
    return Shared(CHARACTER, character_data(character), character_report(character), ROLLER, version=version)


def lone_draw_sharing(widget: str, rolled: bool) -> Sharing[Conflict]:
    """For a widget that shows one character's dice, before the roll or after it."""

    def share(conflict: Conflict, value: str) -> Shared:
        return Shared(
            widget, conflict_data(conflict), conflict_report(conflict), version=conflict_version(conflict)
        )

    def open_link(present: Conflict, link: Link) -> Conflict:
        conflict = read_whole_conflict(link.data)
        steps = ("place-ice", "speak", "done") if rolled else ("put-back",)
        if [seat.sack is None for seat in conflict.conflictees] != [False] or conflict.step not in steps:
            raise link.data.fault(f"It should hold one character’s {'roll' if rolled else 'draw'}.")
        return conflict

    return Sharing(widget, share, open_link)


def hands_sharing(widget: str) -> Sharing[Rolled]:
    """For a widget that shows hands and their order."""

    def share(rolled: Rolled, value: str) -> Shared:
        parts = (rolled.hands, rolled.initiator, rolled.options)
        return Shared(widget, hands_data(*parts), hands_report(*parts))

    return Sharing(widget, share, lambda present, link: Rolled(*read_hands(link.data)))
