"""What is in a sack, at a glance."""

from functools import lru_cache

from pyice.ice.kinds import kind_name
from pyice.ice.sack import Sack
from pyice.widgets.dice import die
from pyice.widgets.html import Html, h
from pyice.widgets.ice.parts.dice import look


@lru_cache(maxsize=32)
def sack_view(sack: Sack, before: Sack | None = None) -> Html:
    """Each kind of die with its count. Given the sack `before`, it shows what has changed."""
    words = sack.words
    was = dict((before or sack).counts)
    return h(
        "p.sack",
        [
            h(
                "span.kind",
                die(look(kind, words)),
                f" {kind_name(kind)} ",
                h("b", count),
                _change(count - was.get(kind, 0)),
                " ",
            )
            for kind, count in sack.counts
        ],
    )


def sack_sentence(sack: Sack) -> str:
    return ", ".join([f"{kind_name(kind)} {count}" for kind, count in sack.counts]) + "."


def _change(by: int) -> Html | None:
    return h("span.change", f" (+{by})" if by > 0 else f" (−{-by})") if by else None
