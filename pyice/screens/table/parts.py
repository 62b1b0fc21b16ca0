"""Small pieces of view that the Table's screens share."""

from functools import lru_cache

from pyice.ice.cast import Character, Mook
from pyice.ice.sack import Sack
from pyice.ice.table.game import Member
from pyice.screens.ice.parts.cards import portrait
from pyice.screens.ice.parts.dice import legend_of, name
from pyice.screens.ice.parts.emblems import emblem
from pyice.screens.ice.parts.sacks import sack_view
from pyice.text import counted
from pyice.widgets import controls as ui
from pyice.widgets.html import Child, Html, h
from pyice.widgets.shell.parts import words


def character_view(who: Character) -> Child:
    """Her sack, and all that is written of her."""
    return [sack_view(who.sack, None, legend_of(who)), words(who.history), words(who.truths)]


def open_tile(member: Member, before: Sack | None = None) -> Html:
    """For the players' eyes, so without a sack of the referee's. It shows what has changed since `before`."""
    who = member.character
    left = (
        counted(who.sack.characteristic_dice, "coloured die", "coloured dice")
        if member.role == "player"
        else "the referee’s, sack hidden"
    )
    sack = member.role == "player" and sack_view(who.sack, before, legend_of(who))
    about = [
        portrait(who) if member.role == "player" else emblem(who.name),
        name(who.name),
        h("span.hint", f" {left} "),
        sack,
        who.truths and h("span.table-truths", who.truths, dir="auto"),
    ]
    return ui.control("table-tile", "show", f"member:{who.name}", about)


def member_tile(member: Member) -> Html:
    who = member.who
    if isinstance(who, Mook):
        picks = h("span.hint", f" Mook: {', '.join(who.characteristics)}")
        return ui.control("table-tile", "show", f"mook:{who.name}", emblem(who.name), name(who.name), picks)
    left = (
        counted(who.sack.characteristic_dice, "die", "dice") if member.role == "player" else "The referee’s"
    )
    about = h("span.hint", f" {'Turned to stone' if member.stone else left} ")
    return ui.control("table-tile", "show", f"member:{who.name}", emblem(who.name), name(who.name), about)


# Each statement that has been made has one, at every tap.
@lru_cache(maxsize=64)
def reword_button(part: str, label: str) -> Html:
    """It covers the row that it is in."""
    return ui.control("table-reword", "reword", part, aria_label=f"Write down or correct {label}")
