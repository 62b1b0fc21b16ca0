"""Small pieces of view that the Table's screens share."""

from collections.abc import Callable

from pyice.ice.cast import Mook
from pyice.ice.sack import Sack
from pyice.ice.table.fields import PROSE_LENGTH
from pyice.ice.table.game import Member
from pyice.text import counted
from pyice.widgets import controls as ui
from pyice.widgets.dice import colour, die
from pyice.widgets.html import Child, Html, h
from pyice.widgets.ice.parts.dice import name
from pyice.widgets.ice.parts.sacks import sack_view
from pyice.widgets.table.state import Table


def heading(text: str) -> Html:
    """What a screen is for. It takes the focus when the screen changes."""
    return h("h2", text, data_focus=True)


def dock(*buttons: Child) -> Html:
    """The next action, which on a phone stays under the thumb however long the screen is."""
    return h("div.actions.table-dock", buttons)


def back(screen: str) -> Html:
    return ui.button("‹ Back", "show", screen, class_="quiet table-back", aria_label="Back")


def words(text: str) -> Html | None:
    """Something that a person wrote."""
    return h("p.table-words", text, dir="auto") if text else None


def write_it_down(label: str, key: str) -> Html:
    """A folded field for words that need not be typed. A new `key` empties it."""
    return ui.disclosure(label, ui.text_area(h("span.unseen", label), key, rows=2, maxlength=PROSE_LENGTH))


def lazy_fold(table: Table, key: str, summary: str, contents: Callable[[], Child]) -> Html:
    """A fold that stays empty until it is first opened, as most taps would make its contents for nothing."""
    if key in table.unfolded:
        return ui.disclosure(summary, contents())
    return ui.disclosure(summary, data_action="unfold", data_value=key)


def member_tile(member: Member, brief: bool = False, before: Sack | None = None) -> Html:
    """Given her sack as it was `before`, it shows what has changed."""
    who = member.who
    if isinstance(who, Mook):
        picks = h("span.hint", f" Mook: {', '.join(who.characteristics)}")
        return ui.control("table-tile", "show", f"mook:{who.name}", name(who.name), picks)
    left = "Turned to stone" if member.stone else counted(who.sack.characteristic_dice, "die", "dice")
    about = h("span.hint", f" {left}{' · referee’s' if member.role == 'referee' else ''} ")
    sack = not brief and sack_view(who.sack, before)
    return ui.control("table-tile", "show", f"member:{who.name}", name(who.name), about, sack)


def word_chips(sack: Sack, action: str, prefix: str = "", chosen: str | None = None) -> list[Html]:
    """A chip for each characteristic, with its die and its count."""
    chips = []
    for at, (word, count) in enumerate(sack.characteristics):
        label: Child = [die(colour(at)), word, h("span.hint", f" {count}")]
        chips.append(ui.chip(label, action, prefix + word, None if chosen is None else word == chosen))
    return chips
