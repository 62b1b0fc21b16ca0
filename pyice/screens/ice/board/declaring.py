"""Saying before the roll where Ice will go."""

from pyice.ice.table.conflicts import groups_for_ice
from pyice.ice.table.game import Game
from pyice.widgets import controls as ui
from pyice.widgets.html import Html


def declaring_view(game: Game, seat: int) -> Html | None:
    """Each chip sends "declare-ice". Nothing is shown to a seat that will have no choice."""
    one = game.under_way().conflictees[seat]
    chosen = dict(game.declared).get(one.name, "")
    chips = [ui.chip(word, "declare-ice", f"{seat}:{word}", word == chosen) for word in groups_for_ice(one)]
    later = "By standing orders" if game.member(one.name).habit else "Choose after the roll"
    label = f"Where will {one.name}’s Ice go?"
    return ui.chips(label, chips, ui.chip(later, "declare-ice", f"{seat}:", not chosen)) if chips else None
