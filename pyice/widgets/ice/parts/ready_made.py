"""A row of the ready-made characters to choose from."""

from pyice.ice.ready_made import READY_MADE
from pyice.widgets.controls import chip, chips
from pyice.widgets.html import Child, Html


def ready_made_chips(label: str, chosen: str, *more: Child) -> Html:
    """Each sends "ready-made" with the character's name."""
    return chips(
        label, [chip(who.name, "ready-made", who.name, who.name == chosen) for who in READY_MADE], more
    )
