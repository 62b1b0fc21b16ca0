"""What is in a sack, at a glance, and the ready-made ones to choose from."""

from functools import lru_cache

from pyice.ice.kinds import kind_name
from pyice.ice.ready_made import READY_MADE
from pyice.ice.sack import Sack
from pyice.widgets.controls import chip, chips
from pyice.widgets.dice import die
from pyice.widgets.html import Child, Html, h
from pyice.widgets.ice.parts.dice import Legend, look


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
    return h("p.sack", kinds)


def sack_sentence(sack: Sack) -> str:
    return ", ".join([f"{kind_name(kind)} {count}" for kind, count in sack.counts]) + "."


def ready_made_chips(label: str, chosen: str, *more: Child) -> Html:
    """Each sends "ready-made" with the character's name."""
    choices = [chip(who.name, "ready-made", who.name, who.name == chosen) for who in READY_MADE]
    return chips(label, choices, more)


def _change(by: int) -> Html | None:
    return h("span.change", f" (+{by})" if by > 0 else f" (−{-by})") if by else None
