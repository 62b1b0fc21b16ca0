from pyice.dice import SeededDice
from pyice.ice.cast import Character
from pyice.ice.conflict import Conflict
from pyice.ice.habits import play_out
from pyice.ice.notation.write import format_character, format_hands
from pyice.ice.options import DEFAULT_OPTIONS
from pyice.ice.ready_made import READY_MADE
from pyice.screens.ice.board.typed_faces import looking_sorted
from pyice.screens.ice.pasted.hands import pasted_hands
from pyice.screens.ice.pasted_links import linked_cast
from pyice.share.formats import FORMATS, render
from pyice.share.ice.conflict_links import conflict_link
from pyice.share.ice.conflict_reports import conflict_report


def run():
    cast = [Character('[/b] www.a.com *"Zoë"* <&>', READY_MADE[0].sack), READY_MADE[1]]
    conflict = play_out(Conflict.start(cast), SeededDice(1))
    link = "https://example.org/roll/#" + conflict_link(conflict)
    texts = [link, *[render(conflict_report(conflict), form, link) for form, _ in FORMATS]]
    for text in texts:
        yield text
        yield "; ".join([format_character(who) for who in linked_cast(text)])
        yield format_hands(pasted_hands(text, DEFAULT_OPTIONS).hands)
    yield format_hands(pasted_hands("Ada: Wit 2d6 (1, 4) = 5, Oath 3", DEFAULT_OPTIONS).hands)
    yield looking_sorted([["Sword", "Wit", "Wit"]] * 3, [(6, 2, 1), (5, 5, 1), (3, 2, 1)])
