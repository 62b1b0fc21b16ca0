"""A character who came by link, shown in place of the roller until the reader decides what to do with her."""

from pyice.ice.cast import Character
from pyice.share.ice.links import character_link
from pyice.text import fold
from pyice.widgets.controls import actions, button, hint
from pyice.widgets.html import Html, h, join, site_link
from pyice.widgets.ice.parts.dice import name
from pyice.widgets.ice.parts.sacks import sack_view
from pyice.widgets.ice.roller.seating import Seating


def seated(who: Character, seating: Seating) -> Seating:
    """The seating with her in it, in place of anyone of her name."""
    cast, names = list(seating.cast), [fold(other.name) for other in seating.cast]
    at = names.index(fold(who.name)) if fold(who.name) in names else len(cast)
    return seating.with_cast([*cast[:at], who, *cast[at + 1 :]])


def received_view(who: Character) -> Html:
    history = [h("p", line) for line in who.history.split("\n") if line]
    return join(
        h("div.card.stack", h("p.speaker", name(who.name)), history, sack_view(who.sack)),
        actions(
            h("a.button.primary", "Add to my Table", href=site_link(f"table/#{character_link(who)}")),
            button("Try in a conflict", "seat-received"),
        ),
        hint("Nothing has been saved. The Table keeps a character’s sack from week to week."),
    )
