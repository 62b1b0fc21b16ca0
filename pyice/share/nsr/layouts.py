"""How an Icy NSR roll is stored, in links and files alike."""

from pyice.codec.schema import FLAG, TEXT, WHOLE, Layout, Many, Maybe
from pyice.nsr.roll import Check, Roll

CHECK = Layout(
    Check,
    ("rank", TEXT),
    ("difficulty", TEXT),
    ("advantage", FLAG),
    ("disadvantage", FLAG),
    ("prepared", FLAG),
    ("blindsided", FLAG),
    ("bonuses", Many(WHOLE)),
)
ROLL = Layout(Roll, ("check", CHECK), ("faces", Many(WHOLE)), ("dropped", Maybe(WHOLE)))
