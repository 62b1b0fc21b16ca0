"""The roller's box for dice that have been rolled already."""

from dataclasses import replace

from pyice.codec.links import is_link
from pyice.errors import PyiceError
from pyice.screens.ice.parts.hand_editor import read_rolled
from pyice.screens.ice.pasted.sacks import LINKS
from pyice.screens.ice.roller.state import TYPED, Roller
from pyice.widgets.on_demand import load_module


def ordered(state: Roller, text: str) -> Roller:
    """Show their order. A conflict that was shared before it had one is opened, to be played on."""
    try:
        return replace(state, shown=read_rolled(text, state.seating.options), caption=TYPED)
    except PyiceError:
        opened: Roller | None = load_module(LINKS).unfinished_conflict(text) if is_link(text) else None
        if opened is None:
            raise
        return replace(opened, number=state.number + 1)
