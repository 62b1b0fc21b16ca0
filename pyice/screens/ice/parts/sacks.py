"""What is in a sack, at a glance, and the ready-made ones to choose from."""

from functools import cache, lru_cache

from pyice.ice.cast import Character
from pyice.ice.kinds import kind_name
from pyice.ice.ready_made import READY_MADE
from pyice.ice.sack import Sack
from pyice.screens.ice.parts.dice import Legend, legend_of, look
from pyice.widgets.controls import chip, chips
from pyice.widgets.dice import die
from pyice.widgets.html import Child, Html, h

_SHADES = 24
# Red, green and blue, each for new linen and for a black die.
_CLOTH = ((250, 7), (216, 9), (176, 12))
_OUTLINE = "M21 14C17 21 8 23 6 34q-1 7-3 10 20 4 42 0-4-4-4-11c0-9-9-12-12-19l7-8-7 1-3-4-4 4-7-2z"
_FOLDS = "M20 13h10v3H20zM28 16c6 9 9 20 2 29l15-1q-4-4-4-11c0-8-8-11-11-17zM22 17q-7 8-7 17 3-9 7-17z"


@lru_cache(maxsize=32)
def sack_view(sack: Sack, before: Sack | None = None, legend: Legend = ()) -> Html:
    """Each kind of die with its count. Given the sack `before`, it shows what has changed."""
    was = dict((before or sack).counts)
    kinds = []
    for kind, count in sack.counts:
        amount = [h("b", count), _change(count - was.get(kind, 0))]
        kinds.append(
            h("span.kind", die(look(kind, legend or sack.words)), f" {kind_name(kind)} ", amount, " ")
        )
    return h("p.sack", sack_picture(sack), kinds)


def sack_picture(sack: Sack) -> Html:
    """The sack itself, which darkens with its share of black dice. The counts beside it say the same."""
    return _cloth(sack.black * _SHADES // (sack.total or 1))


@cache
def _cloth(shade: int) -> Html:
    # Squared, so that it is already dark by the time that half the dice are black.
    light = (_SHADES - shade) ** 2
    red, green, blue = [black + (linen - black) * light // _SHADES**2 for linen, black in _CLOTH]
    return Html(
        '<svg class="sack-picture" viewBox="0 0 48 48" aria-hidden="true">'
        f'<path fill="rgb({red},{green},{blue})" stroke="#71879a" d="{_OUTLINE}"></path>'
        f'<path fill="#3a5378" opacity=".4" d="{_FOLDS}"></path></svg>'
    )


def sack_sentence(sack: Sack) -> str:
    return ", ".join([f"{kind_name(kind)} {count}" for kind, count in sack.counts]) + "."


def ready_made_chips(label: str, chosen: str, *more: Child) -> Html:
    """Each sends "ready-made" with the character's name."""
    choices = [chip(who.name, "ready-made", who.name, who.name == chosen) for who in READY_MADE]
    return chips(label, choices, more)


def _change(by: int) -> Html | None:
    return h("span.change", f" (+{by})" if by > 0 else f" (−{-by})") if by else None


def word_chips(who: Character, action: str, prefix: str = "", chosen: str | None = None) -> list[Html]:
    """A chip for each characteristic, with its die and its count."""
    chips = []
    for word, count in who.sack.characteristics:
        label: Child = [die(look(word, legend_of(who))), word, h("span.hint", f" {count}")]
        chips.append(chip(label, action, prefix + word, None if chosen is None else word == chosen))
    return chips
