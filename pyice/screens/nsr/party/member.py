"""One character's sheet in an Icy NSR party."""

from pyice.nsr.party import NsrMember
from pyice.nsr.party_moves import SetRank
from pyice.nsr.threats import CHARACTER_RANKS
from pyice.screens.nsr import making
from pyice.screens.nsr.character_view import CHANGES, aspect_name, stress_view, written_view
from pyice.screens.nsr.party.play import Table
from pyice.screens.party.editor import editor_for
from pyice.screens.party.member import amending, member_frame
from pyice.screens.party.moves import take
from pyice.screens.sheets.parts import dial, worded
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell.router import Screen
from pyice.widgets.widget import Tap


def _aspects(member: NsrMember) -> Html:
    return h(
        "p",
        ", ".join([f"{aspect_name(aspect)} {aspect.current}" for aspect in member.character.aspects]),
        ".",
    )


def summary_view(member: NsrMember) -> Child:
    return [h("p", member.standing()), _aspects(member), written_view(member.character)]


def member_screen(table: Table) -> Child:
    member = table.game.member(table.about)
    rank = table.game.uses_tokens and dial("Rank", "rank", worded(CHARACTER_RANKS), member.rank)
    return member_frame(
        table, _aspects(member), stress_view(member.character), rank, written_view(member.character)
    )


def on_rank(table: Table, tap: Tap) -> Table:
    return take(table, tap, SetRank(table.about, tap.value))


SCREENS = {
    "member": Screen(
        member_screen,
        lambda table: table.is_about_someone(),
        taps={"rank": on_rank, **amending(CHANGES)},
        is_for_guests=True,
    ),
    "editor": editor_for(making),
}
