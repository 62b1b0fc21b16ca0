"""The worked examples that widgets start from: chosen draws and faces, played through the real rules."""

from pyice.dice import ScriptedDice
from pyice.ice.conflict import Conflict
from pyice.ice.kinds import BLACK, ICE
from pyice.ice.ready_made import ready_made


def quarrel() -> Conflict:
    """Wren against Brand, ready for its first statement."""
    conflict = Conflict.start([ready_made("Wren"), ready_made("Brand")]).with_draws(
        [["Gossip", "Charm", "Charm", "Charm", BLACK], ["Sword", "Sword", "Sword", "Grief", ICE]]
    )
    return conflict.roll(ScriptedDice([1, 2, 4, 3, 5, 2, 3, 2, 4])).place_ice(1, "Sword")


def lone_draw(name: str, kinds: list[str]) -> Conflict:
    """One ready-made character, holding these dice."""
    return Conflict.start([ready_made(name)], len(kinds)).with_draws([kinds])
