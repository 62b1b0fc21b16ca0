"""How ICON's rolls are stored, in links and files alike."""

from dataclasses import dataclass

from pyice.codec.schema import FLAG, TEXT, WHOLE, Either, Layout, Many, Maybe
from pyice.icon.damage import Damage
from pyice.icon.narrative import Action, Fortune
from pyice.icon.pool import Pool
from pyice.icon.rolls import Roll, Terms, with_faces
from pyice.icon.tactical import D20, Attack, Save
from pyice.values import label


@dataclass(frozen=True)
class Throw:
    """A roll's terms, its faces once it has been made, and what it is a roll of."""

    terms: Terms
    faces: tuple[int, ...] | None = None
    what: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "what", label(self.what, "A roll's name"))
        if self.faces is not None:
            with_faces(self.terms, self.faces)

    @property
    def roll(self) -> "Roll | None":
        return None if self.faces is None else with_faces(self.terms, self.faces)


_POOL = Layout(Pool, ("rating", WHOLE), ("boons", WHOLE), ("curses", WHOLE))
D20_LAYOUT = Layout(D20, ("modifier", WHOLE), ("boons", WHOLE), ("curses", WHOLE))

ACTION = Layout(
    Action, ("pool", _POOL), ("risk", TEXT), ("effect", TEXT), ("challenge", TEXT), ("set_up", FLAG)
)
ATTACK = Layout(Attack, ("defense", WHOLE), ("d20", D20_LAYOUT))
SAVE = Layout(Save, ("d20", D20_LAYOUT))
DAMAGE = Layout(Damage, ("die", WHOLE), ("fray", WHOLE), ("heavy", FLAG), ("outcome", TEXT), ("bonus", WHOLE))
TERMS = Either(
    (
        ("action", ACTION),
        ("fortune", Layout(Fortune, ("pool", _POOL))),
        ("attack", ATTACK),
        ("save", SAVE),
        ("damage", DAMAGE),
    )
)
THROW = Layout(Throw, ("terms", TERMS), ("faces", Maybe(Many(WHOLE))), ("what", TEXT))
