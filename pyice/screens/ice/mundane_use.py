"""Using Ice outside a conflict: what it risks, and how far off it is felt."""

from collections.abc import Mapping
from dataclasses import dataclass

from pyice.dice import Dice, ScriptedDice
from pyice.ice.flow import MundaneUse, use_ice
from pyice.ice.kinds import ICE
from pyice.ice.ready_made import ready_made
from pyice.ice.sack import Sack
from pyice.ice.sense import SENSE_RANGES, felt_sentence, sense_range
from pyice.screens.ice.parts.dice import named_die
from pyice.screens.ice.parts.sacks import sack_view
from pyice.text import counted, listed
from pyice.widgets.controls import actions, primary, setting, stepper
from pyice.widgets.html import Html, h, join
from pyice.widgets.widget import Tap, Widget

NAME = "Odile"
_SHARDS_HELD = 5


@dataclass(frozen=True)
class Using:
    """How many shards the next use takes, and the last use with the sack from before it."""

    shards: int
    before: Sack
    use: MundaneUse

    @property
    def is_changed(self) -> bool:
        """Whether the count, and so the range on show, is no longer the last use's."""
        return self.shards != len(self.use.faces)


def start(options: Mapping[str, str]) -> Using:
    sack = ready_made(NAME).sack.with_count(ICE, _SHARDS_HELD)
    return Using(2, sack, use_ice(sack, 2, ScriptedDice([3, 6])))


def update(state: Using, tap: Tap, dice: Dice) -> Using:
    sack = state.use.sack
    if tap.name == "shards":
        return Using(max(1, min(sack.ice, state.shards + tap.number)), state.before, state.use)
    if tap.name == "roll":
        return Using(state.shards, sack, use_ice(sack, state.shards, dice))
    raise tap.unknown()


def view(state: Using) -> Html:
    use, reach = state.use, sense_range(state.shards)
    ranges = []
    for sense in SENSE_RANGES:
        look = "li.felt" if sense.shards <= state.shards else "li"
        ranges.append(h(look, sense.distance, aria_current=sense == reach or None))
    return join(
        setting(f"Shards that {NAME} uses", stepper("Shards used", state.shards, "shards", 1, use.sack.ice)),
        h("div.stack.tight", h("p.label", "How far off the Sense would feel it"), h("ol.ranges", ranges)),
        actions(primary(f"Use {counted(state.shards, 'shard')}", "roll")),
        h("p.label", f"Last time, with {counted(len(use.faces), 'shard')}") if state.is_changed else None,
        h("div.draw", [named_die(ICE, (), face) for face in use.faces]),
        h("p.lead", outcome(state)),
        h("div.card", sack_view(use.sack, state.before)),
    )


def outcome(state: Using) -> str:
    use, cost = state.use, "No six, so no black die."
    if use.black_gained:
        gained = counted(use.black_gained, "black die", "black dice")
        cost = f"Each six costs: {NAME} gains {gained}."
    return f"{cost} {felt_sentence(use.sense)}" if use.sense and not state.is_changed else cost


def announce(state: Using, tap: Tap) -> str:
    if tap.name == "roll":
        return f"Rolled {listed([str(face) for face in state.use.faces])}. {outcome(state)}"
    reach = sense_range(state.shards)
    return f"{counted(state.shards, 'shard')}. {felt_sentence(reach) if reach else ''}"


WIDGET = Widget("mundane-use", "Using Ice outside a conflict", start, update, view, announce)
